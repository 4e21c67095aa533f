//! A crate that solves a puzzle.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use aoc_core::harness::cases::{DayInfo, PuzzleId, YEARS};
use aoc_core::harness::{Failure, Result, shown};
use serde::Serialize;
use serde_json::Value;

use crate::cargo::Package;

/// The year or the day of a crate whose metadata is too broken to give it.
const UNKNOWN: u8 = 0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct DayCrate {
    #[serde(flatten)]
    pub info: DayInfo,
    pub package: String,
    pub manifest: PathBuf,
    /// What is wrong with its `[package.metadata.aoc]`. `info` then holds only as much of the year
    /// and the day as can be read, so that the crate is still found wherever it is meant.
    #[serde(skip)]
    pub bad_metadata: Option<String>,
}

impl DayCrate {
    /// `None` for a package that has no `[package.metadata.aoc]`, unless it has a day's tests.
    pub(super) fn of(package: &Package) -> Option<Self> {
        let (table, manifest) = (&package.metadata["aoc"], package.manifest_path.clone());
        if table.is_null() && !has_case_tests(package) {
            return None;
        }
        let read = DayInfo::from_table(&as_toml(table).into(), &shown(&manifest));
        let (info, bad_metadata) = match read {
            Ok(info) => (info, None),
            Err(error) => (DayInfo::bare(rough_id(table, &package.name)), Some(error.to_string())),
        };
        Some(Self { info, package: package.name.clone(), manifest, bad_metadata })
    }

    /// Fails for a day with bad metadata.
    pub fn check(&self) -> Result {
        self.bad_metadata.as_ref().map_or(Ok(()), |why| Err(Failure::failed(why)))
    }

    /// Whether its metadata names a puzzle that exists. Only bad metadata does not.
    pub fn has_puzzle(&self) -> bool {
        PuzzleId::new(self.info.id.year, self.info.id.day).is_ok()
    }

    /// A crate whose year cannot be read may be of any year.
    pub fn may_be_of(&self, year: u16) -> bool {
        [year, UNKNOWN.into()].contains(&self.info.id.year)
    }

    pub fn folder(&self) -> &Path {
        self.manifest.parent().unwrap_or(&self.manifest)
    }
}

impl Display for DayCrate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_puzzle() {
            write!(f, "{} ({})", self.info.id, self.package)
        } else {
            self.package.fmt(f)
        }
    }
}

/// The xtask that `init` makes also names aoc-test, but only to lock it.
fn has_case_tests(package: &Package) -> bool {
    let uses = |name: &str| package.dependencies.iter().any(|used| used["name"] == name);
    uses("aoc-test") && !uses("xtask")
}

/// The 22 of `day22` or `day22-2020`.
pub(super) fn day_in_name(package: &str) -> Option<u8> {
    package.strip_prefix("day")?.split('-').next()?.parse().ok()
}

/// Reads what it can of bad metadata. A number may be in quotes, and a missing day is taken from
/// the crate's name.
fn rough_id(table: &Value, package: &str) -> PuzzleId {
    let text = |key: &str| table[key].to_string().replace('"', "");
    let year = text("year").parse().ok().filter(|year| YEARS.contains(year));
    let day = text("day").parse().ok().or(day_in_name(package));
    PuzzleId { year: year.unwrap_or(UNKNOWN.into()), day: day.unwrap_or(UNKNOWN) }
}

/// cargo prints a manifest's metadata as JSON. As TOML again, it is read by the same code that a
/// day's own binary uses.
fn as_toml(json: &Value) -> toml_edit::Value {
    match json {
        Value::String(text) => text.into(),
        Value::Array(items) => items.iter().map(as_toml).collect(),
        Value::Object(table) => table.iter().map(|(key, value)| (key, as_toml(value))).collect(),
        // No key takes a fraction or a flag, so their values do not matter.
        other => other.as_i64().map_or(false.into(), Into::into),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn day07(metadata: Value, dependencies: &[&str]) -> Option<DayCrate> {
        let dependencies = Vec::from_iter(dependencies.iter().map(|name| json!({ "name": name })));
        let package = json!({
            "name": "day07", "manifest_path": "Cargo.toml", "metadata": metadata,
            "targets": [], "dependencies": dependencies, "features": {},
        });
        DayCrate::of(&serde_json::from_value(package).unwrap())
    }

    #[test]
    fn a_crate_with_no_table_is_a_broken_day_if_it_uses_aoc_test() {
        for (metadata, dependencies, is_day) in [
            (json!(null), ["aoc-core", "aoc-test"], true),
            (json!({ "AoC": { "year": 2019, "day": 7 } }), ["aoc-core", "aoc-test"], true),
            (json!(null), ["aoc-core", "nom"], false),
            (json!(null), ["aoc-test", "xtask"], false),
        ] {
            let error = day07(metadata, &dependencies).map(|day| day.bad_metadata.unwrap());
            assert_eq!(error.map(|error| error.contains("has no table")), is_day.then_some(true));
        }
    }

    #[test]
    fn bad_metadata_keeps_what_can_be_read_of_the_puzzle() {
        for (aoc, id, is_sound) in [
            (json!({ "year": 2019, "day": 4, "by-hand": ["part2"] }), (2019, 4), true),
            (json!({ "year": 2019, "day": 4, "by-hand": "part2" }), (2019, 4), false),
            (json!({ "year": 2019, "day": 4, "by_hand": ["part2"] }), (2019, 4), false),
            (json!({ "year": "2019", "day": "4" }), (2019, 4), false),
            (json!({ "year": 2019 }), (2019, 7), false),
            (json!({ "year": "soon", "day": 4 }), (0, 4), false),
            (json!(true), (0, 7), false),
        ] {
            let day = day07(json!({ "aoc": aoc }), &[]).unwrap();
            assert_eq!(((day.info.id.year, day.info.id.day), day.check().is_ok()), (id, is_sound));
            assert_eq!([2019, 2020].map(|year| day.may_be_of(year)), [true, id.0 == 0]);
        }
    }
}
