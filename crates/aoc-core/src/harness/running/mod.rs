//! Runs and times one [`Job`] in this process, and gives a [`Report`] for each of its parts.

mod execute;
mod fault;
mod guard;
mod job;
mod measure;
mod report;
mod solver;

pub use job::{Event, Job, Known, Mode, Outcome};
pub use measure::{MIN_SAMPLES, Timing, duration};
pub use report::{Cause, Cut, Report, Status, exit_of};
pub use solver::{Day, Fault, Show, Solver, batch};
