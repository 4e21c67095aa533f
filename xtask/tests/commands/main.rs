//! Drives the real `cargo xtask` in temporary copies of the workspace.

mod bench;
mod broken_days;
mod by_hand;
mod case_tests;
mod check;
mod choosing;
#[path = "../support/copy.rs"]
mod copy;
mod examples;
mod fresh;
mod functions;
mod import;
mod inference;
mod init;
#[cfg(unix)]
mod links;
mod manual;
mod neighbours;
mod new_day;
mod old_crate;
mod printing;
mod readme;
mod recipes;
mod released;
mod run;
mod sandbox;
mod several_days;
mod trace;
mod variants;
mod watch;
mod windows_build;
mod year;
