//! Turns a solver's panic into a message, so that the other part still runs.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    /// `Some` while this thread is inside `catch`.
    static MESSAGE: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    install_hook();
    MESSAGE.set(Some("panicked".into()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let message = MESSAGE.take();
    result.map_err(|_| message.unwrap_or_default())
}

fn install_hook() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let caught = MESSAGE.with_borrow_mut(|message| {
                message.as_mut().map(|text| *text = info.to_string().replacen('\n', " ", 1))
            });
            if caught.is_none() || std::env::var_os("RUST_BACKTRACE").is_some_and(|v| v != "0") {
                usual(info);
            }
        }));
    });
}
