//! Finds the days: every package with a `[package.metadata.aoc]`. There is no other list.

use std::path::PathBuf;

use aoc_core::harness::cases::{DayInfo, Folder, PuzzleId};
use aoc_core::harness::terminal::console;
use aoc_core::harness::{Failure, Result, shown};
use serde::Deserialize;

use super::day_ref::DayCrate;
use crate::cargo::{self, Package};

#[derive(Clone)]
pub struct Workspace {
    pub root: PathBuf,
    /// In order of year and day.
    pub days: Vec<DayCrate>,
    /// Days and tools alike.
    pub packages: Vec<Package>,
    pub(crate) target: PathBuf,
    /// Where cargo builds libraries. It is the target folder, unless the user has named another.
    pub(crate) build_folder: PathBuf,
    /// xtask's own folder inside the target folder.
    pub(crate) scratch: PathBuf,
    /// `[workspace.metadata.aoc]`
    pub(super) settings: serde_json::Value,
}

impl Workspace {
    pub fn load() -> Result<Self> {
        let metadata = cargo::metadata()?;
        let mut days: Vec<DayCrate> = metadata.packages.iter().filter_map(day_of).collect();
        days.sort_by(|a, b| (a.info.id, &a.package).cmp(&(b.info.id, &b.package)));
        Ok(Self {
            root: metadata.workspace_root,
            days,
            packages: metadata.packages,
            scratch: metadata.target_directory.join("aoc"),
            build_folder: metadata.build_directory.unwrap_or(metadata.target_directory.clone()),
            target: metadata.target_directory,
            settings: metadata.metadata["aoc"].clone(),
        })
    }

    pub fn folder(&self, day: &DayCrate) -> Folder {
        Folder::of(day.info.id, &self.root)
    }

    pub fn of_year(&self, year: Option<u16>) -> Result<Vec<&DayCrate>> {
        let fits = |day: &&DayCrate| year.is_none_or(|year| day.info.id.year == year);
        let days: Vec<&DayCrate> = self.days.iter().filter(fits).collect();
        match year {
            Some(year) if days.is_empty() => {
                Err(Failure::usage(format!("{year} has no days here yet")))
            }
            _ => Ok(days),
        }
    }

    /// Whether a crate says that it is a day, and was left out for its bad metadata.
    pub fn has_skipped_a_day(&self) -> bool {
        let claims = self.packages.iter().filter(|package| package.metadata.get("aoc").is_some());
        claims.count() > self.days.len()
    }

    pub fn package(&self, name: &str) -> Option<&Package> {
        self.packages.iter().find(|package| package.name == name)
    }
}

/// A day with bad metadata is left out with a note, so that the others still run.
fn day_of(package: &Package) -> Option<DayCrate> {
    let info = DayInfo::deserialize(package.metadata.get("aoc")?).map_err(Failure::failed);
    let info = info.and_then(|info| PuzzleId::new(info.id.year, info.id.day).map(|_| info));
    let manifest = package.manifest_path.clone();
    let info = info.map_err(|reason| {
        let file = shown(&manifest);
        console::note(format_args!("skipping {file}, for its [package.metadata.aoc]: {reason}"));
    });
    Some(DayCrate { info: info.ok()?, package: package.name.clone(), manifest })
}
