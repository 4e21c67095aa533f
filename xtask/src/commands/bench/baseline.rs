//! The timings that `bench --save` keeps, in `.aoc/baseline.json`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use aoc_core::harness::cases::PuzzleId;
use aoc_core::harness::planning::Job;
use aoc_core::harness::running::Timing;
use aoc_workspace::{Lock, Result, files, versioned};
use serde::{Deserialize, Serialize};

const VERSION: u64 = 1;
/// Two runs on one machine differ by more than the spread within either shows.
const NOISE_FLOOR: f64 = 0.05;

/// What was timed. Timings compare only where all of this is the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subject {
    #[serde(flatten)]
    id: PuzzleId,
    /// 64-bit FNV-1a of the text, in hex, so that an input is known under any name or path.
    input: String,
    settings: BTreeMap<String, String>,
    /// `parse`, `part1` or `part2`.
    stage: String,
    /// The crate. The first releases did not note it.
    #[serde(skip_serializing_if = "Option::is_none")]
    package: Option<String>,
    /// Unless it is the part's first.
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<String>,
}

impl Subject {
    pub fn new(job: &Job, package: &str, stage: String, variant: Option<String>) -> Self {
        let input = files::digest(job.text.as_deref().unwrap_or_default().as_bytes());
        Self {
            id: job.id,
            input,
            settings: job.settings(),
            stage,
            variant,
            package: Some(package.into()),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    #[serde(flatten)]
    pub subject: Subject,
    pub ns: u64,
    pub spread_ns: u64,
}

impl Entry {
    pub fn new(subject: Subject, timing: Timing) -> Self {
        Self { subject, ns: timing.ns, spread_ns: timing.spread_ns.unwrap_or_default() }
    }
}

/// How a timing compares with the saved one.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Change {
    pub baseline_ns: u64,
    pub within_noise: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Baseline {
    version: u64,
    entries: Vec<Entry>,
}

impl Baseline {
    pub fn path(root: &Path) -> PathBuf {
        root.join(".aoc").join("baseline.json")
    }

    pub fn load(path: &Path) -> Result<Self> {
        Ok(versioned::load(path, VERSION)?
            .unwrap_or(Self { version: VERSION, entries: Vec::new() }))
    }

    /// An entry that names no crate counts only for a crate that `is_alone` with its puzzle.
    pub fn compare(&self, now: &Entry, is_alone: bool) -> Option<Change> {
        let find = |subject: &Subject| self.entries.iter().find(|entry| entry.subject == *subject);
        let unnamed = Subject { package: None, ..now.subject.clone() };
        let then = find(&now.subject).or_else(|| find(&unnamed).filter(|_| is_alone))?;
        let spreads = 2.0 * (now.spread_ns as f64 + then.spread_ns as f64);
        let noise = spreads.max(NOISE_FLOOR * then.ns as f64).max(1.0);
        Some(Change {
            baseline_ns: then.ns,
            within_noise: now.ns.abs_diff(then.ns) as f64 <= noise,
        })
    }

    /// Adds or replaces these entries, and keeps all others.
    pub fn save<'a>(_: &Lock, path: &Path, entries: impl Iterator<Item = &'a Entry>) -> Result {
        let mut baseline = Self::load(path)?;
        for entry in entries {
            baseline.entries.retain(|old| old.subject != entry.subject);
            baseline.entries.push(entry.clone());
        }
        versioned::save(path, &baseline)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = r#"{"version":1,"entries":[{"year":2020,"day":22,
        "input":"af63dc4c8601ec8c","settings":{"kernel":"portable"},"stage":"part2",
        "ns":1000,"spread_ns":10}]}"#;

    #[test]
    fn a_change_is_noise_within_the_floor_or_the_spreads() {
        let baseline = serde_json::from_str::<Baseline>(VERSION_1).unwrap();
        let is_noise = |ns, spread_ns| {
            let now = Entry { ns, spread_ns, ..baseline.entries[0].clone() };
            baseline.compare(&now, true).unwrap().within_noise
        };
        assert!(is_noise(1050, 0) && is_noise(950, 0) && is_noise(1200, 100));
        assert!(!is_noise(1051, 0) && !is_noise(700, 100));
    }
}
