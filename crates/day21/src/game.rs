//! What a game is played with: the constants of the rules, and the two starts.

use crate::constants::Rules;
use crate::error::Error;
use crate::player::Square;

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
