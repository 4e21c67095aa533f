//! Part 2 where the board is far wider than the target, or a turn has many rolls.
//!
//! This is the recurrence of [`big`](super::big), a whole turn at a time. A pawn that lands on a
//! square as high as the target has arrived, so only the squares below it need rows.

use num_bigint::BigUint;

use crate::constants::Rules;
use crate::player::Square;

pub(super) struct Ways {
    target: usize,
    /// `[steps]`: the ways for a turn to move a pawn that far, modulo the board.
    moves: Vec<BigUint>,
    /// `[square - 1][need - 1]`, for each need that can be left after scoring that square.
    rows: Vec<Vec<BigUint>>,
}

impl Ways {
    /// In no turns there is one way to score nothing, which is short of any need.
    pub(super) fn new(rules: &Rules) -> Self {
        let target = rules.dirac_target as usize;
        let squares = (1..target).take(rules.board as usize);
        let rows = squares.map(|square| vec![BigUint::from(1u8); target - square]).collect();
        Self { target, moves: moves(rules), rows }
    }

    /// Counts one turn more, and gives the ways to be short of the target from each start.
    pub(super) fn turn(&mut self, starts: &[Square]) -> Vec<BigUint> {
        let short =
            starts.iter().map(|&start| self.one_more(start as usize, self.target)).collect();
        let row =
            |square| (1..=self.target - square).map(|need| self.one_more(square, need)).collect();
        self.rows = (1..=self.rows.len()).map(row).collect();
        short
    }

    /// The ways to score less than `need` from `square`, in one turn more than the rows count.
    fn one_more(&self, square: usize, need: usize) -> BigUint {
        let board = self.moves.len();
        let mut sum = BigUint::ZERO;
        for (landed, row) in (1..need).zip(&self.rows) {
            let steps = if landed < square { board + landed - square } else { landed - square };
            if self.moves[steps] != BigUint::ZERO {
                sum += &self.moves[steps] * &row[need - landed - 1];
            }
        }
        sum
    }
}

/// Each roll sums the `sides` counts behind each distance, by a sliding window.
fn moves(rules: &Rules) -> Vec<BigUint> {
    let board = rules.board as usize;
    let (laps, rest) =
        (rules.dirac_sides / rules.board, (rules.dirac_sides % rules.board) as usize);
    let mut moves = vec![BigUint::ZERO; board];
    let mut next = moves.clone();
    moves[0] = BigUint::from(1u8);
    for _ in 0..rules.rolls {
        let mut window =
            moves.iter().sum::<BigUint>() * laps + moves[board - rest..].iter().sum::<BigUint>();
        for (steps, count) in next.iter_mut().enumerate() {
            count.clone_from(&window);
            window += &moves[steps];
            window -= &moves[(steps + board - rest) % board];
        }
        std::mem::swap(&mut moves, &mut next);
    }
    moves
}
