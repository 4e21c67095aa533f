//! Which puzzles exist, and which one a crate solves.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize};

use super::record::{part_named, parts_in};
use crate::Part;
use crate::harness::{Failure, Result};

pub const YEARS: RangeInclusive<u16> = 2015..=9999;

const BAD_BY_HAND: &str = "`by-hand` must be a list such as [\"part1\"]";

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
    /// The parts that the user solved without this crate.
    #[serde(default, rename = "by-hand", skip_serializing, deserialize_with = "by_hand")]
    pub by_hand: BTreeSet<Part>,
}

impl DayInfo {
    /// A day with no title, and no part solved by hand.
    pub fn bare(id: PuzzleId) -> Self {
        Self { id, title: String::new(), by_hand: BTreeSet::new() }
    }

    pub fn from_manifest(manifest: &str) -> Result<Self> {
        let lacking =
            || Failure::failed("Cargo.toml needs [package.metadata.aoc] with a year and a day");
        let manifest = toml_edit::Document::parse(manifest).map_err(|_| lacking())?;
        let key = |name| manifest.get("package")?.get("metadata")?.get("aoc")?.get(name);
        let year = key("year").and_then(|year| year.as_integer()?.try_into().ok());
        let day = key("day").and_then(|day| day.as_integer()?.try_into().ok());
        let (year, day) = year.zip(day).ok_or_else(lacking)?;
        let by_hand = key("by-hand").map_or(Some(BTreeSet::new()), parts_in);
        Ok(Self {
            id: PuzzleId::new(year, day).map_err(Failure::failed)?,
            title: key("title").and_then(|title| title.as_str()).unwrap_or_default().to_owned(),
            by_hand: by_hand.ok_or(Failure::failed(format!("in Cargo.toml, {BAD_BY_HAND}")))?,
        })
    }

    /// A year's last day has one answer, so its part 2 goes with its part 1.
    pub fn is_by_hand(&self, part: Part) -> bool {
        self.by_hand.contains(&part) || self.id.is_last() && self.by_hand.contains(&Part::One)
    }
}

/// Reads `by-hand` from what `cargo metadata` prints.
fn by_hand<'a, D: Deserializer<'a>>(list: D) -> Result<BTreeSet<Part>, D::Error> {
    let names = Vec::<String>::deserialize(list).ok();
    let parts = names.and_then(|names| names.iter().map(|name| part_named(name)).collect());
    parts.ok_or_else(|| serde::de::Error::custom(BAD_BY_HAND))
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

    #[test]
    fn by_hand_is_a_list_of_parts() {
        let read = |day, value| {
            let aoc =
                format!("[package.metadata.aoc]\nyear = 2019\nday = {day}\nby-hand = {value}");
            DayInfo::from_manifest(&aoc).map(|day| Part::BOTH.map(|part| day.is_by_hand(part)))
        };
        assert_eq!(read(1, "['part1']").unwrap(), [true, false]);
        assert_eq!(read(25, "['part1']").unwrap(), [true, true]);
        assert_eq!(read(1, "[]").unwrap(), [false, false]);
        for value in ["true", "'part1'", "[1]", "['part3']"] {
            assert!(read(1, value).unwrap_err().to_string().contains(BAD_BY_HAND), "{value}");
        }
    }
}
