//! Keeps other web sites out, although the user's browser can reach this port for them.

use hyper::{HeaderMap, StatusCode};

use crate::refusal::Refusal;

/// A site that points its own name at this machine shows in `Host`. A site that sends a request
/// straight here shows in `Origin`.
pub fn check(headers: &HeaderMap, port: u16) -> Result<(), Refusal> {
    let (host, origin) = (only(headers, "Host")?, only(headers, "Origin")?);
    let is_own = |authority: &str| {
        let (name, its_port) = authority.split_once(':').unwrap_or((authority, "80"));
        (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
            && its_port == port.to_string()
    };
    let foreign = |header: &str| {
        let message = format!("foreign {header}: this server answers only http://127.0.0.1:{port}");
        Err(Refusal::new(StatusCode::FORBIDDEN, message))
    };
    if !host.is_some_and(is_own) {
        foreign("Host")
    } else if !origin.is_none_or(|origin| origin.strip_prefix("http://").is_some_and(is_own)) {
        foreign("Origin")
    } else {
        Ok(())
    }
}

fn only<'a>(headers: &'a HeaderMap, name: &str) -> Result<Option<&'a str>, Refusal> {
    let malformed = |fault| Refusal::new(StatusCode::BAD_REQUEST, format_args!("{name} {fault}"));
    let mut values = headers.get_all(name).iter();
    let first = values.next().map(|value| str::from_utf8(value.as_bytes()));
    match values.next() {
        Some(_) => Err(malformed("stands twice")),
        None => first.transpose().map_err(|_| malformed("is not UTF-8")),
    }
}
