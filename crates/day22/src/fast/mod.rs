//! The solver behind the answers: exact on every deal, in memory that does not grow with the rounds.
//!
//! Of a sub-game only the winner matters, and that is often certain long before the game ends or
//! repeats. The rounds that remain are played several at a time by a [`Kernel`].
//! `docs/crab-combat.md` describes the method and proves each shortcut.

mod baseline;
mod codes;
mod kernel;
mod large;
mod meter;
mod small;
#[cfg(test)]
mod testing;

use aoc_core::Progress;

pub use kernel::{Kernel, UnknownKernel};
use meter::{Meter, Spent};
use small::Rounds;

use crate::{Deal, Error, Outcome, Player, Variant};

/// How to solve. None of this changes an answer.
#[derive(Clone, Debug)]
pub struct Options {
    /// The code that plays the rounds.
    pub kernel: Kernel,
    /// Give up after this many rounds.
    ///
    /// Rounds that a shortcut skips are free, and other work, such as dealing a large sub-game,
    /// counts as the rounds that would take as long. So the count differs between kernels.
    pub max_rounds: u64,
    /// Receives the number of rounds played so far, about once a million.
    pub progress: Progress,
}

impl Options {
    /// The default of [`max_rounds`](Self::max_rounds): some tens of seconds of work.
    pub const DEFAULT_MAX_ROUNDS: u64 = 5_000_000_000;
}

impl Default for Options {
    fn default() -> Self {
        Self {
            kernel: Kernel::default(),
            max_rounds: Self::DEFAULT_MAX_ROUNDS,
            progress: Progress::default(),
        }
    }
}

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
