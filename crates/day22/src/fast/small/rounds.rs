//! What the driver of a small game asks of a kernel.

use super::table::Table;

/// A kernel: a way to play the rounds that the higher card decides.
pub trait Rounds: Copy + Sync {
    /// Calls `work` in a function of its own, compiled for this kernel's instructions.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    /// Plays up to 8 rounds of a game that is not over; how many depends on the position alone.
    ///
    /// If `RECURSIVE`, it stops before a round that starts a sub-game, and returns whether it did.
    /// Otherwise it plays at least one round.
    fn step<const RECURSIVE: bool>(self, table: &mut Table) -> bool;
}
