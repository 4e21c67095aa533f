//! Writes one response.

use std::borrow::Cow;
use std::io::{self, Write};

use crate::refusal::Refusal;

/// The policy lets the page run only its own files and talk only to this server.
const COMMON_HEADERS: &str = "\
    Connection: close\r\n\
    Cache-Control: no-store\r\n\
    Content-Security-Policy: default-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'\r\n\
    Cross-Origin-Resource-Policy: same-origin\r\n\
    X-Content-Type-Options: nosniff\r\n";

/// The code and reason of a status line.
#[derive(Clone, Copy, Debug)]
pub struct Status(&'static str);

impl Status {
    pub const OK: Self = Self("200 OK");
    pub const BAD_REQUEST: Self = Self("400 Bad Request");
    pub const FORBIDDEN: Self = Self("403 Forbidden");
    pub const NOT_FOUND: Self = Self("404 Not Found");
    pub const WRONG_METHOD: Self = Self("405 Method Not Allowed");
    pub const TIMEOUT: Self = Self("408 Request Timeout");
    pub const LENGTH_REQUIRED: Self = Self("411 Length Required");
    pub const BODY_TOO_LARGE: Self = Self("413 Content Too Large");
    pub const UNPROCESSABLE: Self = Self("422 Unprocessable Content");
    pub const HEAD_TOO_LARGE: Self = Self("431 Request Header Fields Too Large");
    pub const FAILED: Self = Self("500 Internal Server Error");
    pub const BUSY: Self = Self("503 Service Unavailable");
}

#[derive(Debug)]
pub struct Response {
    status: Status,
    media_type: &'static str,
    allow: Option<&'static str>,
    body: Cow<'static, str>,
}

impl Response {
    pub fn new(media_type: &'static str, body: impl Into<Cow<'static, str>>) -> Self {
        Self { status: Status::OK, media_type, allow: None, body: body.into() }
    }

    pub fn json(body: String) -> Self {
        Self::new("application/json", body)
    }

    pub fn wrong_method(allowed: &'static str) -> Self {
        let refusal = Refusal::new(Status::WRONG_METHOD, format_args!("this path takes {allowed}"));
        Self { allow: Some(allowed), ..refusal.into() }
    }

    pub(super) fn send(&self, mut stream: impl Write, with_body: bool) -> io::Result<()> {
        let Self { status: Status(status), media_type, allow, body } = self;
        let allow = allow.map(|methods| format!("Allow: {methods}\r\n")).unwrap_or_default();
        let (length, body) = (body.len(), if with_body { body } else { "" });
        let message = format!(
            "HTTP/1.1 {status}\r\n\
             Content-Type: {media_type}; charset=utf-8\r\n\
             Content-Length: {length}\r\n\
             {allow}{COMMON_HEADERS}\r\n{body}"
        );
        stream.write_all(message.as_bytes())
    }
}

impl From<Refusal> for Response {
    fn from(Refusal { status, message }: Refusal) -> Self {
        Self { status, ..Self::json(serde_json::json!({ "error": message }).to_string()) }
    }
}
