//! Finds the days, and says which one a command is about.

pub mod calendar;
mod day_ref;
mod resolve;
mod workspace;

pub use day_ref::{DayArgs, DayCrate, DayRef};
pub use workspace::Workspace;
