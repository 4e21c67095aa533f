//! Turns a file, as people save it, into the text that a parser expects.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The size of the largest input, in bytes.
pub const MAX_BYTES: u64 = 64 << 20;

/// How a file that git-crypt has encrypted begins.
pub(crate) const GIT_CRYPT: &[u8] = b"\0GITCRYPT";

/// Why a file is no puzzle input.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// It cannot be read.
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    /// It is larger than [`MAX_BYTES`].
    #[error("the input is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    /// It holds nothing, or only whitespace.
    #[error("the input is empty")]
    Empty,
    /// It holds a zero byte, as binary files and unmarked UTF-16 do.
    #[error("this is a binary file, not text, or UTF-16 with no byte-order mark; save it as UTF-8")]
    Binary,
    /// It is still encrypted.
    #[error("this is a binary file, not text: git-crypt encrypted it, so run `git-crypt unlock`")]
    Encrypted,
    /// It is text in some other encoding, or damaged.
    #[error("line {line} is not valid {encoding} text; save the file as UTF-8")]
    Encoding {
        /// The first line that cannot be decoded, from 1.
        line: usize,
        /// The encoding that the file seemed to have.
        encoding: &'static str,
    },
    /// It has a carriage return on its own, although other lines end in a line feed.
    #[error("line {0} has a lone carriage return (CR); save the file with LF or CRLF line endings")]
    LoneReturn(usize),
    /// It is what the site answers to a failed request.
    #[error("this is a saved error reply of the site (\"{0}\"), not an input; download it again")]
    ErrorReply(&'static str),
    /// It is HTML.
    #[error("this is a saved web page (HTML), not an input; save the input as plain text")]
    WebPage,
}

/// Reads and [`decode`]s a file.
pub fn load(path: &Path) -> Result<String, TextError> {
    decode(&load_bytes(path)?)
}

/// Reads and [`decode`]s a stream, giving up just past [`MAX_BYTES`].
pub fn read(reader: impl Read) -> Result<String, TextError> {
    decode(&read_bytes(reader)?)
}

/// Decodes as [`unicode`] does, turns CRLF or CR into LF and supplies a missing final
/// newline. All other whitespace stays, since some puzzles depend on it.
///
/// ```
/// assert_eq!(aoc_core::text::decode(b"\xEF\xBB\xBF a \r\nb").unwrap(), " a \nb\n");
/// ```
pub fn decode(bytes: &[u8]) -> Result<String, TextError> {
    let text = unicode(bytes)?;
    recognise_mistakes(text.trim())?;
    let has_no_feed = !text.trim_end().contains('\n');
    let text = with_unix_lines(&text);
    match text.split_once('\r') {
        None => Ok(text),
        Some(_) if has_no_feed => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
        Some((before, _)) => Err(TextError::LoneReturn(1 + before.matches('\n').count())),
    }
}

pub(crate) fn with_unix_lines(text: &str) -> String {
    // Looking for a byte is quick even in an unoptimised build.
    let mut text = if text.contains('\r') { text.replace("\r\n", "\n") } else { text.to_owned() };
    if !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

fn load_bytes(path: &Path) -> Result<Vec<u8>, TextError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_BYTES {
        return Err(TextError::TooLarge);
    }
    read_bytes(file)
}

fn read_bytes(reader: impl Read) -> Result<Vec<u8>, TextError> {
    let mut bytes = Vec::new();
    if reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(TextError::TooLarge);
    }
    Ok(bytes)
}

/// Decodes UTF-8, or what a byte-order mark names, and drops the mark. It changes nothing else.
pub fn unicode(bytes: &[u8]) -> Result<String, TextError> {
    let (text, encoding, damaged) = encoding_rs::UTF_8.decode(bytes);
    if bytes.starts_with(GIT_CRYPT) {
        Err(TextError::Encrypted)
    } else if text.contains('\0') {
        Err(TextError::Binary)
    } else if damaged {
        let line = 1 + text.lines().take_while(|line| !line.contains('\u{fffd}')).count();
        Err(TextError::Encoding {
            line,
            encoding: encoding.name().trim_end_matches(['B', 'L', 'E']),
        })
    } else {
        Ok(text.into_owned())
    }
}

/// Only the start of the text counts, so a puzzle that merely quotes these words is still read.
fn recognise_mistakes(text: &str) -> Result<(), TextError> {
    const REPLIES: [&str; 9] = [
        "Puzzle inputs differ by user",
        "Please log in to get your puzzle input",
        "Please don't repeatedly request this endpoint",
        "400 Bad Request",
        "404 Not Found",
        "500 Internal Server Error",
        "Internal Server Error",
        "502 Bad Gateway",
        "503 Service",
    ];
    let opens_with = |words: &str| {
        text.get(..words.len()).is_some_and(|start| start.eq_ignore_ascii_case(words))
    };
    if text.is_empty() {
        Err(TextError::Empty)
    } else if let Some(reply) = REPLIES.into_iter().find(|reply| opens_with(reply)) {
        Err(TextError::ErrorReply(reply))
    } else if ["<!doctype html", "<html"].into_iter().any(opens_with) {
        Err(TextError::WebPage)
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(bytes: &[u8], expected: Result<&str, &str>) {
        match (decode(bytes), expected) {
            (Ok(text), Ok(expected)) => assert_eq!(text, expected),
            (Err(error), Err(words)) => assert!(error.to_string().contains(words), "{error}"),
            (actual, _) => panic!("expected {expected:?}, got {actual:?}"),
        }
    }

    fn wide(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn keeps_whitespace_other_than_line_endings() {
        check(b"\n  [A]\t \r\n\r\n", Ok("\n  [A]\t \n\n"));
    }

    #[test]
    fn a_lone_carriage_return_ends_a_line_or_is_named() {
        for text in ["a\r\rb", "a\r\rb\r", "a\r\rb\n", "a\r\rb\r\n"] {
            check(text.as_bytes(), Ok("a\n\nb\n"));
        }
        check(b"a\nb\rc\n", Err("line 2 has a lone carriage return"));
        check(b"a\r\r\nb\r\r\n", Err("line 1 has a lone carriage return"));
    }

    #[test]
    fn reads_utf16() {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            check(&wide("\u{feff}é🦀\r\n", bytes), Ok("é🦀\n"));
            check(&wide("12\r\n", bytes), Err("no byte-order mark"));
        }
        check(b"\xFF\xFE1\0\n\x002", Err("line 2 is not valid UTF-16"));
    }

    #[test]
    fn names_what_is_no_input() {
        check(b"", Err("empty"));
        check(b"\xEF\xBB\xBF \r\n", Err("empty"));
        check(b"\x7FELF\x02\0\0", Err("binary"));
        check(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Err("binary"));
        check(b"\0GITCRYPT\0\x80", Err("git-crypt"));
        check(b"ok\ncaf\xE9\n", Err("line 2 is not valid UTF-8"));
        check(b"Puzzle inputs differ by user.  Please log in", Err("error reply"));
        check(b"\n<!DOCTYPE html>\n<html>", Err("web page"));
    }

    #[test]
    fn brackets_and_quoted_replies_are_input() {
        check(b"<{([])}>\n404 Not Found\n", Ok("<{([])}>\n404 Not Found\n"));
    }

    #[test]
    fn an_endless_stream_is_refused() {
        assert!(matches!(read(io::repeat(b'1')), Err(TextError::TooLarge)));
    }
}
