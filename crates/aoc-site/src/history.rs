//! Every answer that one account sent for one puzzle, and what became of it.

use std::fs::File;
use std::path::{Path, PathBuf};

use aoc_core::Part;
use aoc_core::harness::cases::PuzzleId;
use aoc_workspace::site::history_name;
use aoc_workspace::{Result, disk, versioned};
use serde::{Deserialize, Serialize};

use crate::account::Account;
use crate::home;
use crate::net::Site;
use crate::ruling::Ruling;

const VERSION: u64 = 1;

/// Unknown fields are refused, since saving would drop them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    /// Seconds since 1970, at the reply if there was one.
    pub time: u64,
    pub part: Part,
    pub answer: String,
    #[serde(rename = "verdict")]
    pub ruling: Ruling,
    /// The seconds from `time` until the site takes another answer.
    pub wait: u32,
    pub message: String,
}

impl Attempt {
    /// How many parts were solved after it, if the site judged it.
    pub fn parts_solved(&self) -> Option<usize> {
        match self.ruling {
            Ruling::Right => Some(self.part as usize + 1),
            ruling => ruling.is_wrong().then_some(self.part as usize),
        }
    }

    /// Whether the site may have judged the answer without our learning how.
    pub fn is_open(&self) -> bool {
        match self.ruling {
            Ruling::NoReply | Ruling::Unrecognised => true,
            // Version 1.0.0 took every such reply for a refusal.
            Ruling::Refused => self.message == "HTTP 500",
            _ => false,
        }
    }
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
        let path = path(site, account, id);
        // Saving replaces the history's file, so the lock needs a file of its own.
        let lock = home::lock(&path.with_extension("lock"))?;
        Ok(Self { attempts: load(&path)?, path, _lock: lock })
    }

    /// Replaces the attempt at `index`, or adds it at the end, and saves.
    pub fn put(&mut self, index: usize, attempt: Attempt) -> Result {
        match self.attempts.get_mut(index) {
            Some(slot) => *slot = attempt,
            None => self.attempts.push(attempt),
        }
        versioned::save(&self.path, &Stored { version: VERSION, attempts: self.attempts.clone() })
    }
}

/// The folder that holds a folder for each account.
pub fn folder(site: &Site) -> PathBuf {
    site.data.join("history")
}

pub fn path(site: &Site, account: &Account, id: PuzzleId) -> PathBuf {
    folder(site).join(account.name()).join(history_name(id))
}

/// The attempts at a puzzle, found without a request. If the token is new or absent, its account is
/// not known. They are then those of the only history that this machine has of the puzzle.
pub fn look_up(site: &Site, id: PuzzleId) -> Result<Vec<Attempt>> {
    if site.has_token()
        && let Some(account) = Account::remembered(site)?
    {
        return load(&path(site, &account, id));
    }
    let accounts = disk::entries(&folder(site))?;
    let mut histories: Vec<PathBuf> = accounts.iter().map(|it| it.join(history_name(id))).collect();
    histories.retain(|history| history.exists());
    match &histories[..] {
        [only] => load(only),
        _ => Ok(Vec::new()),
    }
}

/// This needs no lock, as a history is always replaced whole.
pub fn load(path: &Path) -> Result<Vec<Attempt>> {
    Ok(versioned::load::<Stored>(path, VERSION)?.map(|stored| stored.attempts).unwrap_or_default())
}
