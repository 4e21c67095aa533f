//! Drives the real `cargo xtask` in temporary copies of the workspace.

mod bench;
mod broken_days;
#[path = "../support/copy.rs"]
mod copy;
mod new_day;
mod released;
mod run;
mod sandbox;
mod trace;
// Elsewhere, killing cargo would leave the watch that it started running.
#[cfg(unix)]
mod watch;
