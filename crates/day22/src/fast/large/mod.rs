//! Games of any size. Their sub-games go to the kernel as soon as they are small enough.

mod checker;
mod decks;
mod game;
mod orbit;
mod shortcuts;
#[cfg(test)]
mod tests;

use checker::{Checker, Unconfirmed};
use decks::Decks;
use game::{BATCH_COST, CARDS_PER_ROUND, Game, Stop};
use shortcuts::highest;

use super::codes::Codes;
use super::meter::{Meter, Spent};
use super::small;
use crate::deal::Player;
use crate::outcome::{Outcome, Variant};

/// The rounds' worth of time that it takes to set up a sub-game, apart from reading its cards.
const SUB_GAME_COST: usize = 64;

/// The work after which a game is worth a second thread: a millisecond or two.
const ALONE: u64 = 400_000;

/// The most threads that a solver may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Threads {
    /// The caller's alone.
    One,
    /// The caller's, and one that checks bets.
    Two,
}

/// Plays large games, either simple or recursive.
pub struct Solver<'a> {
    variant: Variant,
    /// Plays the small sub-games.
    small: small::Solver,
    /// Counts all the work.
    meter: Meter<'a>,
    /// The work after which to start the checker, while that is still to come.
    bet_after: Option<u64>,
    checker: Option<Checker>,
}

impl<'a> Solver<'a> {
    /// A solver that hands its small sub-games to `small`.
    pub fn new(variant: Variant, small: small::Solver, meter: Meter<'a>, threads: Threads) -> Self {
        let bet_after = (threads == Threads::Two).then_some(ALONE);
        Self { variant, small, meter, bet_after, checker: None }
    }

    /// The outcome of an outermost game, or `None` for an endless simple one.
    pub fn outer_game(&mut self, cards: [&[u32]; 2]) -> Result<Option<Outcome>, Spent> {
        let before = self.meter.clone();
        loop {
            let outcome = self.attempt(cards);
            match self.confirm(outcome) {
                Ok(outcome) => return Ok(outcome),
                Err(Abandoned::Spent) => return Err(Spent),
                // The checker starts only once, so the next attempt makes no bet.
                Err(Abandoned::BadBet) => self.meter = before.clone(),
            }
        }
    }

    /// The result of an attempt, once every bet that it rests on is checked and counted.
    fn confirm<T>(&mut self, result: Result<T, Abandoned>) -> Result<T, Abandoned> {
        if let Some(checker) = self.checker.take()
            && !matches!(result, Err(Abandoned::BadBet))
        {
            let work = checker.finish(&mut self.small, self.meter.limit())?;
            self.meter.charge(work)?;
        }
        result
    }

    /// As [`Self::outer_game`], if every bet is right.
    fn attempt(&mut self, cards: [&[u32]; 2]) -> Result<Option<Outcome>, Abandoned> {
        let codes = Codes::new(cards, u16::MAX.into());
        let [one, two] =
            cards.map(|deck| Vec::from_iter(deck.iter().map(|&card| codes.encode(card) as u16)));
        let start = || Decks::new([&one, &two]);
        let variant = self.variant;
        let mut game = Game::new(start(), variant, variant == Variant::Plain);

        let first_repeated = loop {
            match game.play(&mut self.meter)? {
                Stop::SubGame => game.award(self.one_wins_round(&game.decks)?),
                Stop::Won(winner) => {
                    let score = codes.score(game.decks.cards()[winner as usize]);
                    return Ok(Some(Outcome { winner, score, repeated: false }));
                }
                Stop::Anchored => return Ok(None),
                _ if variant == Variant::Plain => return Ok(None),
                Stop::Repeated(period) => {
                    let mut ahead = start();
                    self.advance(&mut ahead, period)?;
                    let met = |[a, b]: &[Decks; 2]| a.cards() == b.cards();
                    let [found, _] = self.earliest([start(), ahead], game.rounds - period, met)?;
                    break found;
                }
                Stop::Circles => {
                    let circles = |[decks]: &[Decks; 1]| orbit::circles(decks.cards(), variant);
                    let [found] = self.earliest([start()], game.rounds, circles)?;
                    break found;
                }
            }
        };
        let score = codes.score(first_repeated.cards()[0]);
        Ok(Some(Outcome { winner: Player::One, score, repeated: true }))
    }

