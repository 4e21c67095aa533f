//! Runs and times one [`Job`] in this process, and gives a [`Report`] for each of its parts.

mod blame;
mod execute;
mod job;
mod measure;
mod panics;
mod report;
mod solver;

pub use job::{Event, Job, Mode, Outcome, Setup};
pub use measure::{MIN_SAMPLES, Timing, duration};
pub use report::{Cause, Report, Status, exit_of};
pub use solver::{DayError, Show, Solvable, Solver, batch, hand_over};
