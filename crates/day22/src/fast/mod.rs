//! The solver behind the answers: exact on every deal, in memory that does not grow with the rounds.
//!
//! Of a sub-game only the winner matters, and that is often certain long before the game ends or
//! repeats. The rounds that remain are played several at a time by a [`Kernel`].
//! `docs/crab-combat.md` describes the method and proves each shortcut.

mod baseline;
mod codes;
mod large;
mod meter;
mod options;
mod small;
#[cfg(test)]
mod testing;

use meter::{Meter, Spent};
pub use options::Options;
use small::Rounds;

use crate::deal::{Deal, Player};
use crate::error::Error;
pub use crate::kernel::{Kernel, UnknownKernel};
use crate::outcome::{Outcome, Variant};

/// Plays a deal to its end.
///
/// # Errors
///
/// [`Error::Endless`] for a plain game that never ends, [`Error::TooManyRounds`] past the limit,
/// and [`Error::KernelUnavailable`] for a kernel that this processor cannot run. Only
/// [`Kernel::Plain`] can fail with [`Error::TooManyPositions`].
pub fn play(deal: &Deal, variant: Variant, options: &Options) -> Result<Outcome, Error> {
    let result = match options.kernel.resolve() {
        Kernel::Plain => Some(baseline::play(deal, variant, options)),
        Kernel::Portable => Some(play_with(small::Portable, deal, variant, options)),
        #[cfg(target_arch = "x86_64")]
        Kernel::Avx2 => small::Avx2::detect().map(|k| play_with(k, deal, variant, options)),
        #[cfg(target_arch = "x86_64")]
        Kernel::Avx512 => small::Avx512::detect().map(|k| play_with(k, deal, variant, options)),
        _ => None,
    };
    result.unwrap_or(Err(Error::KernelUnavailable(options.kernel)))
}

fn play_with(
    kernel: impl Rounds,
    deal: &Deal,
    variant: Variant,
    options: &Options,
) -> Result<Outcome, Error> {
    let meter = Meter::new(options.max_rounds, &options.progress);
    outer_game(kernel, Player::BOTH.map(|player| deal.cards(player)), variant, meter)
        .map_err(|Spent| Error::TooManyRounds(options.max_rounds))?
        .ok_or(Error::Endless)
}

/// The outcome, or `None` for an endless plain game.
fn outer_game(
    kernel: impl Rounds,
    decks: [&[u32]; 2],
    variant: Variant,
    mut meter: Meter,
) -> Result<Option<Outcome>, Spent> {
    let mut small = small::Solver::new(kernel);
    if decks[0].len() + decks[1].len() <= small::MAX_CARDS {
        let outcome = small.outer_game(decks, variant, &mut meter)?;
        if outcome.is_some() || variant == Variant::Plain {
            return Ok(outcome);
        }
        // The game repeats, and only the large solver can tell where it first does.
    }
    large::Solver { variant, small, meter }.outer_game(decks)
}
