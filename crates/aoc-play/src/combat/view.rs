//! What the page gets back. Its size does not grow with the length of a game.

use day22::rules::{Ending, Game, Next};
use day22::{Card, Player};
use serde::Serialize;

use super::replay::{self, Played, Replay};
use crate::place::LOG_LENGTH;

/// A longer game is charted by every second round, or third, and so on.
const CHART_POINTS: usize = 600;

#[derive(Serialize)]
pub struct Position {
    /// The games that wait for this one, outermost first.
    parents: Vec<OpenGame>,
    #[serde(flatten)]
    game: OpenGame,
    /// The length of this game. Its end is the position before round `rounds + 1`.
    rounds: u64,
    /// The round to be played, except at the end.
    coming: Option<RoundJson>,
    /// The latest rounds of this game, oldest first.
    log: Vec<RoundJson>,
    /// The first later round of this game that opens a sub-game.
    next_sub_game: Option<u64>,
    chart: Vec<Point>,
    /// Present at the end of the outermost game, unless that is a simple one that never ends.
    result: Option<GameResult>,
}

impl Position {
    /// `game` stands between the rounds `past` and `future`, and `ended` after them all.
    pub fn new(
        parents: Vec<OpenGame>,
        game: OpenGame,
        past: &[Played],
        future: &[Played],
        ended: &Game,
        result: Option<GameResult>,
    ) -> Self {
        let later_sub_game = future.iter().skip(1).find(|round| round.by_sub_game);
        let latest = &past[past.len().saturating_sub(LOG_LENGTH)..];
        Self {
            parents,
            game,
            rounds: ended.round() - 1,
            coming: future.first().map(RoundJson::from),
            log: latest.iter().map(RoundJson::from).collect(),
            next_sub_game: later_sub_game.map(|round| round.number),
            chart: chart(&[past, future].concat(), ended),
            result,
        }
    }
}

/// A game before one of its rounds.
#[derive(Serialize)]
pub struct OpenGame {
    pub round: u64,
    decks: [Vec<Card>; 2],
    /// The decks of the sub-game, if this round opens one.
    sub_decks: Option<[Vec<Card>; 2]>,
    /// Present if the game is over.
    ending: Option<EndingJson>,
}

impl OpenGame {
    pub fn of(replay: &Replay) -> Self {
        let game = replay.game();
        let (sub_decks, ending) = match replay.next() {
            Next::HigherCard(_) => (None, None),
            Next::SubGame(sub_game) => (Some(replay::decks(&sub_game)), None),
            Next::Over(ending) => (None, Some(EndingJson::of(game, ending))),
        };
        Self { round: game.round(), decks: replay::decks(game), sub_decks, ending }
    }
}

#[derive(Serialize)]
struct EndingJson {
    /// Nobody wins a simple game that repeats.
    winner: Option<u8>,
    /// The earlier round that had the same decks.
    repeats: Option<u64>,
}

impl EndingJson {
    fn of(game: &Game, ending: Ending) -> Self {
        let repeats = match ending {
            Ending::Repeat { round } => Some(round),
            Ending::AllCards(_) => None,
        };
        Self { winner: game.outcome(ending).ok().map(|outcome| number(outcome.winner)), repeats }
    }
}

#[derive(Serialize)]
pub struct GameResult {
    winner: u8,
    answer: String,
}

/// The answer, for an outermost game that is over and has one.
pub fn result(replay: &Replay) -> Option<GameResult> {
    let Next::Over(ending) = replay.next() else { return None };
    let outcome = replay.game().outcome(ending).ok()?;
    Some(GameResult { winner: number(outcome.winner), answer: outcome.score.to_string() })
}

#[derive(Serialize)]
struct RoundJson {
    round: u64,
    cards: [Card; 2],
    winner: u8,
    by_sub_game: bool,
}

impl From<&Played> for RoundJson {
    fn from(round: &Played) -> Self {
        let Played { cards, by_sub_game, .. } = *round;
        Self { round: round.number, cards, winner: number(round.winner), by_sub_game }
    }
}

#[derive(Serialize)]
struct Point {
    round: u64,
    sizes: [usize; 2],
    /// How many rounds open a sub-game, from this one up to the next point.
    sub_games: usize,
}

fn chart(rounds: &[Played], ended: &Game) -> Vec<Point> {
    let point = |span: &[Played]| Point {
        round: span[0].number,
        sizes: span[0].sizes,
        sub_games: span.iter().filter(|round| round.by_sub_game).count(),
    };
    let end = Point { round: ended.round(), sizes: replay::sizes(ended), sub_games: 0 };
    rounds.chunks(rounds.len().div_ceil(CHART_POINTS).max(1)).map(point).chain([end]).collect()
}

fn number(player: Player) -> u8 {
    player as u8 + 1
}
