//! Drives the real commands against a mock of the site on loopback.

#[path = "../../../../xtask/tests/support/copy.rs"]
mod copy;
mod doctor;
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
mod standing;
mod submit;
mod user;
#[cfg(unix)]
mod watch;
mod with_a_day;
