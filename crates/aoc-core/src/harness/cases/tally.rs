//! Stars and timings, as `progress.json` holds them. That file has no answers, so users commit it,
//! and a fresh clone knows their stars. `docs/reference.md` has the format.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::puzzle::{PuzzleId, last_day};
use super::record::Record;
use crate::Part;
use crate::harness::{Failure, Result, disk, json, shown};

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
    /// A checksum of the code that was timed.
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

    /// The day's entries. A git merge can leave more than one.
    fn entries(&self, id: PuzzleId) -> impl Iterator<Item = &DayTally> {
        self.days.iter().filter(move |entry| (entry.year, entry.day) == (id.year, id.day))
    }

    pub fn times(&self, id: PuzzleId) -> Option<&Times> {
        self.entries(id).find_map(|entry| entry.times.as_ref())
    }

    /// How many answers are recorded for the user's own input, on this machine or on another. Part 2
    /// counts only after part 1, which unlocks it.
    pub fn answered(&self, id: PuzzleId, root: &Path) -> usize {
        let folder = Folder::of(id, root);
        let here = id.parts().iter().take_while(|&&part| is_answered(&folder, part)).count();
        self.entries(id).map(|entry| entry.stars).fold(here, usize::max).min(id.parts().len())
    }

    /// The stars to show. A year's last star has no answer: it comes with all the others.
    pub fn stars(&self, id: PuzzleId, root: &Path) -> usize {
        let mut year = (1..=last_day(id.year)).map(|day| PuzzleId { day, ..id });
        let is_whole = id.is_last() && year.all(|id| self.answered(id, root) == id.parts().len());
        self.answered(id, root) + usize::from(is_whole)
    }
}

/// Whether a part has its star: in the day's `input.toml` or, as in a fresh clone, in the tally.
pub fn has_star(id: PuzzleId, folder: &Folder, part: Part) -> Result<bool> {
    if is_answered(folder, part) {
        return Ok(true);
    }
    // The folder is ROOT/inputs/YYYY/DD.
    let Some(path) = folder.0.ancestors().nth(3).map(Tally::path) else { return Ok(false) };
    let Some(text) = disk::read_text(&path)? else { return Ok(false) };
    let tally: Tally = json::parse(&text).map_err(|_| {
        let file = shown(&path);
        Failure::bad_input(format!("cannot read the stars in {file}; `cargo xtask list` says why"))
    })?;
    Ok(tally.entries(id).any(|entry| entry.stars >= usize::from(u8::from(part))))
}

fn is_answered(folder: &Folder, part: Part) -> bool {
    Record::load(&folder.record_path()).is_ok_and(|record| record.answer(part).is_some())
}