    /// Plays `games` side by side to the first round at which `on_cycle` holds, by bisection.
    ///
    /// It must hold after `within` rounds, and from its first round on.
    fn earliest<const N: usize>(
        &mut self,
        mut games: [Decks; N],
        mut within: u64,
        on_cycle: impl Fn(&[Decks; N]) -> bool,
    ) -> Result<[Decks; N], Abandoned> {
        if on_cycle(&games) {
            return Ok(games);
        }
        loop {
            let half = within.div_ceil(2);
            let mut later = games.clone();
            for decks in &mut later {
                self.advance(decks, half)?;
            }
            if !on_cycle(&later) {
                (games, within) = (later, within - half);
            } else if half == 1 {
                return Ok(later);
            } else {
                within = half;
            }
        }
    }

    /// Plays exactly `rounds` rounds of a game that never ends.
    fn advance(&mut self, decks: &mut Decks, mut rounds: u64) -> Result<(), Abandoned> {
        while rounds > 0 {
            let mut played = decks.batch(self.variant, rounds.try_into().unwrap_or(usize::MAX));
            if played == 0 {
                decks.award(self.one_wins_round(decks)?);
                played = 1;
            }
            self.meter.charge(played + BATCH_COST)?;
            rounds -= played as u64;
        }
        Ok(())
    }

    /// Decides the sub-game that the top cards of `parent` start.
    ///
    /// Sub-games can nest thousands deep, so they wait on the heap, not on the call stack.
    fn one_wins_round(&mut self, parent: &Decks) -> Result<bool, Abandoned> {
        let mut game = match self.open(parent)? {
            Opened::Decided(one_wins) => return Ok(one_wins),
            Opened::Large(game) => game,
        };
        let mut waiting = Vec::new();
        loop {
            let one_wins = match game.play(&mut self.meter)? {
                Stop::SubGame => match self.open(&game.decks)? {
                    Opened::Decided(one_wins) => one_wins,
                    Opened::Large(inner) => {
                        waiting.push(std::mem::replace(&mut game, inner));
                        continue;
                    }
                },
                stop => {
                    let one_wins = !matches!(stop, Stop::Won(Player::Two));
                    let Some(outer) = waiting.pop() else { return Ok(one_wins) };
                    game = outer;
                    one_wins
                }
            };
            game.award(one_wins);
        }
    }

    /// Starts the sub-game that the top cards of `parent` call for.
    fn open(&mut self, parent: &Decks) -> Result<Opened, Abandoned> {
        let cards = parent.sub_game(self.variant).expect("the top cards start a sub-game");
        let pack = cards[0].len() + cards[1].len();
        self.meter.charge(SUB_GAME_COST + pack / CARDS_PER_ROUND)?;
        Ok(if highest(cards[0]) > highest(cards[1]) {
            Opened::Decided(true)
        } else if pack <= small::MAX_CARDS {
            Opened::Decided(
                !self.bet_two_wins(cards)? && self.small.one_wins(cards, &mut self.meter)?,
            )
        } else {
            Opened::Large(Game::new(Decks::new(cards), self.variant, true))
        })
    }

    /// Whether to go on as if player 2, who holds its highest card, had won a small sub-game.
    fn bet_two_wins(&mut self, cards: [&[u16]; 2]) -> Result<bool, Abandoned> {
        let pack = cards[0].len() + cards[1].len();
        if !two_seldom_loses(pack) {
            return Ok(false);
        }
        if self.bet_after.take_if(|after| self.meter.rounds() >= *after).is_some()
            && std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1)
        {
            self.checker = Checker::start(self.small.clone(), self.meter.limit());
        }
        let Some(checker) = &mut self.checker else { return Ok(false) };
        self.meter.charge(checker.confirmed()?)?;
        Ok(checker.bet(cards))
    }
}

/// Whether a game of this size is long enough to hand over, and so seldom repeats that the holder of
/// the highest card is a safe bet. This is an observation; only the speed rests on it.
fn two_seldom_loses(pack: usize) -> bool {
    pack >= 32 && pack.is_multiple_of(4) || pack >= 48 && pack.is_multiple_of(2)
}

/// Why an attempt at a game has no outcome.
#[derive(Debug)]
enum Abandoned {
    /// The round limit was passed.
    Spent,
    /// It rests on a bet that could not be confirmed.
    BadBet,
}

impl From<Spent> for Abandoned {
    fn from(_: Spent) -> Self {
        Self::Spent
    }
}

impl From<Unconfirmed> for Abandoned {
    fn from(_: Unconfirmed) -> Self {
        Self::BadBet
    }
}

/// A sub-game that has just been dealt.
enum Opened {
    /// Whether player 1 wins it.
    Decided(bool),
    /// It has yet to be played.
    Large(Game),
}
