//! The two decks of a large game, two bytes a card.

use crate::outcome::Variant;

/// A position. Each deck is `rows[player][head..ends[player]]`; all other places hold junk.
///
/// A row has room for the whole pack after `lap` rounds. Then the decks move back to the start.
#[derive(Clone)]
pub struct Decks {
    rows: [Vec<u16>; 2],
    head: usize,
    ends: [usize; 2],
    lap: usize,
}

impl Decks {
    /// The position with these decks, each given from the top.
    pub fn new(cards: [&[u16]; 2]) -> Self {
        let ends = cards.map(<[u16]>::len);
        let pack = ends[0] + ends[1];
        let lap = 128 + pack / 4;
        let rows = cards.map(|deck| {
            let mut row = vec![0; lap + pack];
            row[..deck.len()].copy_from_slice(deck);
            row
        });
        Self { rows, head: 0, ends, lap }
    }

    /// Both decks, each from the top.
    pub fn cards(&self) -> [&[u16]; 2] {
        [&self.rows[0][self.head..self.ends[0]], &self.rows[1][self.head..self.ends[1]]]
    }

    /// The decks of the sub-game that the top cards start, if they start one.
    pub fn sub_game(&self, variant: Variant) -> Option<[&[u16]; 2]> {
        let [one, two] = self.cards().map(|deck| deck.get(1..=usize::from(*deck.first()?)));
        (variant == Variant::Recursive).then_some([one?, two?])
    }

    /// Plays one round whose winner is known.
    pub fn award(&mut self, one_wins: bool) {
        let [a, b] = self.cards().map(|deck| deck[0]);
        let (winner, pair) = if one_wins { (0, [a, b]) } else { (1, [b, a]) };
        self.rows[winner][self.ends[winner]..][..2].copy_from_slice(&pair);
        self.ends[winner] += 2;
        self.draw(1);
    }

    /// Plays up to `limit` rounds, stopping before any sub-game, and returns how many.
    ///
    /// Each round writes its pair under both decks and moves only the winner's end, so no branch
    /// depends on who wins. Arithmetic wraps only to spare the overflow checks.
    pub fn batch(&mut self, variant: Variant, limit: usize) -> usize {
        let stop = self.head + limit.min(self.lap - self.head);
        let pack = self.ends[0] + self.ends[1] - 2 * self.head;
        let bound = if variant == Variant::Recursive { pack } else { 0 };
        let [one, two] = self.rows.each_mut().map(Vec::as_mut_slice);
        let (mut head, [mut end_a, mut end_b]) = (self.head, self.ends);
        while head < stop && head < end_a && head < end_b {
            let (a, b) = (one[head], two[head]);
            let (x, y) = (usize::from(a), usize::from(b));
            if x + y + 2 <= bound && head + x < end_a && head + y < end_b {
                break;
            }
            one[end_a..][..2].copy_from_slice(&[a, b]);
            two[end_b..][..2].copy_from_slice(&[b, a]);
            end_a = end_a.wrapping_add(2 * usize::from(a > b));
            end_b = end_b.wrapping_add(2 * usize::from(a <= b));
            head += 1;
        }
        let played = head - self.head;
        self.ends = [end_a, end_b];
        self.draw(played);
        played
    }

    /// Drops the top cards, and at the end of a lap moves the decks back.
    fn draw(&mut self, rounds: usize) {
        self.head += rounds;
        if self.head == self.lap {
            for (row, end) in self.rows.iter_mut().zip(&mut self.ends) {
                row.copy_within(self.head..*end, 0);
                *end -= self.head;
            }
            self.head = 0;
        }
    }
}
