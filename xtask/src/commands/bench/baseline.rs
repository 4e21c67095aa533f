//! The timings that `bench --save` keeps, in `.aoc/baseline.json`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use aoc_core::Part;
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
    /// For part 2, the stage that ran just before: `part1` or `parse`. Part 1 may do work for both.
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<String>,
    /// The crate. An entry from an early release has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    package: Option<String>,
    /// `None` for a part's first variant.
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<String>,
}

impl Subject {
    pub fn parse(job: &Job, package: &str) -> Self {
        Self {
            id: job.id,
            input: files::checksum(job.text.as_deref().unwrap_or_default().as_bytes()),
            settings: job.settings(),
            stage: "parse".into(),
            after: None,
            package: Some(package.into()),
            variant: None,
        }
    }

    /// A part of the same job. `has_part1` says whether part 1 was timed in that job.
    pub fn part(&self, part: Part, variant: Option<String>, has_part1: bool) -> Self {
        let after = if has_part1 { "part1" } else { "parse" };
        let after = (part == Part::Two).then(|| after.into());
        Self { stage: format!("part{part}"), after, variant, ..self.clone() }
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
        let empty = Self { version: VERSION, entries: Vec::new() };
        Ok(versioned::load(path, VERSION)?.map_or(empty, Self::migrated))
    }

    /// A part 2 with no `after` is taken to have followed part 1, if that was saved too.
    fn migrated(mut self) -> Self {
        let saved: Vec<Subject> = self.entries.iter().map(|entry| entry.subject.clone()).collect();
        for Entry { subject, .. } in &mut self.entries {
            if subject.stage == "part2" && subject.after.is_none() {
                let has_part1 = saved.contains(&subject.part(Part::One, None, true));
                *subject = subject.part(Part::Two, subject.variant.clone(), has_part1);
            }
        }
        self
    }

    /// An entry that names no crate is used only if this is the puzzle's only crate.
    pub fn compare(&self, now: &Entry, is_only_crate: bool) -> Option<Change> {
        let find = |subject: &Subject| self.entries.iter().find(|entry| entry.subject == *subject);
        let unnamed = Subject { package: None, ..now.subject.clone() };
        let then = find(&now.subject).or_else(|| find(&unnamed).filter(|_| is_only_crate))?;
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
    fn part_2_is_compared_only_after_the_same_stage() {
        let alone = serde_json::from_str::<Baseline>(VERSION_1).unwrap();
        let part2 = alone.entries[0].clone();
        let part1 = Entry { subject: part2.subject.part(Part::One, None, true), ..part2.clone() };
        let both = Baseline { version: VERSION, entries: vec![part1, part2.clone()] };
        for (baseline, was_after_part1) in [(alone.migrated(), false), (both.migrated(), true)] {
            for is_after_part1 in [false, true] {
                let subject = part2.subject.part(Part::Two, None, is_after_part1);
                let change = baseline.compare(&Entry { subject, ..part2.clone() }, true);
                assert_eq!(change.is_some(), is_after_part1 == was_after_part1);
            }
        }
    }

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
