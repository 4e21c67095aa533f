//! The choices that a caller of the solver has.

use aoc_core::Progress;

use crate::kernel::Kernel;

/// How to solve. None of this changes an answer.
#[derive(Clone, Debug)]
pub struct Options {
    /// The code that plays the rounds.
    pub kernel: Kernel,
    /// Give up after this many rounds' worth of work.
    ///
    /// Rounds that a shortcut skips are free, and other work, such as dealing a large sub-game,
    /// counts as the rounds that would take as long. So the count differs between kernels.
    pub max_rounds: u64,
    /// Receives that count so far, about once a million.
    pub progress: Progress,
}

impl Options {
    /// The default of [`max_rounds`](Self::max_rounds): some tens of seconds of work.
    pub const DEFAULT_MAX_ROUNDS: u64 = 5_000_000_000;
}

impl Default for Options {
    fn default() -> Self {
        Self {
            kernel: Kernel::default(),
            max_rounds: Self::DEFAULT_MAX_ROUNDS,
            progress: Progress::default(),
        }
    }
}
