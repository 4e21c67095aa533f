//! Finds the days, and says which one a command is about.

pub mod calendar;
mod day_crate;
mod day_ref;
mod day_span;
mod dependencies;
mod resolve;
mod settings;
mod workspace;

pub use day_crate::DayCrate;
pub use day_ref::{DayArgs, DayRef};
pub use day_span::DaySpan;
pub use workspace::Workspace;
