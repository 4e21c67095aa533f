//! What a game is played with: the constants of the rules, and the two starts.

use std::fmt::{self, Display};

use aoc_core::SettingError;

use crate::Error;
use crate::settings::{BOARD, DIRAC_SIDES, DIRAC_TARGET, PRACTICE_SIDES, PRACTICE_TARGET, ROLLS};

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

/// Two starts on the board, and rules that make sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiracDice {
    starts: [Square; 2],
    rules: Rules,
}

impl DiracDice {
    /// A game from player 1's start and player 2's.
    pub fn new(starts: [Square; 2], rules: Rules) -> Result<Self, Error> {
        rules.check()?;
        Ok(Self { starts: [rules.check_square(starts[0])?, rules.check_square(starts[1])?], rules })
    }

    /// A game from the text of a puzzle input.
    pub fn from_text(text: &str, rules: Rules) -> Result<Self, Error> {
        rules.check()?;
        Ok(Self { starts: crate::parser::starts(text, &rules)?, rules })
    }

    /// Player 1's start and player 2's.
    pub fn starts(&self) -> [Square; 2] {
        self.starts
    }

    /// The constants of the game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }
}
