//! The solver behind the answers: exact on every deal, in memory that does not grow with the rounds.
//!
//! Of a sub-game only the winner matters, and that is often certain long before the game ends or
//! repeats. The rounds that remain are played several at a time by a [`Kernel`].
//! `docs/crab-combat.md` describes the method and proves each shortcut.

mod codes;
mod large;
mod meter;
mod options;
mod plain;
mod small;
#[cfg(test)]
mod testing;

use large::Threads;
use meter::{Meter, Spent};
pub use options::Options;

use crate::deal::{Deal, Player};
use crate::error::Error;
pub use crate::kernel::{Kernel, UnknownKernel};
use crate::outcome::{Outcome, Variant};

/// Plays a deal to its end. A long game of a large pack uses a second thread.
///
/// # Errors
///
/// [`Error::Endless`] for a simple game that never ends, [`Error::TooManyRounds`] past the limit,
/// and [`Error::KernelUnavailable`] for a kernel that this processor cannot run. Only
/// [`Kernel::Plain`] can fail with [`Error::TooManyPositions`].
pub fn play(deal: &Deal, variant: Variant, options: &Options) -> Result<Outcome, Error> {
    play_on(Threads::Two, deal, variant, options)
}

/// As [`play`], with the same result, but it starts no thread.
///
/// # Errors
///
/// Those of [`play`].
pub fn play_on_one_thread(
    deal: &Deal,
    variant: Variant,
    options: &Options,
) -> Result<Outcome, Error> {
    play_on(Threads::One, deal, variant, options)
}

fn play_on(
    threads: Threads,
    deal: &Deal,
    variant: Variant,
    options: &Options,
) -> Result<Outcome, Error> {
    if options.kernel == Kernel::Plain {
        return plain::play(deal, variant, options);
    }
    let small =
        small::Solver::new(options.kernel).ok_or(Error::KernelUnavailable(options.kernel))?;
    let meter = Meter::new(options.max_rounds, &options.progress);
    outer_game(small, Player::BOTH.map(|player| deal.cards(player)), variant, meter, threads)
        .map_err(|Spent| Error::TooManyRounds(options.max_rounds))?
        .ok_or(Error::Endless)
}

/// The outcome, or `None` for an endless simple game.
fn outer_game(
    mut small: small::Solver,
    decks: [&[u32]; 2],
    variant: Variant,
    mut meter: Meter,
    threads: Threads,
) -> Result<Option<Outcome>, Spent> {
    if decks[0].len() + decks[1].len() <= small::MAX_CARDS {
        let outcome = small.outer_game(decks, variant, &mut meter)?;
        if outcome.is_some() || variant == Variant::Plain {
            return Ok(outcome);
        }
        // The game repeats, and only the large solver can tell where it first does.
    }
    large::Solver::new(variant, small, meter, threads).outer_game(decks)
}
