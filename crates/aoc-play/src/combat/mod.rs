//! Crab Combat for the page.
//!
//! A real deal has over a million rounds, so nothing counts or keeps them all. A position is a
//! path instead: `[9, 2]` is round 2 of the sub-game that round 9 opens. Only the games on the path
//! are replayed. Of every other sub-game just the winner matters, and the fast solver knows that.

mod query;
mod replay;
mod view;
mod winners;

use day22::rules::{Game, Next};
use day22::{Deal, Variant};

pub use self::query::PUZZLE;
use self::query::Query;
use self::replay::{Budget, Played, Replay};
use self::view::{OpenGame, Position};
use crate::inputs::Inputs;
use crate::limit;
use crate::place::GamePlace;
use crate::refusal::Refusal;
use crate::workers::Client;

const MAX_SECONDS: u64 = 3;

/// The decks at the end of a path, with the course of the game that they belong to.
pub fn position(query: Query, inputs: &Inputs, client: &Client) -> Result<Position, Refusal> {
    let deal = query.deal.cards(inputs)?;
    follow(&query.path, &deal, query.variant, &Budget::begin(limit::seconds(MAX_SECONDS), client))
}

fn follow(
    path: &[GamePlace],
    deal: &Deal,
    variant: Variant,
    budget: &Budget,
) -> Result<Position, Refusal> {
    let (&place, outer) = path.split_last().unwrap_or((&GamePlace::Number(1), &[]));
    let mut replay = Replay::new(Game::new(deal, variant), variant);
    let mut parents = Vec::new();
    for &place in outer {
        reach(place, &mut replay, &parents, budget)?;
        let Next::SubGame(sub_game) = replay.next() else {
            let message = format!("round {} opens no sub-game", replay.game().round());
            return Err(stuck(message, &replay, &parents));
        };
        parents.push(OpenGame::of(&replay));
        replay = Replay::new(sub_game, variant);
    }
    let past = reach(place, &mut replay, &parents, budget)?;
    let open = OpenGame::of(&replay);
    let result = parents.is_empty().then(|| view::result(&replay)).flatten();
    let future = replay.until(GamePlace::End, budget)?;
    Ok(Position::new(parents, open, &past, &future, replay.game(), result))
}

/// The rounds on the way to a place, if the game has that place.
fn reach(
    place: GamePlace,
    replay: &mut Replay,
    parents: &[OpenGame],
    budget: &Budget,
) -> Result<Vec<Played>, Refusal> {
    let rounds = replay.until(place, budget)?;
    let reached = replay.game().round();
    let message = match place {
        GamePlace::Number(0) => "there is no round 0: they count from 1".into(),
        GamePlace::Number(wanted) if wanted != reached => {
            format!("there is no round {wanted}: that game ends after round {}", reached - 1)
        }
        _ => return Ok(rounds),
    };
    Err(stuck(message, replay, parents))
}

/// Refuses a path, and offers as much of it as could be followed.
fn stuck(message: String, replay: &Replay, parents: &[OpenGame]) -> Refusal {
    let followed = parents.iter().map(|parent| parent.round).chain([replay.game().round()]);
    Refusal::no_such_place(message, Vec::from_iter(followed))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::time::Duration;

    use serde_json::{Value, json};

    use super::*;

    /// A simple game that is too long for [`Game`] to remember.
    fn long_game(place: GamePlace, time: Duration, client: &Client) -> Result<Value, String> {
        let (deal, budget) = (Deal::shuffled(99, 1).unwrap(), Budget::begin(time, client));
        let position = follow(&[place], &deal, Variant::Plain, &budget);
        position.map(|position| json!(position)).map_err(|refusal| refusal.error)
    }

    #[test]
    fn a_long_simple_game_ends_at_its_first_repeat() {
        let waiting = Arc::new(());
        let at = |place| long_game(place, Duration::MAX, &Client::of(&waiting)).unwrap();
        let end = at(GamePlace::End);
        assert_eq!((&end["round"], &end["ending"]["repeats"]), (&json!(31_588), &json!(4388)));
        assert_eq!(at(GamePlace::Number(4388))["decks"], end["decks"]);
    }

    #[test]
    fn play_stops_when_the_time_is_up_or_the_client_has_gone() {
        let waiting = Arc::new(());
        let client = Client::of(&waiting);
        let refusal = |time| long_game(GamePlace::End, time, &client).unwrap_err();
        assert!(refusal(Duration::ZERO).contains("takes over 0 seconds"));
        drop(waiting);
        assert_eq!(refusal(Duration::MAX), "the request was abandoned");
    }
}
