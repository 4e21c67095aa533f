//! All that is shown on the terminal.

mod choice;
pub mod console;
mod printer;
mod wording;

pub use choice::Choice;
pub use printer::{Format, PATIENCE, Printer};
pub use wording::{LAST_STAR, explain, row, verdict};
