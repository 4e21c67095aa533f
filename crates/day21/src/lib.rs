//! # Dirac Dice (2021, day 21)
//!
//! Two pawns race around a ring of squares, and each scores the squares it lands on. Part 1 rolls
//! a die that counts upwards. In part 2 every roll splits the universe, and the answer is the
//! number of universes won by whoever wins more.
//!
//! The players never affect each other, so each can be counted alone: how many sequences of rolls
//! leave them short of the target after each turn? With starts 4 and 8:
//!
//! | Turn | Player 1 short | Player 1 arrives | Player 2 short | Player 2 arrives |
//! |-----:|---------------:|-----------------:|---------------:|-----------------:|
//! |    2 |            729 |                0 |            729 |                0 |
//! |    3 |          15075 |             4608 |          17953 |             1730 |
//!
//! Player 1 wins 4608 × 729 universes on their third turn, and player 2 wins 1730 × 15075 on
//! theirs. [`fast`] sums such products, and is tested against [`rules`], where both games are
//! written plainly.
//!
//! ```standalone_crate
//! use day21::{DiracDice, Player, Rules, fast};
//!
//! let game = DiracDice::new([4, 8], Rules::default())?;
//! assert_eq!(fast::practice(&game)?.answer(), 739785);
//! assert_eq!(fast::wins(&game)?.of(Player::Two).to_string(), "341960390180808");
//! # Ok::<(), day21::Error>(())
//! ```

// With `standalone_crate`, each `cargo test` compiles one program for the example, not two.

#![warn(missing_docs)]

mod constants;
mod error;
pub mod fast;
mod game;
mod parser;
mod player;
pub mod rules;
mod settings;
mod trace;

use aoc_core::{Input, SettingError};
use settings::{BOARD, DIRAC_SIDES, DIRAC_TARGET, PRACTICE_SIDES, PRACTICE_TARGET, ROLLS};

pub use constants::Rules;
pub use error::Error;
pub use game::DiracDice;
pub use num_bigint::BigUint;
pub use player::{Player, Square};
pub use rules::{Finish, TurnWins, Wins};

aoc_core::solution!(parse => part1, part2; settings = settings::ALL; trace = trace::trace);

/// Reads the two starts, and takes the rules from the settings.
pub fn parse(input: &Input) -> Result<DiracDice, Error> {
    DiracDice::from_text(input, rules_of(input)?)
}

/// The losing score times the number of rolls.
pub fn part1(game: &DiracDice) -> Result<u128, Error> {
    Ok(fast::practice(game)?.answer())
}

/// The number of universes won by whoever wins more.
pub fn part2(game: &DiracDice) -> Result<BigUint, Error> {
    Ok(fast::wins(game)?.into_answer())
}

fn rules_of(input: &Input) -> Result<Rules, SettingError> {
    let mut rules = Rules {
        board: BOARD.read(input)?,
        rolls: ROLLS.read(input)?,
        practice_sides: PRACTICE_SIDES.read(input)?,
        practice_target: PRACTICE_TARGET.read(input)?,
        dirac_sides: DIRAC_SIDES.read(input)?,
        dirac_target: 1,
    };
    rules.dirac_target = DIRAC_TARGET.read_up_to(input, || fast::max_dirac_target(&rules))?;
    Ok(rules)
}
