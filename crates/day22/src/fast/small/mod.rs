//! Games of up to 64 cards, one byte a card. Nearly all the time of any deal goes here.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod game;
mod portable;
mod rounds;
mod shortcuts;
mod snapshot;
mod table;

pub use portable::Portable;
pub use rounds::Rounds;
pub use table::MAX_CARDS;
use table::{BLANK, Rows, lay_out};
#[cfg(target_arch = "x86_64")]
pub use {avx2::Avx2, avx512::Avx512};

use super::meter::{Meter, Spent};
use crate::outcome::{Outcome, Variant};

/// A kernel, with storage for the games it plays.
pub struct Solver<K> {
    kernel: K,
    /// One entry for each level of sub-games, allocated when first needed.
    spare: Vec<Rows>,
}

impl<K: Rounds> Solver<K> {
    /// A solver that plays with `kernel`.
    pub fn new(kernel: K) -> Self {
        Self { kernel, spare: Vec::new() }
    }

    /// The outcome of an outermost game, or `None` if it repeats.
    pub fn outer_game(
        &mut self,
        decks: [&[u32]; 2],
        variant: Variant,
        meter: &mut Meter,
    ) -> Result<Option<Outcome>, Spent> {
        let (kernel, mut rows) = (self.kernel, BLANK);
        let (table, codes) = lay_out(decks, &mut rows);
        let spare = if variant == Variant::Recursive { self.spare() } else { &mut [] };
        kernel.enter(
            #[inline(always)]
            move || {
                let mut table = table;
                let winner = match variant {
                    Variant::Plain => {
                        game::play::<K, false, false>(kernel, &mut table, spare, meter)
                    }
                    Variant::Recursive => {
                        game::play::<K, true, false>(kernel, &mut table, spare, meter)
                    }
                }?;
                let Some(winner) = winner else { return Ok(None) };
                let deck = table.fronts::<MAX_CARDS>()[winner as usize];
                let score = codes.score(&deck[..decks[0].len() + decks[1].len()]);
                Ok(Some(Outcome { winner, score, repeated: false }))
            },
        )
    }

    /// Whether player 1 wins a sub-game.
    pub fn one_wins(&mut self, decks: [&[u16]; 2], meter: &mut Meter) -> Result<bool, Spent> {
        let mut rows = BLANK;
        let (table, _) = lay_out(decks, &mut rows);
        game::one_wins(self.kernel, table, self.spare(), meter)
    }

    fn spare(&mut self) -> &mut [Rows] {
        self.spare.resize(MAX_CARDS / 2, BLANK);
        &mut self.spare
    }
}
