//! The cards that a game starts with.

use std::collections::BinaryHeap;
use std::fmt::{self, Display};

use aoc_core::HashSet;

/// A card's value, from 1 up.
pub type Card = u32;

/// One of the two players. `player as usize` indexes a pair; it displays as `1` or `2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Player 1, who wins a recursive game that repeats.
    One,
    /// Player 2.
    Two,
}

impl Player {
    /// Both players, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

impl Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as usize + 1).fmt(f)
    }
}

/// Two decks of distinct cards, neither of them empty.
///
/// It parses from text with [`str::parse`], and displays in the form of a puzzle input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal([Vec<Card>; 2]);

/// Why some cards are no deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// A deck is empty.
    #[error("player {0} has no cards")]
    NoCards(Player),
    /// A card has the value 0.
    #[error("card 0 is not allowed: cards count from 1")]
    Zero,
    /// Two cards have this value, so a round between them would have no winner.
    #[error("card {0} stands twice")]
    Duplicate(Card),
    /// There are more than [`Deal::MAX_CARDS`].
    #[error("too many cards: the limit is {}", Deal::MAX_CARDS)]
    TooMany,
}

impl Deal {
    /// The most cards in both decks together. At this size a score still fits `u64`.
    pub const MAX_CARDS: usize = 10_000;

    /// A deal of these decks, each with its top card first.
    pub fn new(one: Vec<Card>, two: Vec<Card>) -> Result<Self, DealError> {
        let size = one.len() + two.len();
        if size > Self::MAX_CARDS {
            return Err(DealError::TooMany);
        }
        let deal = Self([one, two]);
        let mut seen = HashSet::with_capacity_and_hasher(size, Default::default());
        for player in Player::BOTH {
            if deal.cards(player).is_empty() {
                return Err(DealError::NoCards(player));
            }
            for &card in deal.cards(player) {
                if card == 0 {
                    return Err(DealError::Zero);
                } else if !seen.insert(card) {
                    return Err(DealError::Duplicate(card));
                }
            }
        }
        Ok(deal)
    }

    /// The cards 1 to `cards`, shuffled and split in half. Player 2 gets the odd one.
    pub fn shuffled(cards: usize, seed: u64) -> Result<Self, DealError> {
        if cards > Self::MAX_CARDS {
            return Err(DealError::TooMany);
        }
        let mut random = fastrand::Rng::with_seed(seed);
        // `Rng::shuffle` draws `usize`s, so its order would differ on a 32-bit machine. A heap
        // compiles faster than a sort.
        let keyed = BinaryHeap::from_iter((1..).take(cards).map(|card| (random.u64(..), card)));
        let mut pack = Vec::from_iter(keyed.into_sorted_vec().into_iter().map(|(_, card)| card));
        let two = pack.split_off(cards / 2);
        Self::new(pack, two)
    }

    /// A player's cards, top first.
    pub fn cards(&self, player: Player) -> &[Card] {
        &self.0[player as usize]
    }
}

impl Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (gap, player) in [("", Player::One), ("\n", Player::Two)] {
            writeln!(f, "{gap}Player {player}:")?;
            self.cards(player).iter().try_for_each(|card| writeln!(f, "{card}"))?;
        }
        Ok(())
    }
}
