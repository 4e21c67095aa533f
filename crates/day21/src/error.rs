//! Why a game cannot be played.

use aoc_core::{ParseError, SettingError};

use crate::player::Square;

/// Why a game cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text does not give two starts.
    #[error("{0}")]
    Parse(#[from] ParseError),
    /// A rule makes no sense, or would take too much time or memory.
    #[error("{0}")]
    Setting(#[from] SettingError),
    /// A start is not a square of the board.
    #[error("square {square} is not on the board, whose squares are 1 to {board}")]
    OffBoard {
        /// The start.
        square: Square,
        /// The number of squares.
        board: u32,
    },
}
