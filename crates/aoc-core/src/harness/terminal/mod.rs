//! All that is shown on the terminal.

pub mod console;
mod printer;
mod wording;

pub use printer::{Format, PATIENCE, Printer};
pub use wording::{LAST_STAR, announce_stand_in, explain, verdict};
