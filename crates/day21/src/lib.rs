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
mod solution;
mod trace;

pub use constants::Rules;
pub use error::Error;
pub use game::DiracDice;
pub use num_bigint::BigUint;
pub use player::{Player, Square};
pub use rules::{Finish, TurnWins, Wins};
pub use trace::wins_by_turn;
