//! Why a request gets no answer.

use std::fmt::Display;

use hyper::StatusCode;
use serde::Serialize;
use serde_json::Value;

/// A status, and the JSON that goes with it.
#[derive(Debug, Serialize)]
pub struct Refusal {
    #[serde(skip)]
    pub status: StatusCode,
    /// The page shows this as it is.
    pub error: String,
    /// For a `turn` or `path` that the game does not have, the nearest one that it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nearest: Option<Value>,
}

impl Refusal {
    pub fn new(status: StatusCode, message: impl Display) -> Self {
        Self { status, error: message.to_string(), nearest: None }
    }

    /// The request is well formed, but its game cannot be played.
    pub fn unplayable(message: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, message)
    }

    /// The game can be played, but never gets to the place that was asked for.
    pub fn no_such_place(message: impl Display, nearest: impl Into<Value>) -> Self {
        Self { nearest: Some(nearest.into()), ..Self::unplayable(message) }
    }

    /// The day's own command may well cope with a game that the page does not.
    pub fn too_large(reason: impl Display) -> Self {
        Self::unplayable(format_args!(
            "this game is too large for the page: {reason}; `cargo xtask run` has higher limits"
        ))
    }

    /// A fault of the server's own.
    pub fn failed(cause: impl Display) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, format_args!("the server failed: {cause}"))
    }
}
