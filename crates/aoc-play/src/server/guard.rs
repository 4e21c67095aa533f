//! Keeps other web sites out, although the user's browser can reach this port for them.

use hyper::{HeaderMap, StatusCode, Uri};

use crate::refusal::Refusal;

/// A site that points its own name at this machine shows in `Host`. A site that sends a request
/// straight here shows in `Origin`.
pub fn check(headers: &HeaderMap, port: u16) -> Result<(), Refusal> {
    let (host, origin) = (only(headers, "Host")?, only(headers, "Origin")?);
    let is_own = |address: &str| {
        let Ok(address) = address.parse::<Uri>() else { return false };
        let name = address.host().unwrap_or_default();
        (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
            && address.scheme_str() == Some("http")
            && address.port_u16().unwrap_or(80) == port
    };
    let foreign = |header: &str| {
        let message = format!("foreign {header}: this server answers only http://127.0.0.1:{port}");
        Err(Refusal::new(StatusCode::FORBIDDEN, message))
    };
    if !host.is_some_and(|host| is_own(&format!("http://{host}"))) {
        foreign("Host")
    } else if !origin.is_none_or(is_own) {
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
