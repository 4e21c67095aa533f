//! Part 2 for the puzzle's board and die and a low target, in 32-bit lanes on the stack.
//!
//! This is the recurrence of [`big`](super::big) with its sizes known, so that the compiler keeps
//! a whole ring of squares in vector registers.

use crate::game::DiracDice;

const BOARD: usize = 10;
const SPLITS: u32 = 27;
const MAX_TARGET: usize = 24;
const LANES: usize = 4;
const BLOCKS: usize = MAX_TARGET / LANES;
/// Room for needs of 0 and less, so that any column can be read at any square's offset.
const WIDTH: usize = 12 + MAX_TARGET;

/// `[square - 1][column]`: the ways to score less than a need, modulo 2³². The last column's need
/// is the target, and each column before it needs one less.
type Ways = [[u32; WIDTH]; BOARD];

/// Both players' wins, or `None` if these rules need the general solver.
pub(super) fn wins(game: &DiracDice) -> Option<[u128; 2]> {
    let rules = game.rules();
    if (rules.board, rules.rolls, rules.dirac_sides) != (BOARD as u32, 3, 3)
        || rules.dirac_target > MAX_TARGET as u64
    {
        return None;
    }
    let target = rules.dirac_target as usize;
    let rows = game.starts().map(|square| square as usize - 1);

    let mut tables: [Ways; 2] = [[[0; WIDTH]; BOARD]; 2];
    let [mut before, mut after] = tables.each_mut();
    let mut row = [0; WIDTH];
    row[WIDTH - target..].fill(1);
    *before = [row; BOARD];
    // The blocks of columns, from the last, that hold anything but zeros in either table.
    let mut blocks = target.div_ceil(LANES);
    let mut short = [1u32; 2];
    let mut wins = [0u128; 2];
    while short[0] > 0 && short[1] > 0 {
        // A count grows at most 27-fold in a turn. While that bound fits, its residue is the count.
        let all = [short[0].checked_mul(SPLITS)?, short[1].checked_mul(SPLITS)?];
        turn(before, after, blocks);
        // A column draws only on those before it, so a first block of zeros stays so.
        let first = WIDTH - blocks * LANES..WIDTH - (blocks - 1) * LANES;
        if after.iter().all(|row| row[first.clone()] == [0; LANES]) {
            before.iter_mut().for_each(|row| row[first.clone()].fill(0));
            blocks -= 1;
        }
        std::mem::swap(&mut before, &mut after);
        let left = rows.map(|row| before[row][WIDTH - 1]);
        wins[0] += u128::from(u64::from(all[0] - left[0]) * u64::from(short[1]));
        wins[1] += u128::from(u64::from(all[1] - left[1]) * u64::from(left[0]));
        short = left;
    }
    Some(wins)
}

/// Fills the last `blocks × LANES` columns with one turn more. The compiler makes one vector loop
/// of this, provided that it stays a function: only as arguments are the tables known to be apart.
#[inline(never)]
fn turn(before: &Ways, after: &mut Ways, blocks: usize) {
    for column in WIDTH - blocks.min(BLOCKS) * LANES..WIDTH {
        let landed = ring(|row| before[row][column - row - 1]);
        let rolled = roll(roll(roll(landed)));
        for row in 0..BOARD {
            after[row][column] = rolled[row];
        }
    }
}

/// One roll: each square gathers from the three ahead of it.
#[inline(always)]
fn roll(ways: [u32; BOARD]) -> [u32; BOARD] {
    let ahead = |row: usize, face: usize| ways[(row + face) % BOARD];
    // Two neighbours share two of their three squares, so add those once.
    ring(|row| match row % 2 {
        0 => ahead(row, 2).wrapping_add(ahead(row, 3)).wrapping_add(ahead(row, 1)),
        _ => ahead(row, 1).wrapping_add(ahead(row, 2)).wrapping_add(ahead(row, 3)),
    })
}

/// `std::array::from_fn`, which is not reliably inlined.
#[inline(always)]
fn ring(value: impl Fn(usize) -> u32) -> [u32; BOARD] {
    let mut ring = [0; BOARD];
    for (row, slot) in ring.iter_mut().enumerate() {
        *slot = value(row);
    }
    ring
}
