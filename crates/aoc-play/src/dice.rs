//! Dirac Dice for the page. Players are 1 and 2, and a count that may pass 2⁵³ is a string.

use std::collections::VecDeque;

use aoc_core::harness::cases::PuzzleId;
use day21::rules::{Pawn, Practice};
use day21::{DiracDice, Player, Rules, Square, TurnWins, Wins, fast};
use serde::{Deserialize, Serialize};

use crate::inputs::{self, Inputs};
use crate::place::{GamePlace, LOG_LENGTH};
use crate::refusal::Refusal;
use crate::workers::Client;

pub const PUZZLE: PuzzleId = PuzzleId { year: 2021, day: 21 };

const EXAMPLE: [Square; 2] = [4, 8];

/// [`Rules`] in JSON. A rule that is left out is the puzzle's.
#[derive(Deserialize, Serialize)]
#[serde(remote = "Rules", default = "Rules::default", deny_unknown_fields)]
struct RulesJson {
    board: u32,
    rolls: u32,
    practice_sides: u32,
    practice_target: u64,
    dirac_sides: u32,
    dirac_target: u64,
}

/// These limits bound the work of a request, and keep the board and the map readable.
fn within_limits(rules: Rules) -> Result<Rules, Refusal> {
    let limits = [
        ("board", rules.board.into(), 24),
        ("rolls", rules.rolls.into(), 6),
        ("practice-sides", rules.practice_sides.into(), 1000),
        ("practice-target", rules.practice_target, 100_000),
        ("dirac-sides", rules.dirac_sides.into(), 20),
        ("dirac-target", rules.dirac_target, 200),
    ];
    match limits.into_iter().find(|(_, value, limit)| value > limit) {
        Some((name, value, limit)) => {
            Err(Refusal::too_large(format_args!("{name} is {value}, and the limit is {limit}")))
        }
        None => Ok(rules),
    }
}

fn game(starts: Option<[Square; 2]>, rules: Rules) -> Result<DiracDice, Refusal> {
    DiracDice::new(starts.unwrap_or(EXAMPLE), within_limits(rules)?).map_err(Refusal::unplayable)
}

