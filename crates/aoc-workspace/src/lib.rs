//! The user's workspace as a library, for xtask and aoc-site: its days, how to build and run them,
//! and how to write to its files. Like [`aoc_core::harness`], it may change in any release.

mod bench;
mod build;
pub mod calendar;
pub mod cargo;
mod day_ref;
pub mod files;
mod freshness;
pub mod progress;
pub mod records;
mod resolve;
mod runner;
pub mod secret;
pub mod store;
mod tree;
pub mod versioned;
mod worker;
mod workspace;

pub use aoc_core::harness::{Exit, Failure, Result, cannot, no_dangling_link, shown};
pub use build::Profile;
pub use day_ref::{DayArgs, DayCrate, DayRef};
pub use runner::{RunOptions, Runner, seconds};
pub use store::Lock;
pub use workspace::Workspace;
