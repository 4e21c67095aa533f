//! Stars and timings, in `progress.json`. It holds no answer, so it is committed and reaches a
//! fresh clone. `docs/your-repository.md` has the format.

use std::path::{Path, PathBuf};

use aoc_core::harness::Result;
use aoc_core::harness::cases::{Folder, PuzzleId, Record};
use serde::{Deserialize, Serialize};

use crate::store::Lock;
use crate::versioned;

const VERSION: u64 = 1;

/// Unknown fields are refused, since saving would drop them.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    version: u64,
    days: Vec<Entry>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    year: u16,
    day: u8,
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

impl Progress {
    pub fn path(root: &Path) -> PathBuf {
        root.join("progress.json")
    }

    pub fn load(root: &Path) -> Result<Self> {
        let stored = versioned::load(&Self::path(root), VERSION)?;
        Ok(stored.unwrap_or(Self { version: VERSION, days: Vec::new() }))
    }

    pub fn get(&self, id: PuzzleId) -> Option<&Entry> {
        self.days.iter().find(|entry| (entry.year, entry.day) == (id.year, id.day))
    }

    /// The answers recorded for the user's own input, on this machine or on another.
    pub fn stars(&self, id: PuzzleId, root: &Path) -> usize {
        let record = Record::load(&Folder::of(id, root).record_path()).unwrap_or_default();
        let here = id.parts().iter().filter(|&&part| record.answer(part).is_some()).count();
        here.max(self.get(id).map_or(0, |entry| entry.stars)).min(id.parts().len())
    }

    /// Brings these days' stars up to date, makes any further change, and saves what differs.
    pub fn update(lock: &Lock, ids: &[PuzzleId], change: impl Fn(&mut Entry)) -> Result {
        let old = Self::load(&lock.root)?;
        let mut new = old.clone();
        for &id in ids {
            let times = old.get(id).and_then(|entry| entry.times.clone());
            let mut entry =
                Entry { year: id.year, day: id.day, stars: old.stars(id, &lock.root), times };
            change(&mut entry);
            new.days.retain(|other| (other.year, other.day) != (id.year, id.day));
            new.days.extend((entry.stars > 0 || entry.times.is_some()).then_some(entry));
        }
        new.days.sort_by_key(|entry| (entry.year, entry.day));
        if new == old { Ok(()) } else { versioned::save(&Self::path(&lock.root), &new) }
    }
}
