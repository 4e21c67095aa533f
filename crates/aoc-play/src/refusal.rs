//! Why a request gets no answer.

use std::fmt::Display;

use crate::http::Status;

/// A status, and a message that the page shows as it is.
#[derive(Debug)]
pub struct Refusal {
    pub status: Status,
    pub message: String,
}

impl Refusal {
    pub fn new(status: Status, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    /// The request is well formed, but its game cannot be played.
    pub fn unplayable(message: impl Display) -> Self {
        Self::new(Status::UNPROCESSABLE, message)
    }

    /// The day's own command may well cope with a game that the page does not.
    pub fn too_large(reason: impl Display) -> Self {
        Self::unplayable(format_args!(
            "this game is too large for the page: {reason}; `cargo xtask run` has higher limits"
        ))
    }
}
