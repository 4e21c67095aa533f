//! Runs and times one [`Job`](super::planning::Job) in this process, and gives a [`Report`] for each of its parts.

mod blame;
mod current;
mod event;
mod execute;
mod heap;
mod measure;
mod panics;
mod report;
mod solver;
mod tail;

pub use current::{debug, is_debugging, is_example};
pub use event::{Cause, Ending, Event, Setup};
pub use execute::STACK_BYTES;
pub use heap::Heap;
pub use measure::{MIN_SAMPLES, Timing, duration};
pub use report::{Report, Verdict, exit_of};
pub use solver::{DayError, Show, Solvable, Solver, batch, deliver};
pub use tail::Tail;
