//! Why a game has no answer.

use crate::kernel::Kernel;

/// The most cards, over all past positions of its open games, that the plain rules keep.
pub const MAX_REMEMBERED_CARDS: usize = 1 << 25;

/// Why a game has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game of part 1 comes back to an earlier position.
    #[error("the game never ends: it comes back to an earlier position, so there is no answer")]
    Endless,
    /// The work passed this limit, which is [`max_rounds`](crate::fast::Options::max_rounds).
    #[error("gave up at the limit on work, max-rounds={0}; raise it with --set max-rounds=N")]
    TooManyRounds(u64),
    /// The plain rules would need too much memory for the positions that they have seen.
    #[error(
        "the game is too long for the plain rules, which remember at most {} cards of past positions",
        MAX_REMEMBERED_CARDS
    )]
    TooManyPositions,
    /// The processor lacks the instructions of the kernel that was asked for.
    #[error("this processor cannot run the {0} kernel; it can run auto, portable, plain")]
    KernelUnavailable(Kernel),
}
