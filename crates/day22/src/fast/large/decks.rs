//! The two decks of a large game, two bytes a card.

use crate::outcome::Variant;

/// The most rounds in one batch. It bounds the room made for winnings that may never come.
const BATCH: usize = 256;

/// A position. Each deck is `rows[player][head..]`.
#[derive(Clone)]
pub struct Decks {
    rows: [Vec<u16>; 2],
    head: usize,
}

impl Decks {
    /// The position with these decks, each given from the top.
    pub fn new(rows: [Vec<u16>; 2]) -> Self {
        Self { rows, head: 0 }
    }

    /// Both decks, each from the top.
    pub fn cards(&self) -> [&[u16]; 2] {
        [&self.rows[0][self.head..], &self.rows[1][self.head..]]
    }

    /// The decks of the sub-game that the top cards start, if they start one.
    pub fn sub_game(&self, variant: Variant) -> Option<[&[u16]; 2]> {
        let [one, two] = self.cards().map(|deck| deck.get(1..=usize::from(*deck.first()?)));
        Some([one?, two?]).filter(|_| variant == Variant::Recursive)
    }

    /// Plays one round whose winner is known.
    pub fn award(&mut self, one_wins: bool) {
        let [a, b] = self.cards().map(|deck| deck[0]);
        if one_wins {
            self.rows[0].extend([a, b]);
        } else {
            self.rows[1].extend([b, a]);
        }
        self.draw(1);
    }

    /// Plays up to `limit` rounds, stopping before any sub-game, and returns how many.
    ///
    /// The rounds of a batch use only cards that are already in the decks. Each writes its pair
    /// under both and moves only the winner's end, so no branch depends on who wins.
    pub fn batch(&mut self, variant: Variant, limit: usize) -> usize {
        let [len_a, len_b] = self.cards().map(<[u16]>::len);
        let most = len_a.min(len_b).min(limit).min(BATCH);
        let [(one, under_one), (two, under_two)] = self.rows.each_mut().map(|row| {
            let end = row.len();
            row.resize(end + 2 * most, 0);
            let (deck, under) = row.split_at_mut(end);
            (&deck[self.head..][..most], under.as_chunks_mut::<2>().0)
        });
        let bound = if variant == Variant::Recursive { len_a + len_b } else { 0 };

        let (mut won, mut lost) = (0, 0);
        for (&a, &b) in one.iter().zip(two) {
            let (x, y) = (usize::from(a), usize::from(b));
            if x + y + 2 <= bound && x + lost < len_a + won && y + won < len_b + lost {
                break;
            }
            under_one[won] = [a, b];
            under_two[lost] = [b, a];
            won += usize::from(a > b);
            lost += usize::from(a <= b);
        }
        self.rows[0].truncate(self.head + len_a + 2 * won);
        self.rows[1].truncate(self.head + len_b + 2 * lost);
        self.draw(won + lost);
        won + lost
    }

    /// Drops the top cards, and frees their room once they outnumber the cards in play.
    fn draw(&mut self, rounds: usize) {
        self.head += rounds;
        let [one, two] = self.cards();
        if self.head > one.len() + two.len() {
            for row in &mut self.rows {
                row.drain(..self.head);
            }
            self.head = 0;
        }
    }
}
