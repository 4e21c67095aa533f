//! Crab Combat for the page.
//!
//! A real deal has over a million rounds, so nothing counts or keeps them all. A position is a
//! path instead: `[9, 2]` is round 2 of the sub-game that round 9 opens. Only the games on the path
//! are replayed. Of every other sub-game just the winner matters, and the fast solver knows that.

mod query;
mod replay;
mod view;
mod winners;

use aoc_core::harness::cases::PuzzleId;
use day22::rules::{Game, Next};

use self::query::Query;
use self::replay::Replay;
use self::view::{OpenGame, Position};
use crate::inputs::Inputs;
use crate::place::Place;
use crate::refusal::Refusal;

pub const PUZZLE: PuzzleId = PuzzleId { year: 2020, day: 22 };

/// The decks at the end of a path, with the course of the game that they belong to.
pub fn position(query: Query, inputs: &Inputs) -> Result<Position, Refusal> {
    let (&place, outer) = query.path.split_last().unwrap_or((&Place::Number(1), &[]));
    let replay = Replay::begin();
    let mut game = Game::new(&query.deal.cards(inputs)?, query.variant);
    let mut parents = Vec::new();
    for &place in outer {
        replay.until(&mut game, place)?;
        let Next::SubGame(sub_game) = game.next() else {
            let message = format!("round {} opens no sub-game", game.round());
            return Err(Refusal::unplayable(message));
        };
        parents.push(OpenGame::of(&game));
        game = sub_game;
    }
    let past = replay.until(&mut game, place)?;
    let open = OpenGame::of(&game);
    let result = parents.is_empty().then(|| view::result(&game)).flatten();
    let future = replay.until(&mut game, Place::End)?;
    Ok(Position::new(parents, open, &past, &future, &game, result))
}
