//! Runs jobs, each in a process of the day's own.

mod bench;
mod process_group;
mod runner;
mod worker;

pub use runner::{RunOptions, Runner, seconds};
