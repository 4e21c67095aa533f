//! Drives the real commands against a mock of the site on loopback.

#[path = "../../../../xtask/tests/support/copy.rs"]
mod copy;
mod doctor;
mod dry_run;
mod examples;
mod fetch;
mod leaderboard;
#[cfg(unix)]
mod links;
mod login;
mod manners;
mod mock;
mod pages;
mod read;
mod released;
#[cfg(unix)]
mod same_checks;
mod submit;
#[cfg(unix)]
mod terminal;
mod user;
#[cfg(unix)]
mod watch;
mod with_a_day;
