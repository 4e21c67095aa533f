//! Finds the days: every package with a `[package.metadata.aoc]`. There is no other list.

use std::path::PathBuf;

use aoc_core::harness::cases::{Folder, PuzzleId};
use aoc_core::harness::planning::{Plan, Request, plan};
use aoc_core::harness::{Failure, Result};

use super::day_crate::DayCrate;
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
        let mut days: Vec<DayCrate> = metadata.packages.iter().filter_map(DayCrate::of).collect();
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

    /// What this day does for a request. A day with bad metadata fails here.
    pub fn plan(&self, day: &DayCrate, request: &Request) -> Result<Plan> {
        day.check()?;
        plan(&day.info, &self.folder(day), request)
    }

    /// The first crate that solves this puzzle.
    pub fn crate_of(&self, id: PuzzleId) -> Option<&DayCrate> {
        self.days.iter().find(|day| day.info.id == id)
    }

    pub fn of_year(&self, year: Option<u16>) -> Result<Vec<&DayCrate>> {
        let fits = |day: &&DayCrate| year.is_none_or(|year| day.may_be_of(year));
        let days: Vec<&DayCrate> = self.days.iter().filter(fits).collect();
        match year {
            Some(year) if days.is_empty() => {
                Err(Failure::usage(format!("{year} has no days here yet")))
            }
            _ => Ok(days),
        }
    }

    pub fn package(&self, name: &str) -> Option<&Package> {
        self.packages.iter().find(|package| package.name == name)
    }
}
