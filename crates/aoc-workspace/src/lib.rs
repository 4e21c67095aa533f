//! The user's workspace as a library, for xtask and aoc-site: its days, how to build and run them,
//! and how to write to its files. Like [`aoc_core::harness`], it may change in any release.

pub mod calendar;
pub mod cargo;
mod day_ref;
pub mod records;
mod runner;
pub mod secret;
pub mod store;
pub mod versioned;
mod worker;
mod workspace;

pub use aoc_core::harness::{Exit, Failure, Result, cannot, shown};
pub use day_ref::{DayArgs, DayCrate, DayRef};
pub use runner::{RunOptions, Runner};
pub use workspace::Workspace;
