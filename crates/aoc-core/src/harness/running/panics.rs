//! Turns a solver's panic into a message, so that the other part still runs.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    /// `Some` while this thread is inside `catch`.
    static MESSAGE: RefCell<Option<String>> = const { RefCell::new(None) };
    static SPARES_TODO: Cell<bool> = const { Cell::new(false) };
}

/// The error is the panic's message, or `None` for a `todo!()` that is spared.
pub fn catch<T>(spares_todo: bool, work: impl FnOnce() -> T) -> Result<T, Option<String>> {
    install_hook();
    MESSAGE.set(Some("panicked".into()));
    SPARES_TODO.set(spares_todo);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let message = MESSAGE.take();
    result.map_err(|_| message)
}

fn install_hook() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let text = info.to_string().replacen('\n', " ", 1);
            let is_caught = MESSAGE.take().is_some();
            // The standard library marks a `todo!()` by these words alone.
            let is_todo = info.to_string().contains(":\nnot yet implemented");
            if is_caught && is_todo && SPARES_TODO.get() {
                return eprintln!("{}", text.trim_start_matches("panicked at "));
            }
            MESSAGE.set(is_caught.then_some(text));
            if !is_caught || std::env::var_os("RUST_BACKTRACE").is_some_and(|v| v != "0") {
                usual(info);
            }
        }));
    });
}
