//! Runs nom parsers so that a failure shows its line, its column and what was expected.
//!
//! Where only the figures matter, [`numbers()`] needs no parser.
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
mod numbers;
mod rows;
mod words;

use nom::Parser;

pub use error::ParseError;
pub(crate) use error::Place;
pub use mismatch::{IResult, Mismatch};
pub use numbers::{Integer, numbers};
pub use rows::{block, lines};
pub use words::{keyword, title};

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

/// Ends the parse with a message of your own. The caret goes to the start of `at`, which is any
/// slice of the text being parsed.
pub fn refuse(at: &str, message: impl Into<String>) -> nom::Err<Mismatch<'_>> {
    nom::Err::Failure(Mismatch::because(at, message.into()))
}

#[cfg(test)]
mod tests {
    use nom::branch::alt;
    use nom::bytes::complete::tag;
    use nom::character::complete::{char, digit1, i64, u32};
    use nom::sequence::preceded;

    use super::*;

    #[track_caller]
    fn check<T: std::fmt::Debug>(result: Result<T, ParseError>, expected: &str) {
        assert_eq!(result.unwrap_err().to_string().lines().next(), Some(expected));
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
    fn a_pasted_minus_sign_is_refused_and_not_dropped() {
        check(all("1\n−7\n", lines(i64)), "line 2, column 1: expected a number, found `−7`");
    }

    #[test]
    fn the_alternative_that_got_furthest_is_reported() {
        let command = alt((preceded(tag("up "), u32), preceded(tag("down "), u32)));
        check(all("up x", command), "line 1, column 4: expected a number, found `x`");
    }
}
