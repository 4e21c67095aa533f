//! Turns a solver's panic into a message, so that the other part still runs.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, Once, PoisonError};

/// The message and location of the latest panic on any thread. When rayon passes a panic on to its
/// caller, the location is lost.
static LATEST: Mutex<Option<String>> = Mutex::new(None);

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// The error is the panic's message, or `None` for a `todo!()`.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Option<String>> {
    install_hook();
    IS_CATCHING.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(false);
    let latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner).take();
    let text = latest.unwrap_or_else(|| "panicked".into());
    result.map_err(|_| (!is_todo(&text)).then(|| text.replacen('\n', " ", 1)))
}

/// The standard library marks a `todo!()` by these words alone.
fn is_todo(text: &str) -> bool {
    text.contains(":\nnot yet implemented")
}

fn install_hook() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let text = info.to_string();
            if is_todo(&text) {
                eprintln!("{}", text.trim_start_matches("panicked at ").replacen('\n', " ", 1));
            } else if !IS_CATCHING.get() || std::env::var("RUST_BACKTRACE").is_ok_and(|v| v != "0")
            {
                usual(info);
            }
            *LATEST.lock().unwrap_or_else(PoisonError::into_inner) = Some(text);
        }));
    });
}
