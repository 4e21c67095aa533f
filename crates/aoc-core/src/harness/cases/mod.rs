//! Inputs, and what is recorded about them. `docs/cases.md` has the formats.

mod answer;
mod case;
mod folder;
mod fonts;
mod puzzle;
mod record;
mod tally;

pub use answer::{is_picture, letters, same_answer};
pub use case::{Case, Kind, short_name};
pub use folder::Folder;
pub use puzzle::{DayInfo, LAST_STAR, PuzzleId, YEARS, last_day};
pub use record::{Record, RecordFile, key_value};
pub use tally::{DayTally, Tally, Times, has_star};
