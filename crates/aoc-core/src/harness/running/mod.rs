//! Runs and times one [`Job`] in this process, and gives a [`Report`] for each of its parts.

mod blame;
mod current;
mod execute;
mod heap;
mod job;
mod measure;
mod panics;
mod report;
mod solver;
mod tail;

pub use current::{debug, is_debugging, is_example};
pub use execute::STACK_BYTES;
pub use heap::Heap;
pub use job::{Ending, Event, Job, Mode, Setup};
pub use measure::{MIN_SAMPLES, Timing, duration};
pub use report::{Cause, Report, Skip, Status, exit_of};
pub use solver::{DayError, Show, Solvable, Solver, batch, deliver};
pub use tail::Tail;
