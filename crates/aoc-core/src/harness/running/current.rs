//! What this process is solving, where any of a solver's threads can see it.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::tail::Tail;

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

/// Where `debug!` writes while that is not standard error.
fn kept() -> MutexGuard<'static, Option<Tail>> {
    static KEPT: Mutex<Option<Tail>> = Mutex::new(None);
    KEPT.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn debug(words: std::fmt::Arguments<'_>) {
    let line = format!("{words}\n");
    match &mut *kept() {
        Some(tail) => tail.push(line.as_bytes()),
        None => eprint!("{line}"),
    }
}

/// Also returns the end of what `debug!` printed meanwhile.
pub fn keeping_debug<T>(work: impl FnOnce() -> T) -> (T, Option<String>) {
    *kept() = Some(Tail::default());
    (work(), kept().take().and_then(|tail| tail.shown()))
}

/// A thread cannot tell which job started it, so each job has the process to itself.
pub(super) fn solving(example: bool, debugging: bool, work: impl FnOnce()) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    IS_EXAMPLE.store(example, Relaxed);
    IS_DEBUGGING.store(debugging, Relaxed);
    work();
}
