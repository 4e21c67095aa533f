//! Games of up to 64 cards, one byte a card. Nearly all the time of any deal goes here.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod game;
mod portable;
mod rounds;
mod shortcuts;
mod snapshot;
mod table;

use game::Driver;
pub use table::MAX_CARDS;
use table::{BLANK, Rows, lay_out};

use super::meter::{Meter, Spent};
use crate::kernel::Kernel;
use crate::outcome::{Outcome, Variant};

/// A kernel, with storage for the games it plays.
#[derive(Clone)]
pub struct Solver {
    driver: &'static dyn Driver,
    /// One entry for each level of sub-games, allocated when first needed.
    spare: Vec<Rows>,
}

impl Solver {
    /// A solver that plays with `kernel`, if that is one of the fast ones and can run here.
    pub fn new(kernel: Kernel) -> Option<Self> {
        let driver: &dyn Driver = match kernel.resolve() {
            Kernel::Portable => &portable::Portable,
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2 => avx2::Avx2::detect()?,
            _ => return None,
        };
        Some(Self { driver, spare: Vec::new() })
    }

    /// The outcome of an outermost game, or `None` if it repeats.
    pub fn outer_game(
        &mut self,
        decks: [&[u32]; 2],
        variant: Variant,
        meter: &mut Meter,
    ) -> Result<Option<Outcome>, Spent> {
        let (driver, mut rows) = (self.driver, BLANK);
        let (table, codes) = lay_out(decks, &mut rows);
        let spare = if variant == Variant::Recursive { self.spare() } else { &mut [] };
        Ok(driver.outer_game(table, variant, spare, meter)?.map(|(winner, deck)| {
            let score = codes.score(&deck[..decks[0].len() + decks[1].len()]);
            Outcome { winner, score, repeated: false }
        }))
    }

    /// Whether player 1 wins a sub-game.
    pub fn one_wins(&mut self, decks: [&[u16]; 2], meter: &mut Meter) -> Result<bool, Spent> {
        let mut rows = BLANK;
        let (table, _) = lay_out(decks, &mut rows);
        self.driver.one_wins(table, self.spare(), meter)
    }

    fn spare(&mut self) -> &mut [Rows] {
        self.spare.resize(MAX_CARDS / 2, BLANK);
        &mut self.spare
    }
}
