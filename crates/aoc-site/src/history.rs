//! Every answer that one account sent for one puzzle, and what became of it.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use aoc_core::Part;
use aoc_core::harness::console::shown;
use aoc_core::harness::puzzle::PuzzleId;
use aoc_core::harness::store;
use serde::{Deserialize, Serialize};

use crate::account::Account;
use crate::failure::{Failure, Result, cannot};
use crate::home;
use crate::net::Site;
use crate::verdict::Verdict;

const VERSION: u64 = 1;

/// Unknown fields are refused, since saving would drop them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    /// Seconds since 1970, at the reply if there was one.
    pub time: u64,
    pub part: Part,
    pub answer: String,
    pub verdict: Verdict,
    /// The seconds from `time` until the site takes another answer.
    pub wait: u32,
    pub message: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u64,
    attempts: Vec<Attempt>,
}

/// While one of these lives, no other run reads or changes the same history.
pub struct History {
    pub attempts: Vec<Attempt>,
    path: PathBuf,
    _lock: File,
}

impl History {
    pub fn open(site: &Site, account: &Account, id: PuzzleId) -> Result<Self> {
        let name = format!("{}-{:02}.json", id.year, id.day);
        let path = folder(site).join(account.name()).join(name);
        // Saving replaces the history's file, so the lock needs a file of its own.
        let lock = home::lock(&path.with_extension("lock"))?;
        Ok(Self { attempts: load(&path)?, path, _lock: lock })
    }

    fn save(&self) -> Result {
        let stored = Stored { version: VERSION, attempts: self.attempts.clone() };
        let json = serde_json::to_string_pretty(&stored).map_err(cannot("write", &self.path))?;
        store::replace(&self.path, (json + "\n").as_bytes()).map_err(cannot("write", &self.path))
    }

    /// Replaces the attempt at `index`, or adds it at the end, and saves.
    pub fn put(&mut self, index: usize, attempt: Attempt) -> Result {
        match self.attempts.get_mut(index) {
            Some(slot) => *slot = attempt,
            None => self.attempts.push(attempt),
        }
        self.save()
    }
}

/// The folder that holds a folder for each account.
pub fn folder(site: &Site) -> PathBuf {
    site.data.join("history")
}

pub fn load(path: &Path) -> Result<Vec<Attempt>> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }

    let bytes = match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        bytes => bytes.map_err(cannot("read", path))?,
    };
    let unusable = |why: String| Failure::failed(format!("the history in {} {why}", shown(path)));
    let damaged = |error: serde_json::Error| {
        unusable(format!("is damaged ({error}); mend it, or move it away to start afresh"))
    };
    match serde_json::from_slice::<Header>(&bytes).map_err(damaged)?.version {
        VERSION => Ok(serde_json::from_slice::<Stored>(&bytes).map_err(damaged)?.attempts),
        other => Err(unusable(format!(
            "has format version {other}, and this tool knows only {VERSION}; use a newer one"
        ))),
    }
}
