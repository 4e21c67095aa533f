//! What came back from the site, and the forms that a refused token takes.

use aoc_workspace::{Failure, Result};

use crate::html;
use crate::token::Token;

pub struct Reply {
    pub status: u16,
    /// The body as it came.
    pub bytes: Vec<u8>,
    /// The body as text, without the token.
    pub text: String,
    /// Whether the headers said where the body ends. If not, a cut-off cannot be seen.
    pub framed: bool,
}

impl Reply {
    /// Fails if this is one of the ways in which the site turns a token down.
    pub fn check_token(&self, token: &Token) -> Result {
        let (sign, doubt) = match self.status {
            200 | 400 | 500 if self.is_logged_out() => ("it asks you to log in".to_owned(), ""),
            302 | 303 => ("it sent a redirect, which was not followed".to_owned(), ""),
            400 | 401 => (format!("HTTP {}", self.status), ""),
            500 => ("HTTP 500".to_owned(), ", unless the site itself is in trouble"),
            _ => return Ok(()),
        };
        Err(Failure::failed(format!(
            "the site refused {} ({sign}): it has expired or is invalid{doubt}.\n{}",
            token.described(),
            token.source.how_to_renew()
        )))
    }

    pub fn is_logged_out(&self) -> bool {
        self.text.contains("Please log in to get your puzzle input")
            || html::is_anonymous(&self.text)
    }

    pub fn is_locked(&self) -> bool {
        self.status == 404 && self.text.contains("before it unlocks")
    }

    /// Fails for any status but 200.
    pub fn success(self) -> Result<Self> {
        let meaning = match self.status {
            200 => return Ok(self),
            _ if self.is_locked() => "the puzzle is still locked; is this computer's clock right?",
            300..400 => "a redirect, which is never followed",
            404 => "it has no such page",
            429 => "too many requests; try again later",
            500.. => "it is in trouble; try again later",
            _ => "it turned the request down",
        };
        Err(Failure::failed(format!("the site replied HTTP {}: {meaning}", self.status)))
    }
}
