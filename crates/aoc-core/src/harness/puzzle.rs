//! Which puzzles exist, and when they unlock.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::Part;

pub const FIRST_YEAR: u16 = 2015;
const LAST_YEAR: u16 = 9999;

/// A year and a day. It displays as `2020/22`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PuzzleId {
    pub year: u16,
    pub day: u8,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CalendarError {
    #[error("there is no event in {0}: a year has four digits, and the first was {FIRST_YEAR}")]
    Year(u16),
    #[error("{year} has no day {day}: its days are 1 to {}", last_day(*year))]
    Day { year: u16, day: u8 },
    #[error("AOC_YEAR is `{0}`, which is not a year from {FIRST_YEAR} on")]
    Variable(String),
}

impl PuzzleId {
    pub fn new(year: u16, day: u8) -> Result<Self, CalendarError> {
        if !(FIRST_YEAR..=LAST_YEAR).contains(&year) {
            Err(CalendarError::Year(year))
        } else if !(1..=last_day(year)).contains(&day) {
            Err(CalendarError::Day { year, day })
        } else {
            Ok(Self { year, day })
        }
    }

    /// The parts that have an answer. A year's last day has only one.
    pub fn parts(self) -> &'static [Part] {
        if self.day == last_day(self.year) { &[Part::One] } else { &Part::BOTH }
    }

    /// 05:00 UTC on that day of December.
    pub fn unlocks_at(self) -> SystemTime {
        let leap_days = |year: u64| year / 4 - year / 100 + year / 400;
        let year = u64::from(self.year).max(1970);
        let before_december = (year - 1970) * 365 + leap_days(year) - leap_days(1969) + 334;
        let days = before_december + u64::from(self.day) - 1;
        UNIX_EPOCH + Duration::from_secs((days * 24 + 5) * 3600)
    }

    /// The folder of this puzzle's cases, such as `inputs/2021/05`.
    pub fn folder(self, root: &Path) -> PathBuf {
        root.join("inputs").join(self.year.to_string()).join(format!("{:02}", self.day))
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

/// The year of the newest event that has begun.
pub fn latest_event(now: SystemTime) -> u16 {
    (FIRST_YEAR..=LAST_YEAR)
        .take_while(|&year| PuzzleId { year, day: 1 }.unlocks_at() <= now)
        .last()
        .unwrap_or(FIRST_YEAR)
}

/// `AOC_YEAR`, where it is set.
pub fn preferred_year() -> Result<Option<u16>, CalendarError> {
    let value = std::env::var_os("AOC_YEAR").unwrap_or_default();
    match value.to_string_lossy().trim() {
        "" => Ok(None),
        text => match text.parse() {
            Ok(year @ FIRST_YEAR..=LAST_YEAR) => Ok(Some(year)),
            _ => Err(CalendarError::Variable(text.to_owned())),
        },
    }
}

/// The year of a day that has no crate yet: `AOC_YEAR`, else the latest event.
pub fn default_year() -> Result<u16, CalendarError> {
    Ok(preferred_year()?.unwrap_or_else(|| latest_event(SystemTime::now())))
}

/// What a day's `[package.metadata.aoc]` says. The title is empty until it is known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    #[serde(flatten)]
    pub id: PuzzleId,
    #[serde(default)]
    pub title: String,
}

impl Puzzle {
    pub fn from_manifest(manifest: &str) -> Result<Self, String> {
        let read = || -> Option<(u16, u8, String)> {
            let manifest = toml_edit::Document::parse(manifest).ok()?;
            let aoc = manifest.get("package")?.get("metadata")?.get("aoc")?;
            let year = aoc.get("year")?.as_integer()?.try_into().ok()?;
            let day = aoc.get("day")?.as_integer()?.try_into().ok()?;
            let title = aoc.get("title").and_then(|title| title.as_str()).unwrap_or_default();
            Some((year, day, title.to_owned()))
        };
        let (year, day, title) =
            read().ok_or("Cargo.toml needs [package.metadata.aoc] with a year and a day")?;
        Ok(Self { id: PuzzleId::new(year, day).map_err(|error| error.to_string())?, title })
    }
}

impl Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} day {}", self.id.year, self.id.day)?;
        if self.title.is_empty() { Ok(()) } else { write!(f, ": {}", self.title) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(seconds: u64) -> SystemTime {
        UNIX_EPOCH + Duration::from_secs(seconds)
    }

    #[test]
    fn puzzles_unlock_at_five_utc() {
        assert_eq!(PuzzleId { year: 2020, day: 22 }.unlocks_at(), at(1_608_613_200));
        assert_eq!(PuzzleId { year: 2025, day: 1 }.unlocks_at(), at(1_764_565_200));
    }

    #[test]
    fn an_event_is_the_latest_from_its_first_unlock() {
        assert_eq!(latest_event(at(1_764_565_199)), 2024);
        assert_eq!(latest_event(at(1_764_565_200)), 2025);
    }

    #[test]
    fn events_shrank_to_twelve_days() {
        assert_eq!(PuzzleId::new(2024, 25).unwrap().parts(), [Part::One]);
        assert_eq!(PuzzleId::new(2025, 13), Err(CalendarError::Day { year: 2025, day: 13 }));
        assert_eq!(PuzzleId::new(2014, 1), Err(CalendarError::Year(2014)));
    }
}
