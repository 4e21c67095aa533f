//! What [`solution!`](crate::solution!) expands to. It adapts the several signatures that a day's
//! functions may have, and gives a helpful compiler error for any other.

use std::error::Error;
use std::fmt::Display;

pub use super::running::batch;
use super::running::{DayError, Show, deliver};
use crate::parse::{self, Mismatch};
use crate::solution::Unsolved;
use crate::trace::NoTrace;
use crate::{Input, ParseError, Part, Trace};

/// Finds the types of a function's arguments, so that a wrong one gets a message of ours.
#[diagnostic::on_unimplemented(
    message = "`solution!` takes the names of functions of one argument"
)]
pub trait Function<Arguments> {}

impl<F: Fn() -> R, R> Function<()> for F {}
impl<F: Fn(A) -> R, A, R> Function<(A,)> for F {}
impl<F: Fn(A, B) -> R, A, B, R> Function<(A, B)> for F {}

#[diagnostic::on_unimplemented(
    message = "this function of `solution!` must take one argument, `&str` or `&aoc_core::Input`",
    label = "it takes `{Self}`",
    note = "to hand the parts something else, write `solution!(parse => part1, part2)`"
)]
pub trait Text {}

#[diagnostic::do_not_recommend]
impl Text for (&str,) {}
#[diagnostic::do_not_recommend]
impl Text for (&Input,) {}

#[diagnostic::on_unimplemented(
    message = "this part of `solution!` must take one argument, a `&` reference to what the parse returns",
    label = "it takes `{Self}`",
    note = "both parts get the same value, so clone what one of them changes"
)]
pub trait Reference {}

#[diagnostic::do_not_recommend]
impl<T: ?Sized> Reference for (&T,) {}

pub fn takes_text<Arguments: Text>(_: impl Function<Arguments>) {}

pub fn takes_parsed<Arguments: Reference>(_: impl Function<Arguments>) {}

/// Calls a part. If the part takes the wrong type, the compiler quotes the first line of this
/// function, so the advice is a comment on that line. A trait with `on_unimplemented` cannot give
/// it, because the argument must be free to coerce, as from `&Vec<T>` to `&[T]`.
#[inline]
#[rustfmt::skip]
pub fn call<'a, T: ?Sized, R>( // Let each part take a & of what `parse` returns. To fail, return a Result, not an Option.
    part: impl Fn(&'a T) -> R,
    parsed: &'a T,
) -> R {
    part(parsed)
}

/// Wraps what a function returned, to choose a conversion by its type. Each inherent method unwraps
/// one type, such as `Option`. For any other type, method resolution falls back on the method of
/// the same name in [`Otherwise`].
pub struct Returned<T>(pub T);

impl<'a, T> Returned<parse::IResult<'a, T>> {
    pub fn whole_text(self, text: &'a str) -> Returned<Result<T, ParseError>> {
        Returned(parse::finish(text, self.0))
    }
}

impl<'a, T> Returned<nom::IResult<&'a str, T>> {
    pub fn whole_text(self, text: &'a str) -> Returned<Result<T, ParseError>> {
        let convert = |error: nom::error::Error<&'a str>| {
            <Mismatch<'a> as nom::error::ParseError<_>>::from_error_kind(error.input, error.code)
        };
        Returned(parse::finish(text, self.0.map_err(|error| error.map(convert))))
    }
}

impl<T, E> Returned<Result<T, E>> {
    pub fn or_fail<Kind>(self) -> Result<T, DayError>
    where
        E: IntoDayError<Kind>,
    {
        self.0.map_err(E::into_day_error)
    }
}

impl<T> Returned<Option<T>> {
    pub fn or_unsolved(self) -> Result<T, DayError> {
        self.0.map_or_else(unsolved, Ok)
    }
}

pub trait Otherwise<T> {
    fn whole_text(self, text: &str) -> Self;
    fn or_fail(self) -> Result<T, DayError>;
    fn or_unsolved(self) -> Result<T, DayError>;
}

impl<T> Otherwise<T> for Returned<T> {
    fn whole_text(self, _: &str) -> Self {
        self
    }

    fn or_fail(self) -> Result<T, DayError> {
        Ok(self.0)
    }

    fn or_unsolved(self) -> Result<T, DayError> {
        Ok(self.0)
    }
}

/// `Kind` is a marker that keeps the two blanket implementations from overlapping.
#[diagnostic::on_unimplemented(
    message = "a function of `solution!` cannot fail with `{Self}`",
    note = "use an error type, a string, `aoc_core::Result<T>` or `anyhow::Result<T>`"
)]
pub trait IntoDayError<Kind> {
    fn into_day_error(self) -> DayError;
}

#[diagnostic::do_not_recommend]
impl<E: Into<Box<dyn Error>>> IntoDayError<()> for E {
    fn into_day_error(self) -> DayError {
        self.into()
    }
}

impl IntoDayError<crate::Error> for crate::Error {
    fn into_day_error(self) -> DayError {
        self
    }
}

#[diagnostic::on_unimplemented(
    message = "a part of `solution!` must return an answer, and `{Self}` is none",
    note = "return anything that implements `Display`, or an `Option` or `Result` of it",
    note = "if `solve` returns both answers as a pair, write `solution!(solve => part1, part2)`, and \
            let each part take that pair: `fn part1(both: &(u64, u64)) -> u64 {{ both.0 }}`"
)]
pub trait Answer {
    fn show(self, show: Show<'_>);
}

#[diagnostic::do_not_recommend]
impl<T: Display> Answer for T {
    fn show(self, show: Show<'_>) {
        deliver(self, show);
    }
}

pub fn show(answer: impl Answer, show: Show<'_>) -> Result<(), DayError> {
    answer.show(show);
    Ok(())
}

pub fn unsolved<T>() -> Result<T, DayError> {
    Err(Unsolved.into())
}

pub fn no_trace<T: ?Sized>(_: &T, _: Part, _: &mut Trace<'_>) -> crate::Result<()> {
    Err(NoTrace.into())
}
