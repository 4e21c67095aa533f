//! Renumbers cards so that they fit a narrow integer and still play alike.

/// A renumbering of one pack: cards below `floor` keep their value, and the rest follow in order.
///
/// Order is kept, and `floor` is at least the size of the pack, so a card that changes is too
/// high to start a sub-game both before and after.
pub struct Codes {
    floor: u32,
    /// The cards from `floor` up, sorted.
    high: Vec<u32>,
}

impl Codes {
    /// Codes of at most `limit`, which must be no less than twice the number of cards, less one.
    pub fn new<C: Copy + Into<u32>>(decks: [&[C]; 2], limit: u32) -> Self {
        let cards = || decks[0].iter().chain(decks[1]).map(|&card| card.into());
        if cards().fold(0, u32::max) <= limit {
            return Self { floor: limit + 1, high: Vec::new() };
        }
        let floor = (decks[0].len() + decks[1].len()) as u32;
        debug_assert!(2 * floor - 1 <= limit);
        let mut high: Vec<u32> = cards().filter(|&card| card >= floor).collect();
        high.sort_unstable();
        Self { floor, high }
    }

    /// The code of a card of the pack.
    #[inline]
    pub fn encode(&self, card: u32) -> u32 {
        // The first test is the same for a whole deck, so a loop over one can be vectorised.
        if self.high.is_empty() || card < self.floor {
            card
        } else {
            self.floor + self.high.partition_point(|&other| other < card) as u32
        }
    }

    /// The score of a deck of codes, given from the top.
    pub fn score<C: Copy + Into<u32>>(&self, deck: &[C]) -> u64 {
        let decode = |code: u32| match code.checked_sub(self.floor) {
            Some(rank) => self.high[rank as usize],
            None => code,
        };
        let from_bottom = deck.iter().rev().zip(1..);
        from_bottom.map(|(&code, place)| u64::from(decode(code.into())) * place).sum()
    }
}
