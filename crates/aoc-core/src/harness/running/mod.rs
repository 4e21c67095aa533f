//! Runs and times one [`Job`] in this process, and gives a [`Report`] for each of its parts.

mod blame;
mod current;
mod execute;
mod heap;
mod hints;
mod job;
mod measure;
mod panics;
mod report;
mod solver;

pub use current::{is_debugging, is_example};
pub use heap::Heap;
pub use job::{Event, Job, Mode, Outcome, Setup};
pub use measure::{MIN_SAMPLES, Timing, duration};
pub use report::{Cause, Report, Status, exit_of};
pub use solver::{DayError, Show, Solvable, Solver, batch, hand_over};
