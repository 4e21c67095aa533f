//! Which puzzles exist, and which one a crate solves.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::Part;
use crate::harness::{Failure, Result};

pub const YEARS: RangeInclusive<u16> = 2015..=9999;

/// A year and a day. It displays as `2020/22`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PuzzleId {
    pub year: u16,
    pub day: u8,
}

impl PuzzleId {
    pub fn new(year: u16, day: u8) -> Result<Self> {
        let (first, last) = (YEARS.start(), last_day(year));
        if !YEARS.contains(&year) {
            Err(Failure::usage(format!(
                "there is no event in {year}: a year has four digits, and the first was {first}"
            )))
        } else if !(1..=last).contains(&day) {
            Err(Failure::usage(format!("{year} has no day {day}: its days are 1 to {last}")))
        } else {
            Ok(Self { year, day })
        }
    }

    pub fn is_last(self) -> bool {
        self.day == last_day(self.year)
    }

    /// The parts that have an answer. A year's last day has only one.
    pub fn parts(self) -> &'static [Part] {
        if self.is_last() { &[Part::One] } else { &Part::BOTH }
    }
}

impl Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.year, self.day)
    }
}

pub fn last_day(year: u16) -> u8 {
    if year < 2025 { 25 } else { 12 }
}

/// What a day's `[package.metadata.aoc]` says. The title is empty until it is known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayInfo {
    #[serde(flatten)]
    pub id: PuzzleId,
    #[serde(default)]
    pub title: String,
}

impl DayInfo {
    pub fn from_manifest(manifest: &str) -> Result<Self> {
        let read = || -> Option<(u16, u8, String)> {
            let manifest = toml_edit::Document::parse(manifest).ok()?;
            let aoc = manifest.get("package")?.get("metadata")?.get("aoc")?;
            let year = aoc.get("year")?.as_integer()?.try_into().ok()?;
            let day = aoc.get("day")?.as_integer()?.try_into().ok()?;
            let title = aoc.get("title").and_then(|title| title.as_str()).unwrap_or_default();
            Some((year, day, title.to_owned()))
        };
        let (year, day, title) = read().ok_or_else(|| {
            Failure::failed("Cargo.toml needs [package.metadata.aoc] with a year and a day")
        })?;
        Ok(Self { id: PuzzleId::new(year, day).map_err(Failure::failed)?, title })
    }
}

impl Display for DayInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} day {}", self.id.year, self.id.day)?;
        if self.title.is_empty() { Ok(()) } else { write!(f, ": {}", self.title) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_shrank_to_twelve_days() {
        assert_eq!(PuzzleId::new(2024, 25).unwrap().parts(), [Part::One]);
        assert!(PuzzleId::new(2025, 12).is_ok() && PuzzleId::new(2025, 13).is_err());
        assert!(PuzzleId::new(2014, 1).is_err());
    }
}
