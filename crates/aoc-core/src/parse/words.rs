//! The words around the data: keywords, and titles.

use nom::Parser;
use nom::error::{ErrorKind, ParseError as _};

use super::mismatch::Mismatch;

/// Words after which a number says which input this is.
const LABELS: [&str; 6] = ["day", "part", "puzzle", "example", "sample", "test"];
/// Words beside which a number such as 2020 is a year.
const EVENTS: [&str; 3] = ["day", "advent", "aoc"];
/// What joins the numbers of a date.
const JOINTS: [char; 3] = ['-', '/', '.'];

/// An ASCII word in any letter case. Quicker than nom's `tag_no_case`, which knows all of Unicode.
#[inline]
pub fn keyword<'a>(word: &'static str) -> impl Parser<&'a str, Output = (), Error = Mismatch<'a>> {
    move |input: &'a str| match input.split_at_checked(word.len()) {
        Some((start, rest)) if start == word || start.eq_ignore_ascii_case(word) => Ok((rest, ())),
        _ => Err(nom::Err::Error(Mismatch::from_error_kind(input, ErrorKind::Tag))),
    }
}

/// Skips the lines that people put above an input, such as `Day 22 input`.
///
/// A title has a word of three letters or more, and starts neither with a digit nor with `opening`,
/// the first word of the data. It holds no number that may be data: only a date, the event's year,
/// or a number after `day`, `part`, `puzzle`, `example`, `sample` or `test`. So a mistyped line of
/// numbers is never taken for one. Nothing is skipped where nothing else would be left.
#[inline]
pub fn title<'a>(opening: &'static str) -> impl Parser<&'a str, Output = (), Error = Mismatch<'a>> {
    move |input: &'a str| {
        let is_data = |text: &'a str| {
            let opens = keyword(opening).parse(text);
            opens.is_ok_and(|(after, ())| !after.starts_with(char::is_alphabetic))
                || text.starts_with(|c: char| c.is_ascii_digit())
        };
        let mut rest = input.trim_start();
        while !is_data(rest) {
            let (line, below) = rest.split_once('\n').unwrap_or((rest, ""));
            if rest.is_empty() {
                return Ok((input.trim_start(), ()));
            } else if !is_title(line) {
                break;
            }
            rest = below.trim_start();
        }
        Ok((rest, ()))
    }
}

fn is_title(line: &str) -> bool {
    let line = line.to_lowercase();
    let words = || line.split(|c: char| !c.is_alphabetic());
    let names_event = words().any(|word| EVENTS.contains(&word));
    let mut rest = line.as_str();
    while let Some(start) = rest.find(char::is_numeric) {
        let (before, from) = rest.split_at(start);
        rest = from.trim_start_matches(|c: char| c.is_numeric() || JOINTS.contains(&c));
        let number = from[..from.len() - rest.len()].trim_end_matches(JOINTS);
        let label = before.trim_end_matches([' ', '#', '_', '-', '/']);
        let label = label.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let has_year = number.split(JOINTS).any(|n| matches!(n.parse(), Ok(2015..2100)));
        let harmless = match number.chars().all(char::is_numeric) {
            true => LABELS.contains(&label) || has_year && names_event,
            false => has_year,
        };
        if !harmless {
            return false;
        }
    }
    words().any(|word| word.chars().nth(2).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_title(text: &str) -> &str {
        title("player").parse(text).unwrap().0
    }

    #[test]
    fn titles_are_skipped() {
        for line in [
            "\n# Day 22\nPlayers\n",
            "--- Day 22: Crab Combat ---",
            "Advent of Code 2020, day 22 (part 2)",
            "// aoc2020/day22.txt",
            "Example #2",
            "Saved 2020-12-22",
        ] {
            assert_eq!(after_title(&format!("{line}\n PLAYER 1")), "PLAYER 1");
        }
    }

    #[test]
    fn a_line_that_may_be_data_is_no_title() {
        for line in [
            "l0",
            "2 five",
            "Plyer 1: 9",
            "Playr 1:",
            "Alice 4",
            "deck9",
            "Deck: 2020",
            "Deck 9-2-6",
            "Test: 9",
            "Day 22: 9",
            "Day 22:9",
            "Day 22,9",
            "Friday 9",
            "Deck ９",
        ] {
            let text = format!("{line}\n2\n");
            assert_eq!(after_title(&text), text);
            assert_eq!(after_title(&format!("My input\n{text}")), text);
        }
        assert_eq!(after_title("only\nwords\n"), "only\nwords\n");
    }
}
