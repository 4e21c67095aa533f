//! The kernel for every processor: safe code, with no branch on who wins a round.

use super::rounds::Rounds;
use super::table::Table;

/// The portable kernel.
#[derive(Clone, Copy)]
pub struct Portable;

impl Rounds for Portable {
    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn step<const RECURSIVE: bool>(self, table: &mut Table) -> bool {
        let [a, b] = table.tops();
        if RECURSIVE && starts_sub_game([a.into(), b.into()], table.lens()) {
            return true;
        }
        table.award([a, b], a > b);
        false
    }
}

/// Whether `a < lens[0] && b < lens[1]`. Either half alone is a toss-up, and the compiler would
/// branch on each; the sign bits make it one branch that is seldom taken.
#[inline(always)]
fn starts_sub_game([a, b]: [usize; 2], lens: [usize; 2]) -> bool {
    (a.wrapping_sub(lens[0]) & b.wrapping_sub(lens[1])).cast_signed() < 0
}