fn number(player: Player) -> u8 {
    player as u8 + 1
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StartsQuery {
    /// Without it, the user's own input is read.
    text: Option<String>,
    #[serde(default, with = "RulesJson")]
    rules: Rules,
}

#[derive(Serialize)]
pub struct Starts {
    starts: [Square; 2],
}

/// The starts that a puzzle input gives.
pub fn starts(query: StartsQuery, inputs: &Inputs) -> Result<Starts, Refusal> {
    let rules = within_limits(query.rules)?;
    let parse = |text: &str| DiracDice::from_text(text, rules);
    let game = match query.text {
        Some(text) => inputs::parse_pasted(&text, parse)?,
        None => inputs.parse_own(PUZZLE, parse)?,
    };
    Ok(Starts { starts: game.starts() })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PositionQuery {
    starts: Option<[Square; 2]>,
    #[serde(default, with = "RulesJson")]
    rules: Rules,
    /// The number of turns played.
    #[serde(default)]
    turn: GamePlace,
}

#[derive(Serialize)]
pub struct Position {
    starts: [Square; 2],
    #[serde(with = "RulesJson")]
    rules: Rules,
    turn: u64,
    /// The length of the whole game.
    turns: u64,
    pawns: [PawnJson; 2],
    /// The latest turns, oldest first.
    log: VecDeque<LoggedTurn>,
    /// Present after the last turn.
    result: Option<PracticeResult>,
}

#[derive(Serialize)]
struct PawnJson {
    square: Square,
    score: u64,
}

impl From<Pawn> for PawnJson {
    fn from(Pawn { square, score }: Pawn) -> Self {
        Self { square, score }
    }
}

#[derive(Serialize)]
struct LoggedTurn {
    turn: u64,
    player: u8,
    rolls: Vec<u32>,
    #[serde(flatten)]
    pawn: PawnJson,
}

#[derive(Serialize)]
struct PracticeResult {
    winner: u8,
    losing_score: u64,
    rolls: u128,
    answer: String,
}

/// The game of part 1 after some of its turns.
pub fn position(query: PositionQuery) -> Result<Position, Refusal> {
    let game = game(query.starts, query.rules)?;
    let mut practice = Practice::new(&game);
    let (mut turn, mut log) = (0, VecDeque::new());
    while query.turn.is_after(turn) {
        let Some(played) = practice.next() else { break };
        turn += 1;
        if log.len() == LOG_LENGTH {
            log.pop_front();
        }
        let (player, pawn) = (number(played.player), played.pawn.into());
        log.push_back(LoggedTurn { turn, player, rolls: played.rolls, pawn });
    }
    if let GamePlace::Number(wanted) = query.turn
        && wanted > turn
    {
        let message = format!("there is no turn {wanted}: this game ends with turn {turn}");
        return Err(Refusal::no_such_place(message, turn));
    }
    let result = practice.finish().map(|finish| PracticeResult {
        winner: number(finish.winner),
        losing_score: finish.losing_score(),
        rolls: finish.rolls,
        answer: finish.answer().to_string(),
    });
    let pawns = practice.pawns().map(PawnJson::from);
    let turns = turn + practice.count() as u64;
    Ok(Position { starts: game.starts(), rules: *game.rules(), turn, turns, pawns, log, result })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UniversesQuery {
    starts: Option<[Square; 2]>,
    #[serde(default, with = "RulesJson")]
    rules: Rules,
}

#[derive(Serialize)]
pub struct Universes {
    starts: [Square; 2],
    /// For each turn from the first, the universes that each player wins on it.
    by_turn: Vec<[String; 2]>,
    wins: [String; 2],
    answer: String,
    /// A row for each start of player 1, and in it an entry for each start of player 2.
    map: Vec<Vec<Odds>>,
}

#[derive(Serialize)]
struct Odds {
    /// Who wins more universes, by the exact counts. Nobody, in a tie.
    favoured: Option<u8>,
    /// Player 1's part of all universes, rounded down to six places.
    share: f64,
    /// Present if the favoured player wins every universe.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    always: bool,
}

impl From<&Wins> for Odds {
    fn from(wins: &Wins) -> Self {
        const SCALE: u32 = 1_000_000;
        let (one, two) = (wins.of(Player::One), wins.of(Player::Two));
        let share = u32::try_from(one * SCALE / (one + two)).unwrap_or(SCALE);
        let favoured = (one != two).then_some(if one > two { Player::One } else { Player::Two });
        let share = f64::from(share) / f64::from(SCALE);
        Self { favoured: favoured.map(number), share, always: one.min(two).bits() == 0 }
    }
}

/// The game of part 2, and how it goes from every other pair of starts.
pub fn universes(query: UniversesQuery, client: &Client) -> Result<Universes, Refusal> {
    let game = game(query.starts, query.rules)?;
    let turns = fast::wins_by_turn(&game).map_err(Refusal::unplayable)?;
    // The solver cannot be interrupted, but the map takes it longer than all that went before.
    client.still_waits()?;
    let won = |turn: Option<&TurnWins>| turn.map_or("0".into(), |turn| turn.universes.to_string());
    let by_turn = turns.chunks(2).map(|pair| [won(pair.first()), won(pair.get(1))]).collect();
    let wins: Wins = turns.into_iter().collect();

    let squares: Vec<Square> = (1..=game.rules().board).collect();
    let table = fast::wins_table(game.rules(), &squares).map_err(Refusal::unplayable)?;
    Ok(Universes {
        starts: game.starts(),
        by_turn,
        wins: [Player::One, Player::Two].map(|player| wins.of(player).to_string()),
        answer: wins.into_answer().to_string(),
        map: table.iter().map(|row| row.iter().map(Odds::from).collect()).collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_abandoned_request_gets_no_map() {
        let query = UniversesQuery { starts: None, rules: Rules::default() };
        let gone = Client::of(&Default::default());
        let refusal = universes(query, &gone).err().unwrap();
        assert_eq!(refusal.error, "the request was abandoned");
    }
}
