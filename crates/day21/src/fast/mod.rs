//! The solvers behind the answers. `docs/dirac-dice.md` proves each shortcut.

mod big;
mod counts;
mod periods;
mod small;
mod wide;

use num_bigint::BigUint;

pub use counts::max_dirac_target;
pub use periods::practice;

use crate::constants::Rules;
use crate::error::Error;
use crate::game::DiracDice;
use crate::player::{Player, Square};
use crate::rules::{TurnWins, Wins};

/// The universes that each player wins in part 2.
pub fn wins(game: &DiracDice) -> Result<Wins, Error> {
    match small::wins(game) {
        Some(counts) => Ok(Wins(counts.map(BigUint::from))),
        None => Ok(wins_by_turn(game)?.into_iter().collect()),
    }
}

/// The universes won on each turn of part 2, in the order of play.
pub fn wins_by_turn(game: &DiracDice) -> Result<Vec<TurnWins>, Error> {
    let short = counts::short_of_target(game.rules(), &game.starts())?;
    Ok(combine(game.rules(), [&short[0], &short[1]]))
}

/// The wins for every pair of these starts, counted once for all of them. Entry `[i][j]` is the
/// game in which player 1 starts on `starts[i]` and player 2 on `starts[j]`.
pub fn wins_table(rules: &Rules, starts: &[Square]) -> Result<Vec<Vec<Wins>>, Error> {
    rules.check()?;
    for &start in starts {
        rules.check_square(start)?;
    }
    let short = counts::short_of_target(rules, starts)?;
    let row = |one: &Vec<BigUint>| -> Vec<Wins> {
        short.iter().map(|two| combine(rules, [one, two]).into_iter().collect()).collect()
    };
    Ok(short.iter().map(row).collect())
}

/// `short[p][t]` is the number of ways that player `p`, alone, is short of the target after `t`
/// turns; each list ends in 0. A player wins a universe by arriving while the other is short.
fn combine(rules: &Rules, short: [&[BigUint]; 2]) -> Vec<TurnWins> {
    let splits = BigUint::from(rules.dirac_sides).pow(rules.rolls);
    let mut turns = Vec::new();
    for turn in 1.. {
        for (player, others_turns) in [(Player::One, turn - 1), (Player::Two, turn)] {
            let (own, other) = (short[player as usize], short[player.other() as usize]);
            let arrivals = &own[turn - 1] * &splits - &own[turn];
            let universes = arrivals * &other[others_turns];
            turns.push(TurnWins { player, turn: turn as u64, universes });
            if own[turn] == BigUint::ZERO {
                return turns;
            }
        }
    }
    turns
}
