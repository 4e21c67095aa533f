//! One large game, played until it ends, needs a sub-game or is sure to go on for ever.

use super::decks::Decks;
use super::orbit;
use super::shortcuts::{highest, holds_anchor};
use crate::deal::Player;
use crate::fast::meter::{Meter, Spent};
use crate::outcome::Variant;

/// The rounds' worth of time that it takes to start a batch.
pub const BATCH_COST: usize = 8;
/// The cards that a vectorised scan or copy covers in the time of a round.
pub const CARDS_PER_ROUND: usize = 4;
/// The rounds' worth of time, for each card, that the orbit test takes.
const ORBIT_COST: usize = 4;
/// For each card, the rounds before the first orbit test. Many games end sooner.
const ROUNDS_BEFORE_ORBIT: u64 = 8;
/// For each card, the rounds between two looks for an anchor, each of which reads the whole pack.
const ROUNDS_PER_LOOK: u64 = 2;
/// The rounds by which a sub-game brings the next look forward: it may take far longer than a look.
const SUB_GAME_CREDIT: u64 = 512;

/// Why a game stopped.
pub enum Stop {
    /// The top cards start a sub-game. Pass its winner to [`Game::award`] and play on.
    SubGame,
    /// This player holds every card.
    Won(Player),
    /// Each player holds a card that they can never lose.
    Anchored,
    /// The position has occurred before, this many rounds ago.
    Repeated(u64),
    /// The position passes the orbit test, so it will occur again.
    Circles,
}

/// A game in progress, with Brent's method watching it.
///
/// Positions are compared only at *marks*: just after a round that plays the highest card. The
/// marks fall alike on every lap of a cycle, so the method finds the cycle among them.
pub struct Game {
    /// The position.
    pub decks: Decks,
    /// The rounds played so far.
    pub rounds: u64,
    variant: Variant,
    /// The round of the next look for an anchor, if an anchor would end this game.
    next_look: Option<u64>,
    /// Who holds the highest card, as an index. They never lose it.
    favourite: usize,
    next_mark: u64,
    /// The first mark from this round on is saved, and takes the orbit test.
    next_save: u64,
    /// An earlier mark's round and position.
    saved: Option<(u64, [Vec<u16>; 2])>,
}

impl Game {
    /// Starts a game. Only with `verdict_only` can it stop as [`Stop::Anchored`].
    pub fn new(decks: Decks, variant: Variant, verdict_only: bool) -> Self {
        let cards = decks.cards();
        let pack = cards[0].len() + cards[1].len();
        let best = cards.map(highest);
        let favourite = usize::from(best[1] > best[0]);
        let above = cards[favourite].iter().take_while(|&&card| card != best[favourite]).count();
        Self {
            rounds: 0,
            variant,
            next_look: (verdict_only && pack % 2 == 1).then_some(0),
            favourite,
            next_mark: above as u64 + 1,
            next_save: ROUNDS_BEFORE_ORBIT * pack as u64,
            saved: None,
            decks,
        }
    }

    /// Plays the round that a sub-game has decided.
    pub fn award(&mut self, one_wins: bool) {
        self.decks.award(one_wins);
        self.rounds += 1;
    }

    /// Plays on to the next stop.
    pub fn play(&mut self, meter: &mut Meter) -> Result<Stop, Spent> {
        loop {
            match self.decks.cards() {
                [_, []] => return Ok(Stop::Won(Player::One)),
                [[], _] => return Ok(Stop::Won(Player::Two)),
                _ => {}
            }
            let at_sub_game = self.decks.sub_game(self.variant).is_some();
            if self.finds_anchor(at_sub_game, meter)? {
                return Ok(Stop::Anchored);
            }
            if self.rounds == self.next_mark
                && let Some(stop) = self.mark(meter)?
            {
                return Ok(stop);
            }
            if at_sub_game {
                return Ok(Stop::SubGame);
            }
            let played = self.decks.batch(self.variant, (self.next_mark - self.rounds) as usize);
            self.rounds += played as u64;
            meter.charge(played + BATCH_COST)?;
        }
    }

    /// Looks for an anchor if a look is due. An anchor stays one, so a late look misses none.
    fn finds_anchor(&mut self, at_sub_game: bool, meter: &mut Meter) -> Result<bool, Spent> {
        let Some(next_look) = &mut self.next_look else { return Ok(false) };
        if at_sub_game {
            *next_look = next_look.saturating_sub(SUB_GAME_CREDIT);
        }
        if self.rounds < *next_look {
            return Ok(false);
        }
        let cards = self.decks.cards();
        let pack = cards[0].len() + cards[1].len();
        *next_look = self.rounds + ROUNDS_PER_LOOK * pack as u64;
        meter.charge(pack / CARDS_PER_ROUND)?;
        Ok(holds_anchor(cards[1 - self.favourite], cards[self.favourite], self.variant))
    }

    /// Looks for a cycle at a mark, and sets the next mark.
    fn mark(&mut self, meter: &mut Meter) -> Result<Option<Stop>, Spent> {
        let cards = self.decks.cards();
        if let Some((round, saved)) = &self.saved
            && *saved == cards
        {
            return Ok(Some(Stop::Repeated(self.rounds - round)));
        }
        // The highest card has just gone under, second from the bottom.
        self.next_mark += cards[self.favourite].len() as u64 - 1;
        if self.rounds >= self.next_save {
            self.next_save = 2 * self.rounds;
            meter.charge(ORBIT_COST * (cards[0].len() + cards[1].len()))?;
            if orbit::circles(cards, self.variant) {
                return Ok(Some(Stop::Circles));
            }
            self.saved = Some((self.rounds, cards.map(<[u16]>::to_vec)));
        }
        Ok(None)
    }
}
