//! Runs jobs, each in a process of the day's own.

mod bench;
mod process_group;
mod runner;
mod side_by_side;
mod worker;

pub use runner::{RunOptions, Runner, seconds};
pub use side_by_side::Run;
