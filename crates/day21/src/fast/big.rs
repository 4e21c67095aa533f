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
use crate::player::Square;

/// The widest digit for which `sides` digits and a carry still fit a word.
pub(super) fn digit_bits(sides: u32) -> u32 {
    63 - sides.ilog2()
}

/// `[(square - 1) * target + need - 1]`
type Plane = Vec<u64>;

pub(super) struct Ways {
    board: usize,
    target: usize,
    sides: usize,
    rolls: u32,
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
    pub(super) fn new(rules: &Rules) -> Self {
        let (board, target) = (rules.board as usize, rules.dirac_target as usize);
        Self {
            board,
            target,
            sides: rules.dirac_sides as usize,
            rolls: rules.rolls,
            digit_bits: digit_bits(rules.dirac_sides),
            planes: vec![vec![1; board * target]],
            first: 0,
            spare: vec![0; board * target],
            carries: vec![0; board * target],
            window: vec![0; target],
        }
    }

    /// Counts one turn more, and gives the ways to be short of the target from each start.
    pub(super) fn turn(&mut self, starts: &[Square]) -> Vec<BigUint> {
        self.land();
        (0..self.rolls).for_each(|_| self.roll());
        starts.iter().map(|&start| self.at_target(start)).collect()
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
        // A row is less than two laps on, so none needs a division.
        let live = |row: usize| {
            let start = if row < board { row } else { row - board } * target;
            start + first..start + target
        };
        let past_window = 1 + sides % board;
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
                let (leaving, entering) = (&plane[live(row + 1)], &plane[live(row + past_window)]);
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
        // Shifting a `BigUint` once for each digit would take quadratic time.
        let (mut words, mut pending, mut bits) = (Vec::new(), 0u128, 0);
        for plane in &self.planes {
            pending |= u128::from(plane[cell]) << bits;
            bits += self.digit_bits;
            while bits >= 32 {
                words.push(pending as u32);
                (pending, bits) = (pending >> 32, bits - 32);
            }
        }
        words.push(pending as u32);
        BigUint::new(words)
    }
}
