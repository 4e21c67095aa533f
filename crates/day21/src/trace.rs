//! `--trace`: both games, told turn by turn.

use aoc_core::{Part, Result, Trace};
use itertools::Itertools;

use crate::fast;
use crate::game::DiracDice;
use crate::player::Player;
use crate::rules::{Practice, Turn, TurnWins, Wins};

pub(crate) fn trace(game: &DiracDice, part: Part, out: &mut Trace<'_>) -> Result<()> {
    match part {
        Part::One => practice(game, out),
        Part::Two => dirac(game, out),
    }
}

fn practice(game: &DiracDice, out: &mut Trace<'_>) -> Result<()> {
    let [one, two] = game.starts();
    writeln!(out, "Part 1: the practice die, from squares {one} and {two}")?;
    let mut practice = Practice::new(game);
    for (number, Turn { player, rolls, pawn }) in (1u64..).zip(&mut practice) {
        let (rolls, square, score) = (rolls.iter().format("+"), pawn.square, pawn.score);
        writeln!(
            out,
            "Turn {number}: player {player} rolls {rolls}, lands on {square}, score {score}"
        )?;
    }
    if let Some(finish) = practice.finish() {
        let (score, rolls) = (finish.losing_score(), finish.rolls);
        writeln!(out, "Player {} wins", finish.winner)?;
        writeln!(out, "Answer: losing score {score} × {rolls} rolls = {}", finish.answer())?;
    }
    Ok(())
}

fn dirac(game: &DiracDice, out: &mut Trace<'_>) -> Result<()> {
    let turns = fast::wins_by_turn(game)?;
    let [one, two] = game.starts();
    writeln!(out, "Part 2: the Dirac die, from squares {one} and {two}")?;
    for TurnWins { player, turn, universes } in &turns {
        writeln!(out, "Turn {turn} of player {player}: {universes} universes won")?;
    }
    let wins: Wins = turns.into_iter().collect();
    for player in [Player::One, Player::Two] {
        writeln!(out, "Player {player} wins {} universes in all", wins.of(player))?;
    }
    Ok(writeln!(out, "Answer: the larger count = {}", wins.into_answer())?)
}
