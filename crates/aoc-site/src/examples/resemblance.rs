//! Tells an example from a drawing, by how much it looks like the user's input.

use std::collections::BTreeSet;

use itertools::Itertools;

/// Before this year, a block that is brought in as an example is often a drawing about one.
const REGULAR_SINCE: u16 = 2020;

/// What an example must look like.
pub struct Pattern {
    /// `None` while the user has no input.
    input: Option<Features>,
    year: u16,
}

/// What is compared of two texts.
struct Features {
    /// The kinds of character in the text.
    kinds: BTreeSet<char>,
    has_blank_line: bool,
    is_one_line: bool,
}

impl Pattern {
    pub fn new(input: Option<&str>, year: u16) -> Self {
        Self { input: input.map(Features::of), year }
    }

    pub fn fits(&self, text: &str) -> bool {
        !is_trace(text) && self.input.as_ref().is_none_or(|input| input.allows(&Features::of(text)))
    }

    /// Whether a block that fits is like an earlier example too. That stands in for the input.
    pub fn fits_after(&self, example: &str, text: &str) -> bool {
        self.input.is_some() || Features::of(text).kinds.is_subset(&Features::of(example).kinds)
    }

    /// Whether a block that fits could still be a drawing, as there is no input to compare it with.
    pub fn may_be_drawing(&self, text: &str) -> bool {
        let is_unchecked = self.input.is_none() && self.year < REGULAR_SINCE;
        is_unchecked && (is_mostly_symbols(text) || has_notes(text))
    }
}

impl Features {
    fn of(text: &str) -> Self {
        let lines = text.trim().lines().map(str::trim).collect_vec();
        Self {
            kinds: kinds(text),
            has_blank_line: lines.contains(&""),
            is_one_line: lines.len() == 1,
        }
    }

    /// A text with kinds of character that the input lacks is a drawing, or has notes in it. One
    /// with blank lines that the input lacks is a series of drawings. Where the input is one line,
    /// a text of several is wrapped, or is several examples.
    fn allows(&self, text: &Self) -> bool {
        text.kinds.is_subset(&self.kinds)
            && (self.has_blank_line || !text.has_blank_line)
            && (text.is_one_line || !self.is_one_line)
    }
}

/// All letters are one kind. All digits are another, and so is a number's minus sign. Each other
/// symbol is a kind of its own.
fn kinds(text: &str) -> BTreeSet<char> {
    let kind = |(before, c, after): (char, char, char)| match c {
        _ if c.is_whitespace() => None,
        _ if c.is_alphabetic() => Some('a'),
        _ if c.is_numeric() => Some('0'),
        '-' if after.is_numeric() && !before.is_alphanumeric() => Some('0'),
        _ => Some(c),
    };
    format!(" {text} ").chars().tuple_windows().filter_map(kind).collect()
}

/// A block that shows an example step by step.
fn is_trace(text: &str) -> bool {
    text.lines().any(|line| line.starts_with("After "))
}

/// A block with a sentence in its margin.
fn has_notes(text: &str) -> bool {
    text.lines().any(|line| line.trim().contains("  ") && line.ends_with('.'))
}

fn is_mostly_symbols(text: &str) -> bool {
    let count = |is: fn(&char) -> bool| text.chars().filter(is).count();
    count(char::is_ascii_punctuation) > count(char::is_ascii_alphanumeric)
}
