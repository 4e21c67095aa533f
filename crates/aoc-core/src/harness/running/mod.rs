//! Runs and times one [`Job`] in this process, and gives a [`Report`] for each of its parts.

mod execute;
mod guard;
mod job;
mod measure;
mod report;

pub use execute::Solver;
pub use job::{Event, Job, Mode};
pub use measure::{Timing, duration};
pub use report::{Cause, Cut, Report, Status, exit_of};
