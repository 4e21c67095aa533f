//! Plays the rounds of one game by the plain rules, within the limits of a request.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use day22::rules::{Deck, Ending, Game, Next};
use day22::{Card, Player, Variant};

use super::winners;
use crate::place::GamePlace;
use crate::refusal::Refusal;
use crate::workers::Client;

/// A game remembers each of its positions, so this bounds memory.
const MAX_ROUNDS: u64 = 50_000;

/// A round that has been played.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub number: u64,
    /// The sizes of the decks before it.
    pub sizes: [usize; 2],
    pub cards: [Card; 2],
    pub winner: Player,
    pub by_sub_game: bool,
}

/// What ends the work on a request early: the time, or a client that has gone.
pub struct Budget<'a> {
    began: Instant,
    time: Duration,
    client: &'a Client,
}

impl<'a> Budget<'a> {
    pub fn begin(time: Duration, client: &'a Client) -> Self {
        Self { began: Instant::now(), time, client }
    }

    fn check(&self) -> Result<(), Refusal> {
        if self.began.elapsed() > self.time {
            let seconds = self.time.as_secs();
            return Err(Refusal::too_large(format_args!("it takes over {seconds} seconds")));
        }
        self.client.still_waits()
    }
}

/// A game that ends at its first repeat.
pub struct Replay {
    game: Game,
    /// The round of each position of a simple game. [`Game`] forgets most of those, and so notices a
    /// repeat late. It keeps all that a recursive game has.
    seen: Option<HashMap<[Deck; 2], u64>>,
}

impl Replay {
    pub fn new(game: Game, variant: Variant) -> Self {
        Self { game, seen: (variant == Variant::Plain).then(HashMap::new) }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the game is over and, if not, what decides the coming round.
    pub fn next(&self) -> Next {
        match self.seen.as_ref().and_then(|seen| seen.get(&position(&self.game))) {
            Some(&round) => Next::Over(Ending::Repeat { round }),
            None => self.game.next(),
        }
    }

    /// Plays on until `place` is the coming round or the game is over, and returns those rounds.
    pub fn until(&mut self, place: GamePlace, budget: &Budget) -> Result<Vec<Played>, Refusal> {
        let mut rounds = Vec::new();
        while place.is_after(self.game.round()) {
            budget.check()?;
            let Some(round) = self.decide()? else { break };
            if let Some(seen) = &mut self.seen {
                seen.insert(position(&self.game), round.number);
            }
            self.game.finish_round(round.winner);
            rounds.push(round);
        }
        Ok(rounds)
    }

    /// The coming round, unless the game is over.
    fn decide(&self) -> Result<Option<Played>, Refusal> {
        let game = &self.game;
        let Some(cards) = game.top_cards() else { return Ok(None) };
        let (winner, by_sub_game) = match self.next() {
            Next::Over(_) => return Ok(None),
            Next::HigherCard(winner) => (winner, false),
            Next::SubGame(sub_game) => (winners::of(decks(&sub_game))?, true),
        };
        if game.round() > MAX_ROUNDS {
            return Err(Refusal::too_large(format_args!("it has over {MAX_ROUNDS} rounds")));
        }
        Ok(Some(Played { number: game.round(), sizes: sizes(game), cards, winner, by_sub_game }))
    }
}

fn position(game: &Game) -> [Deck; 2] {
    Player::BOTH.map(|player| game.deck(player).clone())
}

pub fn decks(game: &Game) -> [Vec<Card>; 2] {
    Player::BOTH.map(|player| game.deck(player).cards().collect())
}

pub fn sizes(game: &Game) -> [usize; 2] {
    Player::BOTH.map(|player| game.deck(player).len())
}
