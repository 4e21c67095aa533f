//! Takes in a request's body, within limits.

use http_body_util::BodyExt;
use hyper::StatusCode;
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::TRANSFER_ENCODING;
use tokio::time::{Instant, timeout_at};

use crate::refusal::Refusal;

const MAX_BODY_BYTES: u64 = 64 << 10;

/// A request that has arrived whole.
pub type Request = hyper::Request<Bytes>;

pub async fn read(
    request: hyper::Request<Incoming>,
    deadline: Instant,
) -> Result<Request, Refusal> {
    let (head, body) = request.into_parts();
    if head.headers.contains_key(TRANSFER_ENCODING) {
        return Err(Refusal::new(StatusCode::LENGTH_REQUIRED, "a body needs a Content-Length"));
    }
    if body.size_hint().lower() > MAX_BODY_BYTES {
        let message =
            format!("the request is too large: the limit is {} KiB", MAX_BODY_BYTES >> 10);
        return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message));
    }
    match timeout_at(deadline, body.collect()).await {
        Ok(Ok(body)) => Ok(Request::from_parts(head, body.to_bytes())),
        Ok(Err(_)) => Err(Refusal::new(StatusCode::BAD_REQUEST, "the request ends too early")),
        Err(_) => Err(too_slow()),
    }
}

pub fn too_slow() -> Refusal {
    Refusal::new(StatusCode::REQUEST_TIMEOUT, "the request took too long to arrive")
}
