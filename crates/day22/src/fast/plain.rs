//! `kernel=plain`: the plain rules under the solver's options, to measure the others against.

use super::options::Options;
use crate::deal::Deal;
use crate::error::Error;
use crate::outcome::{Outcome, Variant};
use crate::rules::Playthrough;

/// Plays every round of every game, up to the limit.
pub fn play(deal: &Deal, variant: Variant, options: &Options) -> Result<Outcome, Error> {
    let mut playthrough = Playthrough::new(deal, variant);
    while playthrough.rounds() <= options.max_rounds {
        if let Some(outcome) = playthrough.advance()? {
            return Ok(outcome);
        }
        options.progress.set(playthrough.rounds());
    }
    Err(Error::TooManyRounds(options.max_rounds))
}
