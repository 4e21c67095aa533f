//! Reads one request, within limits.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use super::{Status, guard};
use crate::refusal::Refusal;

/// Browsers send along the cookies of every other server on `localhost`, so this is generous.
const MAX_HEAD_BYTES: u64 = 32 << 10;
const MAX_HEADERS: usize = 100;
const MAX_BODY_BYTES: usize = 64 << 10;

/// A whole request that has passed the [`guard`].
#[derive(Debug)]
pub struct Request {
    pub method: String,
    /// Without the query, and not decoded: it is only ever compared with fixed names.
    pub path: String,
    pub body: Vec<u8>,
}

impl Request {
    /// `None` where the client sends nothing: browsers open connections in case they need them.
    pub(super) fn read(stream: impl Read, port: u16) -> Result<Option<Self>, Refusal> {
        let mut stream = BufReader::new(stream);
        if !stream.fill_buf().is_ok_and(|bytes| !bytes.is_empty()) {
            return Ok(None);
        }
        let bytes = read_head(&mut stream)?;
        let mut headers = [httparse::EMPTY_HEADER; MAX_HEADERS];
        let mut head = httparse::Request::new(&mut headers);
        match head.parse(&bytes) {
            Ok(httparse::Status::Complete(_)) => {}
            Ok(httparse::Status::Partial) => return Err(malformed("it has no request line")),
            Err(httparse::Error::TooManyHeaders) => return Err(head_too_large()),
            Err(error) => return Err(malformed(error)),
        }
        guard::check(header(&head, "Host")?, header(&head, "Origin")?, port)?;
        let mut body = vec![0; body_length(&head)?];
        stream.read_exact(&mut body).map_err(unfinished)?;
        let path = head.path.and_then(|target| target.split('?').next()).unwrap_or_default();
        Ok(Some(Self { method: head.method.unwrap_or_default().into(), path: path.into(), body }))
    }
}

/// The lines up to and including the first empty one.
fn read_head(stream: impl BufRead) -> Result<Vec<u8>, Refusal> {
    let mut stream = stream.take(MAX_HEAD_BYTES);
    let mut head = Vec::new();
    while !head.ends_with(b"\n\r\n") && !head.ends_with(b"\n\n") {
        if stream.limit() == 0 {
            return Err(head_too_large());
        } else if stream.read_until(b'\n', &mut head).map_err(unfinished)? == 0 {
            return Err(unfinished(ErrorKind::UnexpectedEof.into()));
        }
    }
    Ok(head)
}

fn header<'a>(head: &httparse::Request<'_, 'a>, name: &str) -> Result<Option<&'a str>, Refusal> {
    let mut found = head.headers.iter().filter(|header| header.name.eq_ignore_ascii_case(name));
    match (found.next(), found.next()) {
        (None, _) => Ok(None),
        (Some(only), None) => str::from_utf8(only.value).map(Some).map_err(malformed),
        (Some(_), Some(_)) => Err(malformed(format_args!("{name} stands twice"))),
    }
}

fn body_length(head: &httparse::Request<'_, '_>) -> Result<usize, Refusal> {
    if header(head, "Transfer-Encoding")?.is_some() {
        return Err(Refusal::new(Status::LENGTH_REQUIRED, "a body needs a Content-Length"));
    }
    let digits = header(head, "Content-Length")?.unwrap_or("0");
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(malformed("Content-Length is not a number"));
    }
    digits.parse().ok().filter(|&length| length <= MAX_BODY_BYTES).ok_or_else(|| {
        let message =
            format!("the request is too large: the limit is {} KiB", MAX_BODY_BYTES >> 10);
        Refusal::new(Status::BODY_TOO_LARGE, message)
    })
}

fn malformed(reason: impl Display) -> Refusal {
    Refusal::new(Status::BAD_REQUEST, format_args!("the request is not valid HTTP: {reason}"))
}

fn head_too_large() -> Refusal {
    let limit = format!("{MAX_HEADERS} headers and {} KiB", MAX_HEAD_BYTES >> 10);
    Refusal::new(Status::HEAD_TOO_LARGE, format!("the head is too large: the limit is {limit}"))
}

fn unfinished(error: io::Error) -> Refusal {
    match error.kind() {
        ErrorKind::TimedOut | ErrorKind::WouldBlock => {
            Refusal::new(Status::TIMEOUT, "the request took too long to arrive")
        }
        _ => malformed("it ends too early"),
    }
}
