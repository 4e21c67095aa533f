//! The numbers in the rules, which the settings can change.

use aoc_core::SettingError;

use crate::error::Error;
use crate::player::Square;
use crate::settings::{BOARD, DIRAC_SIDES, DIRAC_TARGET, PRACTICE_SIDES, PRACTICE_TARGET, ROLLS};

/// The constants of both games. The default is the puzzle's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Squares on the ring: 1 to 100,000.
    pub board: u32,
    /// Rolls in a turn: 1 to 100.
    pub rolls: u32,
    /// Sides of the die in part 1: 1 to 10⁹.
    pub practice_sides: u32,
    /// The score that wins part 1: 1 to 10¹⁸.
    pub practice_target: u64,
    /// Sides of the die in part 2: 1 to 10⁹.
    pub dirac_sides: u32,
    /// The score that wins part 2: 1 to [`fast::max_dirac_target`](crate::fast::max_dirac_target).
    pub dirac_target: u64,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            board: 10,
            rolls: 3,
            practice_sides: 100,
            practice_target: 1000,
            dirac_sides: 3,
            dirac_target: 21,
        }
    }
}

impl Rules {
    /// Within these limits a score fits `u64`, and the answer to part 1 fits `u128`. What else
    /// limits a target depends on the other rules, and is checked by the part that it concerns.
    pub(crate) fn check(&self) -> Result<(), SettingError> {
        BOARD.check(self.board.into())?;
        ROLLS.check(self.rolls.into())?;
        PRACTICE_SIDES.check(self.practice_sides.into())?;
        PRACTICE_TARGET.check(self.practice_target)?;
        DIRAC_SIDES.check(self.dirac_sides.into())?;
        DIRAC_TARGET.check(self.dirac_target)
    }

    pub(crate) fn check_square(&self, square: Square) -> Result<Square, Error> {
        match (1..=self.board).contains(&square) {
            true => Ok(square),
            false => Err(Error::OffBoard { square, board: self.board }),
        }
    }
}
