//! The solver behind the answers.

use aoc_core::Progress;

use crate::{Deal, Error, Outcome, Variant, rules};

/// The code that plays the rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kernel {
    /// The plain rules.
    #[default]
    Plain,
}

/// How to solve. None of this changes an answer.
#[derive(Clone, Debug)]
pub struct Options {
    /// The code that plays the rounds.
    pub kernel: Kernel,
    /// Give up after this many rounds.
    pub max_rounds: u64,
    /// Receives the number of rounds played so far.
    pub progress: Progress,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            kernel: Kernel::default(),
            max_rounds: 10_000_000_000,
            progress: Progress::default(),
        }
    }
}

/// Plays a deal to its end.
pub fn play(deal: &Deal, variant: Variant, options: &Options) -> Result<Outcome, Error> {
    let mut playthrough = rules::Playthrough::new(deal, variant);
    while playthrough.rounds() <= options.max_rounds {
        if let Some(outcome) = playthrough.advance()? {
            return Ok(outcome);
        }
        options.progress.set(playthrough.rounds());
    }
    Err(Error::TooManyRounds(options.max_rounds))
}
