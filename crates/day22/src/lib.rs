//! # Crab Combat (2020, day 22)
//!
//! Two players turn over their top cards, and the winner of the round puts both under their deck.
//! In part 1 the higher card wins. In part 2 a sub-game may decide the round instead, and a
//! position that comes up twice gives the game to player 1.
//!
//! Part 2 spends nearly all its time in sub-games, of which only the winner matters. The highest
//! card of a sub-game is too high to start another, so its owner never loses it:
//!
//! | Player 1 | Player 2 | Highest card | Winner                                 |
//! |----------|----------|--------------|----------------------------------------|
//! | 9 2      | 5 8 4    | player 1     | player 1, with no round played         |
//! | 5 3      | 8 4      | player 2     | player 2, as the game ends             |
//! | 4 1      | 2 5 3    | player 2     | player 2 if it ends, 1 if it repeats   |
//!
//! So the work is to tell, exactly and quickly, whether a game ends. [`fast`] does that, and is
//! tested against [`rules`], where the game is written plainly.
//!
//! ```standalone_crate
//! use day22::{Deal, Player, Variant, fast};
//!
//! let deal: Deal = "Player 1: 2 5 3\nPlayer 2: 1 4 6".parse()?;
//! let outcome = fast::play(&deal, Variant::Recursive, &fast::Options::default())?;
//! assert_eq!(outcome.score, 65);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// With `standalone_crate`, each `cargo test` compiles one program for the example, not two.

#![warn(missing_docs)]

mod deal;
mod error;
pub mod fast;
mod kernel;
mod outcome;
mod parser;
pub mod rules;
mod solution;
mod trace;

pub use deal::{Card, Deal, DealError, Player};
pub use error::Error;
pub use outcome::{Outcome, Variant};
pub use solution::Puzzle;
