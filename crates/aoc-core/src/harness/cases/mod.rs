//! Inputs, what is recorded about them, and which of them a command runs. `docs/cases.md` has the
//! formats.

mod case;
mod folder;
mod puzzle;
mod record;

pub use case::{Case, Kind};
pub use folder::Folder;
pub use puzzle::{DayInfo, PuzzleId, YEARS, last_day};
pub use record::{Record, document, same_answer};
