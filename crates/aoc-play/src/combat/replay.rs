//! Plays the rounds of one game by the plain rules, within the limits of a request.

use std::time::{Duration, Instant};

use day22::rules::{Game, Next};
use day22::{Card, Player};

use super::winners;
use crate::place::Place;
use crate::refusal::Refusal;

/// A game remembers each of its positions, so this bounds memory.
const MAX_ROUNDS: u64 = 50_000;

const MAX_TIME: Duration = Duration::from_secs(3);

/// A round that has been played.
#[derive(Clone, Copy, Debug)]
pub struct Round {
    pub number: u64,
    /// The sizes of the decks before it.
    pub sizes: [usize; 2],
    pub cards: [Card; 2],
    pub winner: Player,
    pub by_sub_game: bool,
}

pub struct Replay {
    deadline: Instant,
}

impl Replay {
    pub fn begin() -> Self {
        Self { deadline: Instant::now() + MAX_TIME }
    }

    /// Plays on until `place` is the coming round, and returns the rounds on the way.
    pub fn until(&self, game: &mut Game, place: Place) -> Result<Vec<Round>, Refusal> {
        let mut rounds = Vec::new();
        while place.is_after(game.round()) {
            let Some(round) = self.decide(game)? else { break };
            game.finish_round(round.winner);
            rounds.push(round);
        }
        match place {
            Place::Number(0) => Err(Refusal::unplayable("there is no round 0: they count from 1")),
            Place::Number(wanted) if wanted != game.round() => Err(Refusal::unplayable(format!(
                "there is no round {wanted}: that game ends after round {}",
                game.round() - 1
            ))),
            _ => Ok(rounds),
        }
    }

    /// The coming round, unless the game is over.
    fn decide(&self, game: &Game) -> Result<Option<Round>, Refusal> {
        let Some(cards) = game.top_cards() else { return Ok(None) };
        let (winner, by_sub_game) = match game.next() {
            Next::Over(_) => return Ok(None),
            Next::HigherCard(winner) => (winner, false),
            Next::SubGame(sub_game) => (winners::of(decks(&sub_game))?, true),
        };
        if game.round() > MAX_ROUNDS {
            return Err(Refusal::too_large(format_args!("it has over {MAX_ROUNDS} rounds")));
        }
        if Instant::now() > self.deadline {
            let seconds = MAX_TIME.as_secs();
            return Err(Refusal::too_large(format_args!("it takes over {seconds} seconds")));
        }
        Ok(Some(Round { number: game.round(), sizes: sizes(game), cards, winner, by_sub_game }))
    }
}

pub fn decks(game: &Game) -> [Vec<Card>; 2] {
    Player::BOTH.map(|player| game.deck(player).cards().collect())
}

pub fn sizes(game: &Game) -> [usize; 2] {
    Player::BOTH.map(|player| game.deck(player).len())
}
