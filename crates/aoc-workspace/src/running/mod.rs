//! Runs jobs, each in a process of the day's own.

mod bench;
mod process_group;
mod runner;
mod side_by_side;
mod worker;

pub use process_group::ProcessGroup;
pub use runner::{Printing, RunOptions, Runner, seconds};
pub use side_by_side::side_by_side;
pub use worker::solver_command;
