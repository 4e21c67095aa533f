//! What this process is solving, where any of a solver's threads can see it.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{PoisonError, RwLock};

static IS_EXAMPLE: AtomicBool = AtomicBool::new(false);
/// A process that runs no job is a test of the day's own.
static IS_DEBUGGING: AtomicBool = AtomicBool::new(true);

/// Whether an example is being solved. It is false in a day's own `#[test]`s, which run no case.
#[inline]
pub fn is_example() -> bool {
    IS_EXAMPLE.load(Relaxed)
}

#[inline]
pub fn is_debugging() -> bool {
    IS_DEBUGGING.load(Relaxed)
}

/// A thread cannot tell which job started it. So an example has the process to itself, and only
/// other cases run side by side.
pub(super) fn solving(example: bool, debugging: bool, work: impl FnOnce()) {
    static TURN: RwLock<()> = RwLock::new(());
    let _alone = example.then(|| TURN.write().unwrap_or_else(PoisonError::into_inner));
    let _shared = (!example).then(|| TURN.read().unwrap_or_else(PoisonError::into_inner));
    IS_EXAMPLE.store(example, Relaxed);
    IS_DEBUGGING.store(debugging, Relaxed);
    work();
}
