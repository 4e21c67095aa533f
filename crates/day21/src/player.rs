//! Who plays, and where they stand.

use std::fmt::{self, Display};

/// A square of the board, from 1.
pub type Square = u32;

/// One of the two players. `player as usize` indexes a pair; it displays as `1` or `2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Player 1, who moves first.
    One,
    /// Player 2.
    Two,
}

impl Player {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::One { Self::Two } else { Self::One }
    }
}

impl Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::One { "1" } else { "2" })
    }
}
