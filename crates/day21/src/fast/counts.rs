//! Part 2 for one player alone: which table counts it, and how large that may grow.

use num_bigint::BigUint;

use super::big::{self, digit_bits};
use super::wide;
use crate::constants::Rules;
use crate::error::Error;
use crate::player::Square;
use crate::settings::DIRAC_TARGET;

/// Bounds on the word operations and on the words held, were every turn to score just 1.
const MAX_WORK: f64 = 3e10;
const MAX_WORDS: f64 = (64 << 20) as f64;

/// The highest `dirac_target` that these rules allow. Time grows with the cube of the target.
pub fn max_dirac_target(rules: &Rules) -> u64 {
    let (board, rolls) = (f64::from(rules.board.max(1)), f64::from(rules.rolls.max(1)));
    let sides = rules.dirac_sides.max(1);
    let digits_a_turn = rolls * f64::from(sides).log2() / f64::from(digit_bits(sides));
    let fits = |target: u64| {
        let (cells, digits) = (board * target as f64, digits_a_turn * target as f64);
        // Keeping and combining each turn's counts costs about as much as a few more squares.
        let work = (cells + 8.0 * target as f64) * rolls * target as f64 * (digits / 6.0 + 1.0);
        work <= MAX_WORK && cells * (digits + 3.0) <= MAX_WORDS
    };
    (0..32).rev().fold(0, |best, bit| if fits(best | 1 << bit) { best | 1 << bit } else { best })
}

/// For each start, the ways to be short of the target after 0, 1, 2, … turns, down to a final 0.
pub(super) fn short_of_target(
    rules: &Rules,
    starts: &[Square],
) -> Result<Vec<Vec<BigUint>>, Error> {
    let limit = max_dirac_target(rules);
    if rules.dirac_target > limit {
        let reason = format!("with this board, die and rolls, the limit is {limit}");
        return Err(DIRAC_TARGET.setting.refuse(rules.dirac_target, reason).into());
    }
    // For each need, a turn takes target² / 4 products in one table, or board × rolls sums.
    Ok(if rules.dirac_target.pow(2) <= 4 * u64::from(rules.board * rules.rolls) {
        let mut ways = wide::Ways::new(rules);
        until_all_arrive(starts, || ways.turn(starts))
    } else {
        let mut ways = big::Ways::new(rules);
        until_all_arrive(starts, || ways.turn(starts))
    })
}

fn until_all_arrive(
    starts: &[Square],
    mut turn: impl FnMut() -> Vec<BigUint>,
) -> Vec<Vec<BigUint>> {
    let mut short = vec![vec![BigUint::from(1u8)]; starts.len()];
    while short.iter().any(|counts| counts.last() != Some(&BigUint::ZERO)) {
        for (counts, count) in short.iter_mut().zip(turn()) {
            counts.push(count);
        }
    }
    short
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;

    #[test]
    fn both_tables_agree_whichever_would_be_chosen() {
        for (board, rolls, dirac_sides, dirac_target) in
            iproduct!([1, 2, 7, 30], [1, 3], [1, 2, 7, 31, 999_999_999], [1, 2, 9])
        {
            let rules = Rules { board, rolls, dirac_sides, dirac_target, ..Rules::default() };
            let starts = Vec::from_iter(1..=board);
            let (mut wide, mut big) = (wide::Ways::new(&rules), big::Ways::new(&rules));
            for _ in 0..dirac_target {
                assert_eq!(wide.turn(&starts), big.turn(&starts), "{rules:?}");
            }
        }
    }
}
