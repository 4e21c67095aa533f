//! The two decks of a small game, laid out so that a kernel can read and write whole vectors.
//!
//! Arithmetic here and in the kernels wraps only to spare the overflow checks: no index passes 255.

use crate::fast::codes::Codes;

/// The most cards in a small game.
pub const MAX_CARDS: usize = 64;

/// The highest card on a table. The spare bit allows signed compares, and a flag in the shortcuts.
const MAX_CODE: u32 = 127;

/// The rounds after which a table must be rewound. A kernel may overshoot by up to 8.
pub const LAP: usize = 128;

/// One deck's storage, padded so that a whole deck's worth of bytes follows every index.
pub type Row = [u8; 256 + MAX_CARDS];

/// Storage for one game.
pub type Rows = [Row; 2];

/// Storage that holds no game yet.
pub const BLANK: Rows = [[0; size_of::<Row>()]; 2];

/// A position. Each deck is `rows[player][head..ends[player]]`; all other bytes are junk.
///
/// Both players draw once a round, so one head serves both decks and also counts the rounds. The
/// decks never wrap around, so any stretch of cards is one load.
pub struct Table<'a> {
    rows: &'a mut Rows,
    head: usize,
    ends: [usize; 2],
}

impl<'a> Table<'a> {
    /// The position whose decks are the first `lens` bytes of `rows`.
    #[inline(always)]
    pub fn new(rows: &'a mut Rows, lens: [usize; 2]) -> Self {
        Self { rows, head: 0, ends: lens }
    }

    /// The rounds played since the last rewind.
    #[inline(always)]
    pub fn rounds(&self) -> usize {
        self.head
    }

    /// How many cards each player holds.
    #[inline(always)]
    pub fn lens(&self) -> [usize; 2] {
        [self.ends[0].wrapping_sub(self.head), self.ends[1].wrapping_sub(self.head)]
    }

    /// Whether a player has run out of cards.
    #[inline(always)]
    pub fn is_over(&self) -> bool {
        self.head == self.ends[0] || self.head == self.ends[1]
    }

    /// The top `N` cards of each deck, followed by junk where a deck is shorter.
    #[inline(always)]
    pub fn fronts<const N: usize>(&self) -> [&[u8; N]; 2] {
        [window(&self.rows[0], self.head), window(&self.rows[1], self.head)]
    }

    /// The top card of each deck.
    #[inline(always)]
    pub fn tops(&self) -> [u8; 2] {
        let [&[a], &[b]] = self.fronts();
        [a, b]
    }

    /// Writes bytes under each deck. They stay junk until the ends move past them.
    #[inline(always)]
    pub fn put_under<const N: usize>(&mut self, one: [u8; N], two: [u8; N]) {
        *window_mut(&mut self.rows[0], self.ends[0]) = one;
        *window_mut(&mut self.rows[1], self.ends[1]) = two;
    }

    /// Moves on by `rounds` rounds, of which player 1 won `won`.
    #[inline(always)]
    fn advance(&mut self, rounds: usize, won: usize) {
        self.head = self.head.wrapping_add(rounds);
        self.ends[0] = self.ends[0].wrapping_add(won.wrapping_mul(2));
        self.ends[1] = self.ends[1].wrapping_add(rounds.wrapping_sub(won).wrapping_mul(2));
    }

    /// Plays one round without a branch: the cards go under both decks, and one end moves.
    #[inline(always)]
    pub fn award(&mut self, [a, b]: [u8; 2], one_wins: bool) {
        self.put_under([a, b], [b, a]);
        self.advance(1, one_wins.into());
    }

    /// Ends a vector step whose winnings are under the decks, and says if a sub-game is next.
    ///
    /// Bit `i` of `wins` says that player 1's card is higher in round `i`, and of `sub_games` that
    /// the round starts a sub-game. Bits past the shorter deck or the first sub-game are junk, and
    /// those rounds' pairs lie past the new ends.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn finish_step(&mut self, lanes: usize, wins: u32, sub_games: u32) -> bool {
        let first = |rounds: usize, bits: u32| bits & !(u32::MAX << (rounds % 32));
        let rounds = self.lens()[0].min(self.lens()[1]).min(lanes);
        // A branch, not a minimum, so that the next step need not wait for `sub_games`.
        if first(rounds, sub_games) != 0 {
            let rounds = sub_games.trailing_zeros() as usize;
            self.advance(rounds, first(rounds, wins).count_ones() as usize);
            return true;
        }
        self.advance(rounds, first(rounds, wins).count_ones() as usize);
        false
    }

    /// What is left of each deck once the top cards are drawn, followed by junk.
    #[inline(always)]
    pub fn below_tops(&self) -> [&[u8; MAX_CARDS]; 2] {
        let next = self.head.wrapping_add(1);
        [window(&self.rows[0], next), window(&self.rows[1], next)]
    }

    /// Moves the decks back to the start of their rows.
    #[inline(always)]
    pub fn rewind(&mut self) {
        for row in &mut *self.rows {
            *window_mut::<MAX_CARDS>(row, 0) = *window(row, self.head);
        }
        self.ends = self.lens();
        self.head = 0;
    }
}

/// Puts decks of at most [`MAX_CARDS`] cards in all on a table.
pub fn lay_out<'a, C: Copy + Into<u32>>(
    decks: [&[C]; 2],
    rows: &'a mut Rows,
) -> (Table<'a>, Codes) {
    let codes = Codes::new(decks, MAX_CODE);
    for (row, deck) in rows.iter_mut().zip(decks) {
        for (place, &card) in row.iter_mut().zip(deck) {
            *place = codes.encode(card.into()) as u8;
        }
    }
    (Table::new(rows, decks.map(<[C]>::len)), codes)
}

/// The `N` bytes from `at`. Narrowing the index to a byte removes the bounds check.
#[inline(always)]
fn window<const N: usize>(row: &Row, at: usize) -> &[u8; N] {
    debug_assert!(at < 256);
    row[usize::from(at as u8)..].first_chunk().expect("rows are padded")
}

/// As [`window`], for writing.
#[inline(always)]
pub fn window_mut<const N: usize>(row: &mut Row, at: usize) -> &mut [u8; N] {
    debug_assert!(at < 256);
    row[usize::from(at as u8)..].first_chunk_mut().expect("rows are padded")
}
