//! A saved position of a small game, for Brent's method.

use super::table::{MAX_CARDS, Table};

/// A copy of both decks.
pub struct Snapshot {
    glance: u32,
    decks: [[u8; MAX_CARDS]; 2],
}

impl Snapshot {
    /// Saves the position on `table`.
    #[inline(always)]
    pub fn of(table: &Table) -> Self {
        let [one, two] = table.fronts();
        Self { glance: glance(table), decks: [*one, *two] }
    }

    /// Whether `table`, later in the same game, holds the saved position, card for card.
    #[inline(always)]
    pub fn matches(&self, table: &Table) -> bool {
        self.glance == glance(table) && self.same_cards(table.fronts(), table.lens())
    }

    #[cold]
    fn same_cards(&self, decks: [&[u8; MAX_CARDS]; 2], lens: [usize; 2]) -> bool {
        (0..2).all(|player| self.decks[player][..lens[player]] == decks[player][..lens[player]])
    }
}

/// The top cards and the size of the first deck, which tell most positions apart in one compare.
#[inline(always)]
fn glance(table: &Table) -> u32 {
    let [a, b] = table.tops();
    u32::from_le_bytes([a, b, table.lens()[0] as u8, 0])
}
