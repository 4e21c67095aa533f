//! What every solver is asked, and what it answers.

use crate::deal::Player;

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    /// The simple game of part 1: the higher card wins every round.
    Plain,
    /// The recursive game of part 2: it has sub-games, and a repeat is a win for player 1.
    Recursive,
}

/// How the outermost game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Who won.
    pub winner: Player,
    /// The score of the winner's deck, which is the puzzle's answer.
    pub score: u64,
    /// Whether the game ended by a repeat, and not by an empty deck.
    pub repeated: bool,
}
