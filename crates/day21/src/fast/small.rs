//! Part 2 for the puzzle's board and die and a low target, in 32-bit lanes on the stack.
//!
//! This is the recurrence of [`big`](super::big) with its sizes known, so that the compiler keeps
//! a whole ring of squares in vector registers.

use std::array::from_fn;

use crate::DiracDice;

const BOARD: usize = 10;
const SPLITS: u32 = 27;
const MAX_TARGET: usize = 24;
const LANES: usize = 4;
/// Needs from `1 - PAD` up have a column, so that any block can be read at any square's offset.
const PAD: usize = BOARD + LANES;

type Lanes = [u32; LANES];
/// `[square - 1][need + PAD - 1]`: the ways to score less than `need`, modulo 2³².
type Ways = [[u32; PAD + MAX_TARGET]; BOARD];

/// Both players' wins, or `None` if these rules need the general solver.
pub(super) fn wins(game: &DiracDice) -> Option<[u128; 2]> {
    let rules = game.rules();
    if (rules.board, rules.rolls, rules.dirac_sides) != (BOARD as u32, 3, 3)
        || rules.dirac_target > MAX_TARGET as u64
    {
        return None;
    }
    let end = PAD + rules.dirac_target as usize;
    let rows = game.starts().map(|square| square as usize - 1);

    let mut ways: Ways = [from_fn(|column| u32::from(column >= PAD)); BOARD];
    let mut first = PAD;
    let mut short = [1u32; 2];
    let mut wins = [0u128; 2];
    while short[0] > 0 && short[1] > 0 {
        // A count grows at most 27-fold in a turn. While that bound fits, its residue is the count.
        let all = [short[0].checked_mul(SPLITS)?, short[1].checked_mul(SPLITS)?];
        first = turn(&mut ways, first, end);
        let after = rows.map(|row| ways[row][end - 1]);
        wins[0] += u128::from(u64::from(all[0] - after[0]) * u64::from(short[1]));
        wins[1] += u128::from(u64::from(all[1] - after[1]) * u64::from(after[0]));
        short = after;
    }
    Some(wins)
}

/// Adds a turn to columns `first..end`. All columns before `first` are zero and stay so; returns
/// the same bound for the next turn.
#[inline]
fn turn(ways: &mut Ways, first: usize, mut end: usize) -> usize {
    let mut live = end;
    // A block reads only lower columns and its own, so going down can work in place.
    while end > first.max(PAD) && end <= PAD + MAX_TARGET {
        let block = end - LANES;
        let landed: [Lanes; BOARD] =
            from_fn(|row| from_fn(|lane| ways[row][block - row - 1 + lane]));
        let rolled = roll(roll(roll(landed)));
        let mut any = [0; LANES];
        for (row, lanes) in ways.iter_mut().zip(rolled) {
            row[block..end].copy_from_slice(&lanes);
            any = from_fn(|lane| any[lane] | lanes[lane]);
        }
        if any != [0; LANES] {
            live = block;
        }
        end = block;
    }
    live
}

/// One roll: each square gathers from the three ahead of it.
#[inline(always)]
fn roll(ring: [Lanes; BOARD]) -> [Lanes; BOARD] {
    from_fn(|row| {
        let [a, b, c] = [1, 2, 3].map(|face| ring[(row + face) % BOARD]);
        from_fn(|lane| a[lane].wrapping_add(b[lane]).wrapping_add(c[lane]))
    })
}
