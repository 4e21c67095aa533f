//! `--trace`: the plain rules, told turn by turn.

use aoc_core::{Result, Trace};
use itertools::Itertools;

use crate::error::Error;
use crate::fast;
use crate::game::DiracDice;
use crate::player::Player;
use crate::rules::{Multiverse, Practice, Turn, TurnWins, Wins};

/// The universes won on each turn of part 2, in the order of play.
///
/// They come from the plain rules while those are quick, as they are for the puzzle's own rules.
/// Past that, [`fast::wins_by_turn`] gives the same figures.
pub fn wins_by_turn(game: &DiracDice) -> Result<Vec<TurnWins>, Error> {
    let rules = game.rules();
    let positions = u64::from(rules.board).saturating_mul(rules.dirac_target);
    let longest_move = u64::from(rules.rolls) * u64::from(rules.dirac_sides);
    if positions <= 250 && longest_move <= 12 {
        Ok(Multiverse::new(game).collect())
    } else {
        fast::wins_by_turn(game)
    }
}

pub(crate) fn practice(game: &DiracDice, out: &mut Trace<'_>) -> Result<()> {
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

pub(crate) fn dirac(game: &DiracDice, out: &mut Trace<'_>) -> Result<()> {
    let turns = wins_by_turn(game)?;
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
