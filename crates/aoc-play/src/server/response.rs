//! The responses, each with the headers that keep the page to itself.

use hyper::StatusCode;
use hyper::header::{ALLOW, HeaderValue};

use crate::refusal::Refusal;

pub type Response = hyper::Response<String>;

const JSON: &str = "application/json; charset=utf-8";

/// Lets the page run only its own files and talk only to this server.
const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub fn text(content_type: &'static str, body: String) -> Response {
    let mut response = Response::new(body);
    for (name, value) in [
        ("content-type", content_type),
        ("cache-control", "no-store"),
        ("content-security-policy", POLICY),
        ("cross-origin-resource-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

pub fn json(body: String) -> Response {
    text(JSON, body)
}

pub fn refused(refusal: Refusal) -> Response {
    let mut response = json(serde_json::json!(refusal).to_string());
    *response.status_mut() = refusal.status;
    response
}

pub fn wrong_method(allowed: &'static str) -> Response {
    let message = format!("this path takes {allowed}");
    let mut response = refused(Refusal::new(StatusCode::METHOD_NOT_ALLOWED, message));
    response.headers_mut().insert(ALLOW, HeaderValue::from_static(allowed));
    response
}

/// The bytes that refuse a connection with no request on it, which hyper has no way to answer.
pub(super) fn unasked(refusal: Refusal) -> String {
    let (status, body) = (refusal.status, serde_json::json!(refusal));
    format!("HTTP/1.1 {status}\r\nContent-Type: {JSON}\r\nConnection: close\r\n\r\n{body}")
}
