//! What this process is solving, where any of a solver's threads can see it.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

static IS_EXAMPLE: AtomicBool = AtomicBool::new(false);
/// It starts as true, because a process that runs no job is one of the day's own `#[test]`s.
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

pub fn debug(words: std::fmt::Arguments<'_>) {
    // Standard error has no buffer, so a line that is put together first takes a single write.
    let line = format!("{words}\n");
    eprint!("{line}");
}

/// Sets the flags while `work` runs. They are global, as a thread cannot tell which job started it.
/// So only one job runs at a time in a process.
pub(super) fn solving(example: bool, debugging: bool, work: impl FnOnce()) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    IS_EXAMPLE.store(example, Relaxed);
    IS_DEBUGGING.store(debugging, Relaxed);
    work();
}
