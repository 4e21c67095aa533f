//! Part 2 at any size.
//!
//! Let `ways(t, square, need)` be the ways that a pawn on `square` scores less than `need` in `t`
//! turns. It is the sum, over the rolls of the first turn, of `ways(t - 1, landed, need - landed)`.
//! Counting backwards like this serves every start at once.
//!
//! The counts are big integers, but a table of `BigUint`s would spend its time on allocation and
//! on short carry chains. Here the table is a list of planes, one for each digit, so that all
//! work is long runs of word additions.

use itertools::izip;
use num_bigint::BigUint;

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
    let mut ways = Ways::new(rules);
    let mut short = vec![vec![BigUint::from(1u8)]; starts.len()];
    while short.iter().any(|counts| counts.last() != Some(&BigUint::ZERO)) {
        ways.land();
        (0..rules.rolls).for_each(|_| ways.roll());
        for (counts, &start) in short.iter_mut().zip(starts) {
            counts.push(ways.at_target(start));
        }
    }
    Ok(short)
}

/// The widest digit for which `sides` digits and a carry still fit a word.
fn digit_bits(sides: u32) -> u32 {
    63 - sides.ilog2()
}

/// `[(square - 1) * target + need - 1]`
type Plane = Vec<u64>;

struct Ways {
    board: usize,
    target: usize,
    sides: usize,
    digit_bits: u32,
    /// Least significant digit first.
    planes: Vec<Plane>,
    /// The counts in columns before this one are zero, and their cells are no longer read.
    first: usize,
    spare: Plane,
    /// All zero between rolls.
    carries: Plane,
    window: Vec<u64>,
}

impl Ways {
    /// In no turns there is one way to score nothing, which is short of any need.
    fn new(rules: &Rules) -> Self {
        let (board, target) = (rules.board as usize, rules.dirac_target as usize);
        Self {
            board,
            target,
            sides: rules.dirac_sides as usize,
            digit_bits: digit_bits(rules.dirac_sides),
            planes: vec![vec![1; board * target]],
            first: 0,
            spare: vec![0; board * target],
            carries: vec![0; board * target],
            window: vec![0; target],
        }
    }

    /// Landing on a square scores it, so its row moves along by that much.
    fn land(&mut self) {
        let (first, target) = (self.first, self.target);
        for plane in &mut self.planes {
            for (square, row) in (1..).zip(plane.chunks_exact_mut(target)) {
                let live = &mut row[first..];
                let shift = live.len().min(square);
                live.copy_within(..live.len() - shift, shift);
                live[..shift].fill(0);
            }
        }
        let is_dead = |column: usize| {
            self.planes.iter().all(|plane| plane[column..].iter().step_by(target).all(|&d| d == 0))
        };
        self.first = (first..target - 1).find(|&column| !is_dead(column)).unwrap_or(target - 1);
    }

    /// One roll: each square gathers from the `sides` squares ahead of it, by a sliding window.
    ///
    /// No sum here overflows (see [`digit_bits`]); wrapping operations only let the loops vectorise.
    fn roll(&mut self) {
        let Self { board, target, sides, digit_bits, first, .. } = *self;
        let live = |row: usize| (row % board) * target + first..(row % board + 1) * target;
        let mask = (1 << digit_bits) - 1;
        let window = &mut self.window[first..];

        let mut digit = 0;
        while let Some(plane) = self.planes.get_mut(digit) {
            window.fill(0);
            for ahead in 1..=sides.min(board) {
                let laps = ((sides - ahead) / board + 1) as u64;
                for (sum, count) in window.iter_mut().zip(&plane[live(ahead)]) {
                    *sum = sum.wrapping_add(count.wrapping_mul(laps));
                }
            }
            let mut carried = 0;
            for row in 0..board {
                let (leaving, entering) = (&plane[live(row + 1)], &plane[live(row + 1 + sides)]);
                let (out, carries) = (&mut self.spare[live(row)], &mut self.carries[live(row)]);
                for (sum, out, carry, leaving, entering) in
                    izip!(&mut *window, out, carries, leaving, entering)
                {
                    let total = sum.wrapping_add(*carry);
                    (*out, *carry) = (total & mask, total.wrapping_shr(digit_bits));
                    carried |= *carry;
                    *sum = sum.wrapping_sub(*leaving).wrapping_add(*entering);
                }
            }
            std::mem::swap(plane, &mut self.spare);
            digit += 1;
            if carried != 0 && digit == self.planes.len() {
                self.planes.push(vec![0; board * target]);
            }
        }
    }

    fn at_target(&self, start: Square) -> BigUint {
        let cell = start as usize * self.target - 1;
        let digits = self.planes.iter().rev().map(|plane| plane[cell]);
        digits.fold(BigUint::ZERO, |count, digit| (count << self.digit_bits) + digit)
    }
}
