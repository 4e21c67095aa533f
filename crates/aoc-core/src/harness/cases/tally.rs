//! Stars and timings, as `progress.json` holds them. It has no answer, so it is committed and
//! reaches a fresh clone. `docs/your-repository.md` has the format.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::puzzle::{PuzzleId, last_day};
use super::record::Record;

/// Unknown fields are refused, since saving would drop them.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub version: u64,
    pub days: Vec<DayTally>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DayTally {
    pub year: u16,
    pub day: u8,
    pub stars: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub times: Option<Times>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Times {
    pub parse_ns: Option<u64>,
    pub part1_ns: Option<u64>,
    pub part2_ns: Option<u64>,
    /// A digest of the code that was timed.
    pub source: String,
    pub machine: String,
}

impl Default for Tally {
    fn default() -> Self {
        Self { version: Self::VERSION, days: Vec::new() }
    }
}

impl Tally {
    pub const VERSION: u64 = 1;

    pub fn path(root: &Path) -> PathBuf {
        root.join("progress.json")
    }

    /// A merge of two branches can leave several for one day.
    fn entries(&self, id: PuzzleId) -> impl Iterator<Item = &DayTally> {
        self.days.iter().filter(move |entry| (entry.year, entry.day) == (id.year, id.day))
    }

    pub fn times(&self, id: PuzzleId) -> Option<&Times> {
        self.entries(id).find_map(|entry| entry.times.as_ref())
    }

    /// How many answers are recorded for the user's own input, on this machine or on another.
    pub fn answered(&self, id: PuzzleId, root: &Path) -> usize {
        let record = Record::load(&Folder::of(id, root).record_path()).unwrap_or_default();
        let answers = id.parts().iter().filter_map(|&part| record.answer(part));
        let here = answers.filter(|answer| !answer.trim().is_empty()).count();
        self.entries(id).map(|entry| entry.stars).fold(here, usize::max).min(id.parts().len())
    }

    /// The stars to show. A year's last star has no answer: it comes with all the others.
    pub fn stars(&self, id: PuzzleId, root: &Path) -> usize {
        let mut year = (1..=last_day(id.year)).map(|day| PuzzleId { day, ..id });
        let is_whole = id.is_last() && year.all(|id| self.answered(id, root) == id.parts().len());
        self.answered(id, root) + usize::from(is_whole)
    }
}
