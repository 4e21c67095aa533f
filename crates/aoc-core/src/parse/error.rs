//! A parse failure as the user sees it.

use std::fmt::Display;

/// How many characters of a long line are shown on each side of the caret.
const WINDOW: usize = 48;

/// A message tied to a place in the input. It displays the line, with a caret under the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {}\n{}", .0.line, .0.column, .0.message, .0.excerpt)]
pub struct ParseError(#[source] Place);

/// The `source` of a [`ParseError`]. A wrapper such as anyhow hides an error's own type but passes
/// on its source, so the harness looks for this type.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a bad input")]
pub(crate) struct Place {
    line: usize,
    column: usize,
    message: String,
    excerpt: String,
}

impl ParseError {
    /// An error at the start of `at`, a slice of `text`. Any other `at` means the end of the text.
    pub fn new(text: &str, at: &str, message: impl Display) -> Self {
        let end = text.trim_end_matches(['\r', '\n']).len();
        let offset = (at.as_ptr().addr().checked_sub(text.as_ptr().addr()))
            .filter(|&offset| offset < text.len() && text.is_char_boundary(offset))
            .unwrap_or(end);
        let (before, after) = text.split_at(offset);
        let line = 1 + before.matches('\n').count();
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = after.lines().next().unwrap_or_default();
        Self(Place {
            line,
            column: 1 + before.chars().count(),
            message: message.to_string(),
            excerpt: excerpt(line, before, after),
        })
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> usize {
        self.0.column
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The error in the `file:line:column` form that editors follow.
    pub fn in_file(&self, file: &str) -> String {
        self.0.in_file(file)
    }
}

impl Place {
    pub(crate) fn in_file(&self, file: &str) -> String {
        format!("{file}:{}:{}: {}\n{}", self.line, self.column, self.message, self.excerpt)
    }
}

fn excerpt(line: usize, before: &str, after: &str) -> String {
    // Each character becomes one printable character. That keeps the caret aligned, and control
    // codes off the terminal.
    let cell = |c: char| match c {
        '\t' => ' ',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    let hidden = before.chars().count().saturating_sub(WINDOW);
    let mut left: String = before.chars().skip(hidden).map(cell).collect();
    let mut right: String = after.chars().take(WINDOW).map(cell).collect();
    if hidden > 0 {
        left.insert(0, '…');
    }
    if after.chars().nth(WINDOW).is_some() {
        right.push('…');
    }
    let gutter = " ".repeat(line.to_string().len());
    let indent = " ".repeat(left.chars().count());
    format!("  {line} | {left}{right}\n  {gutter} | {indent}^")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_stands_under_the_place() {
        let text = "one\n\té\x1bx\nthree\n";
        let error = ParseError::new(text, &text[8..], "no");
        assert_eq!(error.in_file("a.txt"), "a.txt:2:4: no\n  2 |  é\u{fffd}x\n    |    ^");
    }

    #[test]
    fn the_end_of_the_input_is_shown_on_the_last_line() {
        let text = "ab\ncd\n";
        for at in [&text[6..], "elsewhere"] {
            let error = ParseError::new(text, at, "no");
            assert_eq!((error.line(), error.column()), (2, 3));
        }
    }

    #[test]
    fn a_long_line_is_cut_to_a_window() {
        let text = "x".repeat(100_000);
        let error = ParseError::new(&text, &text[50_000..], "no");
        assert_eq!(error.column(), 50_001);
        assert!(error.to_string().len() < 250);
    }
}
