//! The error type that parsers hand to nom.

use std::fmt::Display;

use nom::error::{ContextError, ErrorKind, FromExternalError};

use super::error::ParseError;

/// The result of a nom parser over puzzle text.
pub type IResult<'a, T> = nom::IResult<&'a str, T, Mismatch<'a>>;

/// Where a parser stopped, and why. [`all`](super::all) turns it into a [`ParseError`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch<'a> {
    at: &'a str,
    reason: Reason,
}

/// Only `Message` allocates, so backtracking stays cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Reason {
    Kind(ErrorKind),
    Char(char),
    Expected(&'static str),
    Message(String),
}

impl<'a> Mismatch<'a> {
    #[inline]
    pub(super) fn expected(at: &'a str, what: &'static str) -> Self {
        Self { at, reason: Reason::Expected(what) }
    }

    #[inline]
    pub(super) fn because(at: &'a str, message: String) -> Self {
        Self { at, reason: Reason::Message(message) }
    }

    pub(super) fn locate(self, text: &str) -> ParseError {
        let expected = match self.reason {
            Reason::Message(message) => return ParseError::new(text, self.at, message),
            Reason::Expected(what) => what.to_owned(),
            Reason::Char(wanted) => quoted(&wanted.to_string()),
            Reason::Kind(kind) => describe(kind, self.at).to_owned(),
        };
        ParseError::new(text, self.at, format!("expected {expected}, found {}", found(self.at)))
    }
}

fn describe(kind: ErrorKind, at: &str) -> &'static str {
    let digits_follow = at.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit());
    match kind {
        ErrorKind::Digit if digits_follow => "a number that fits its type",
        ErrorKind::Digit | ErrorKind::Float => "a number",
        ErrorKind::Alpha => "a letter",
        ErrorKind::AlphaNumeric => "a letter or a digit",
        ErrorKind::HexDigit => "a hexadecimal digit",
        ErrorKind::Space | ErrorKind::MultiSpace => "a space",
        ErrorKind::CrLf => "the end of the line",
        _ => "something else",
    }
}

fn found(at: &str) -> String {
    match at.chars().next() {
        None => "the end of the input".into(),
        Some('\n') => "the end of the line".into(),
        Some(' ') => "a space".into(),
        Some(first) => {
            let mut rest = at.chars().skip(1).take_while(|c| !c.is_whitespace()).fuse();
            let word: String = std::iter::once(first).chain(rest.by_ref().take(23)).collect();
            quoted(&(word + rest.next().map_or("", |_| "…")))
        }
    }
}

/// Escapes only what cannot be seen. Between backticks, quotes and backslashes need no escape.
fn quoted(text: &str) -> String {
    let escaped = format!("`{}`", text.escape_debug());
    escaped.replace(r"\'", "'").replace(r#"\""#, "\"").replace(r"\\", r"\")
}

impl<'a> nom::error::ParseError<&'a str> for Mismatch<'a> {
    #[inline]
    fn from_error_kind(at: &'a str, kind: ErrorKind) -> Self {
        Self { at, reason: Reason::Kind(kind) }
    }

    #[inline]
    fn append(_: &'a str, _: ErrorKind, inner: Self) -> Self {
        inner
    }

    #[inline]
    fn from_char(at: &'a str, wanted: char) -> Self {
        Self { at, reason: Reason::Char(wanted) }
    }

    /// The alternative that read furthest is most likely the one that was meant.
    #[inline]
    fn or(self, other: Self) -> Self {
        if self.at.as_ptr() > other.at.as_ptr() { self } else { other }
    }
}

impl<'a> ContextError<&'a str> for Mismatch<'a> {
    /// The context's name is used if the parser failed at the context's start, or if nom gave only
    /// an `ErrorKind`.
    #[inline]
    fn add_context(start: &'a str, what: &'static str, inner: Self) -> Self {
        match inner.reason {
            Reason::Message(_) => inner,
            Reason::Char(_) | Reason::Expected(_) if inner.at.as_ptr() != start.as_ptr() => inner,
            _ => Self::expected(inner.at, what),
        }
    }
}

impl<'a, E: Display> FromExternalError<&'a str, E> for Mismatch<'a> {
    fn from_external_error(at: &'a str, _: ErrorKind, error: E) -> Self {
        Self::because(at, error.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_cannot_be_seen_is_escaped() {
        for (wanted, text, expected) in [
            ('\'', "it's", "expected `'`, found `it's`"),
            ('"', r#"\"a\'"#, r#"expected `"`, found `\"a\'`"#),
            ('a', "0123456789012345678901234", "expected `a`, found `012345678901234567890123…`"),
            ('\\', r"\\n", r"expected `\`, found `\\n`"),
            ('\n', "\x1b\u{200b}e\u{301}", "expected `\\n`, found `\\u{1b}\\u{200b}e\u{301}`"),
        ] {
            let mismatch = Mismatch { at: text, reason: Reason::Char(wanted) };
            assert_eq!(mismatch.locate(text).message(), expected);
        }
    }
}
