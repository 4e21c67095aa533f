//! Runs nom parsers so that a failure shows its line, its column and what was expected.
//!
//! Give your parsers this module's [`IResult`]. nom's `context` then names what is expected, and
//! [`refuse`] rejects text that parses but makes no sense.
//!
//! ```
//! use aoc_core::parse::{self, IResult};
//! use nom::{Parser, character::complete::u32, error::context};
//!
//! fn depth(input: &str) -> IResult<'_, u32> {
//!     context("a depth", u32).parse(input)
//! }
//!
//! let error = parse::all("12\nx\n", parse::lines(depth)).unwrap_err();
//! assert_eq!((error.line(), error.column()), (2, 1));
//! assert_eq!(error.message(), "expected a depth, found `x`");
//! ```

mod error;
mod mismatch;

use nom::Parser;
use nom::character::complete::line_ending;
use nom::error::{ErrorKind, ParseError as _};

pub use error::ParseError;
pub(crate) use error::Place;
pub use mismatch::Mismatch;

/// The result of a nom parser over puzzle text.
pub type IResult<'a, T> = nom::IResult<&'a str, T, Mismatch<'a>>;

/// Runs a parser over the whole text. Anything left over, other than whitespace, is an error.
pub fn all<'a, T>(
    text: &'a str,
    mut parser: impl Parser<&'a str, Output = T, Error = Mismatch<'a>>,
) -> Result<T, ParseError> {
    finish(text, parser.parse(text))
}

pub(crate) fn finish<T>(text: &str, parsed: IResult<'_, T>) -> Result<T, ParseError> {
    let mismatch = match parsed {
        Ok((rest, value)) => match rest.trim_start() {
            "" => return Ok(value),
            extra => Mismatch::expected(extra, "the end of the input"),
        },
        Err(nom::Err::Error(mismatch) | nom::Err::Failure(mismatch)) => mismatch,
        Err(nom::Err::Incomplete(_)) => Mismatch::expected(&text[text.len()..], "more input"),
    };
    Err(mismatch.locate(text))
}

/// One item a line, to the end of the input. Blank lines at the end are left alone.
///
/// nom's `separated_list0` stops quietly at a bad line; this reports it.
pub fn lines<'a, T>(
    item: impl Parser<&'a str, Output = T, Error = Mismatch<'a>>,
) -> impl Parser<&'a str, Output = Vec<T>, Error = Mismatch<'a>> {
    lines_until(|rest| rest.trim_start().is_empty(), item)
}

/// One item a line, up to a blank line or the end of the input. The blank line is left to read.
pub fn block<'a, T>(
    item: impl Parser<&'a str, Output = T, Error = Mismatch<'a>>,
) -> impl Parser<&'a str, Output = Vec<T>, Error = Mismatch<'a>> {
    lines_until(|rest| rest.lines().next().is_none_or(str::is_empty), item)
}

fn lines_until<'a, T>(
    is_end: fn(&str) -> bool,
    mut item: impl Parser<&'a str, Output = T, Error = Mismatch<'a>>,
) -> impl Parser<&'a str, Output = Vec<T>, Error = Mismatch<'a>> {
    move |mut input: &'a str| {
        let mut items = Vec::new();
        while !is_end(input) {
            let (rest, value) = item.parse(input)?;
            items.push(value);
            input = match line_ending::<_, ()>(rest) {
                Ok((next, _)) => next,
                Err(_) if rest.is_empty() => rest,
                Err(_) => {
                    return Err(nom::Err::Error(Mismatch::expected(rest, "the end of the line")));
                }
            };
        }
        Ok((input, items))
    }
}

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
/// the first word of the data. So a mistyped number is never taken for one. Nothing is skipped
/// where nothing else would be left.
#[inline]
pub fn title<'a>(opening: &'static str) -> impl Parser<&'a str, Output = (), Error = Mismatch<'a>> {
    move |input: &'a str| {
        let is_data = |text: &'a str| {
            let opens = keyword(opening).parse(text);
            opens.is_ok_and(|(after, ())| !after.starts_with(char::is_alphabetic))
                || text.starts_with(|c: char| c.is_ascii_digit())
        };
        let has_word = |line: &str| {
            line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(2).is_some())
        };
        let mut rest = input.trim_start();
        while !is_data(rest) {
            let (line, below) = rest.split_once('\n').unwrap_or((rest, ""));
            if rest.is_empty() {
                return Ok((input.trim_start(), ()));
            } else if !has_word(line) {
                break;
            }
            rest = below.trim_start();
        }
        Ok((rest, ()))
    }
}

/// Ends the parse with a message of your own. The caret goes to the start of `at`, which is any
/// slice of the text being parsed.
pub fn refuse(at: &str, message: impl Into<String>) -> nom::Err<Mismatch<'_>> {
    nom::Err::Failure(Mismatch::because(at, message.into()))
}

#[cfg(test)]
mod tests {
    use nom::branch::alt;
    use nom::bytes::complete::tag;
    use nom::character::complete::{char, digit0, digit1, u32};
    use nom::sequence::{preceded, separated_pair};

    use super::*;

    #[track_caller]
    fn check<T: std::fmt::Debug>(result: Result<T, ParseError>, expected: &str) {
        assert_eq!(result.unwrap_err().to_string().lines().next(), Some(expected));
    }

    #[test]
    fn a_block_stops_at_a_blank_line() {
        let blocks = separated_pair(block(u32), line_ending, lines(u32));
        assert_eq!(all("1\n2\n\n3", blocks), Ok((vec![1, 2], vec![3])));
        assert_eq!(all("", lines(u32)), Ok(vec![]));
        assert_eq!(all("1\n\n2\n\n", lines(digit0)), Ok(vec!["1", "", "2"]));
    }

    #[test]
    fn errors_say_where_and_what() {
        check(
            all("1\n2x\n", lines(u32)),
            "line 2, column 2: expected the end of the line, found `x`",
        );
        check(
            all("1\n\n2\n", block(u32)),
            "line 3, column 1: expected the end of the input, found `2`",
        );
        check(
            all("1\n", (u32, char(','))),
            "line 1, column 2: expected `,`, found the end of the line",
        );
        check(
            all("300", digit1.map_res(str::parse::<u8>)),
            "line 1, column 1: number too large to fit in target type",
        );
    }

    #[test]
    fn a_title_is_never_data() {
        let after_title = |text| title("player").parse(text).unwrap().0;
        assert_eq!(after_title("\n# Day 22\nPlayers\n\n PLAYER 1"), "PLAYER 1");
        for text in ["l0\n2", "2 five\n3", "only\nwords\n"] {
            assert_eq!(after_title(text), text);
        }
    }

    #[test]
    fn the_alternative_that_got_furthest_is_reported() {
        let command = alt((preceded(tag("up "), u32), preceded(tag("down "), u32)));
        check(all("up x", command), "line 1, column 4: expected a number, found `x`");
    }
}
