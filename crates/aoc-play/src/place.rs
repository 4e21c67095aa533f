//! A turn or round of a game whose length the page may not know yet.

use serde::Deserialize;

/// The most turns or rounds in the log that comes with a position.
pub const LOG_LENGTH: usize = 50;

/// In JSON, a number or `"end"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase", expecting = "a turn or round is a whole number, or `end`")]
pub enum GamePlace {
    End,
    #[serde(untagged)]
    Number(u64),
}

impl Default for GamePlace {
    fn default() -> Self {
        Self::Number(0)
    }
}

impl GamePlace {
    /// Whether play gets here only after the turn or round of this number.
    pub fn is_after(self, number: u64) -> bool {
        match self {
            Self::End => true,
            Self::Number(own) => own > number,
        }
    }
}
