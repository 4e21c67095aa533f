//! Which puzzles exist, and which one a crate solves.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use toml_edit::Item;

use super::record::parts_in;
use crate::Part;
use crate::harness::{Failure, Result};

pub const YEARS: RangeInclusive<u16> = 2015..=9999;

pub const LAST_STAR: &str = "a year's last day has one part. Its second star is claimed on the \
    puzzle's page, in a browser, once you have all the others";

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

    /// Fails for a part that has no answer.
    pub fn check_part(self, part: Part) -> Result {
        if self.parts().contains(&part) {
            return Ok(());
        }
        Err(Failure::usage(format!("{self} has no answer to part {part}: {LAST_STAR}")))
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct DayInfo {
    #[serde(flatten)]
    pub id: PuzzleId,
    pub title: String,
    /// The parts that the user solved without this crate.
    #[serde(skip)]
    pub by_hand: BTreeSet<Part>,
}

impl DayInfo {
    /// A day with no title, and no part solved by hand.
    pub fn bare(id: PuzzleId) -> Self {
        Self { id, title: String::new(), by_hand: BTreeSet::new() }
    }

    pub fn from_manifest(manifest: &str) -> Result<Self> {
        let manifest = toml_edit::Document::parse(manifest).map_err(Failure::failed)?;
        let table = manifest.get("package").and_then(|package| package.get("metadata")?.get("aoc"));
        Self::from_table(table.unwrap_or(&Item::None), "Cargo.toml")
    }

    /// Reads `[package.metadata.aoc]`. `file` is the manifest's name in an error.
    ///
    /// An unknown key is refused: with a misspelt `by-hand`, `submit` would send the solver's answer.
    pub fn from_table(table: &Item, file: &str) -> Result<Self> {
        let refuse = |why: &dyn Display| {
            Failure::failed(format!("in [package.metadata.aoc] of {file}, {why}"))
        };
        let Some(table) = table.as_table_like() else {
            return Err(Failure::failed(format!(
                "{file} has no table [package.metadata.aoc]: add it, with `year` and `day`"
            )));
        };
        for (key, _) in table.iter() {
            if !matches!(key, "year" | "day" | "title" | "by-hand") {
                let why = format!("`{key:.40}` is unknown: expected year, day, title or by-hand");
                return Err(refuse(&why));
            }
        }
        let year = table.get("year").and_then(|year| year.as_integer()?.try_into().ok());
        let year = year.ok_or_else(|| refuse(&"`year` must be a number such as 2024"))?;
        let day = table.get("day").and_then(|day| day.as_integer()?.try_into().ok());
        let day = day.ok_or_else(|| refuse(&"`day` must be a number such as 5"))?;
        let title = table.get("title").map_or(Some(""), Item::as_str);
        let by_hand = table.get("by-hand").map_or(Some(BTreeSet::new()), parts_in);
        Ok(Self {
            id: PuzzleId::new(year, day).map_err(|failure| refuse(&failure))?,
            title: title.ok_or_else(|| refuse(&"`title` needs quotes"))?.to_owned(),
            by_hand: by_hand
                .ok_or_else(|| refuse(&"`by-hand` must be a list such as [\"part1\"]"))?,
        })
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

    fn read(keys: &str) -> Result<DayInfo> {
        DayInfo::from_manifest(&format!("[package.metadata.aoc]\n{}", keys.replace("; ", "\n")))
    }

    #[test]
    fn by_hand_is_a_list_of_parts() {
        let by_hand = |value| read(&format!("year = 2019; day = 1; by-hand = {value}"));
        assert_eq!(by_hand("['part1']").unwrap().by_hand, [Part::One].into());
        assert_eq!(by_hand("[]").unwrap().by_hand, [].into());
        for value in ["true", "'part1'", "[1]", "['part3']"] {
            let error = by_hand(value).unwrap_err().to_string();
            assert!(error.contains("`by-hand` must be a list"), "{value}");
        }
    }

    #[test]
    fn the_key_at_fault_is_named() {
        for (keys, words) in [
            ("day = 1", "`year` must be a number"),
            ("year = '2019'; day = 1", "`year` must be a number"),
            ("year = 2019; day = -1", "`day` must be a number"),
            ("year = 2025; day = 13", "2025 has no day 13"),
            ("year = 2019; day = 1; title = 1202", "`title` needs quotes"),
            ("year = 2019; day = 1; by_hand = ['part1']", "`by_hand` is unknown"),
            ("Year = 2019; day = 1", "`Year` is unknown"),
        ] {
            assert!(read(keys).unwrap_err().to_string().contains(words), "{keys}");
        }
    }
}
