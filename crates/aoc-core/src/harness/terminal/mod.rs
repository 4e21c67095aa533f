//! The terminal: the flags that a day's binary shares with xtask, and all that is shown.

mod args;
pub mod console;
mod printer;

pub use args::{SolveArgs, TraceArgs, given_cases, key_value};
pub use printer::{Format, PATIENCE, Printer, announce_stand_in, explain, verdict};
