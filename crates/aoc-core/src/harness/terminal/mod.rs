//! All that is shown on the terminal.

pub mod console;
mod json_line;
mod printer;
mod wording;

pub use json_line::JsonLine;
pub use printer::{Format, PATIENCE, Printer, show};
pub use wording::{advice, advice_on_guesses, answer_with_verdict, explain, note_skipped};
