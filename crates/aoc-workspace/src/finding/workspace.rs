//! Finds the days: every package with a `[package.metadata.aoc]`. There is no other list.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::SystemTime;

use aoc_core::harness::cases::{DayInfo, Folder, PuzzleId, YEARS};
use aoc_core::harness::terminal::console;
use aoc_core::harness::{Failure, Result, shown};
use serde::Deserialize;

use super::calendar;
use super::day_ref::DayCrate;
use crate::cargo::{self, Dependency, Package};

#[derive(Clone)]
pub struct Workspace {
    pub root: PathBuf,
    /// In order of year and day.
    pub days: Vec<DayCrate>,
    /// Days and tools alike.
    pub packages: Vec<Package>,
    /// A folder inside cargo's target folder.
    pub(crate) scratch: PathBuf,
    /// `[workspace.metadata.aoc]`
    settings: serde_json::Value,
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

    /// `AOC_YEAR`, else the `year` in the workspace's manifest.
    pub fn chosen_year(&self) -> Result<Option<u16>> {
        calendar::year_variable()?.map_or_else(|| self.own_year(), |year| Ok(Some(year)))
    }

    fn own_year(&self) -> Result<Option<u16>> {
        self.setting("year", "a year", |year| {
            year.as_u64()?.try_into().ok().filter(|year| YEARS.contains(year))
        })
    }

    /// The year of a day that has no crate yet.
    pub fn default_year(&self) -> Result<u16> {
        Ok(self.chosen_year()?.unwrap_or_else(|| calendar::latest_event(SystemTime::now())))
    }

    /// A name that is free for this puzzle's crate: the workspace's pattern, or that and the year.
    pub fn free_name(&self, id: PuzzleId) -> Result<String> {
        self.free_name_at(id, SystemTime::now())
    }

    /// In a workspace with no `year`, the events that are older than the latest at `time` are not
    /// the user's own.
    pub fn free_name_at(&self, id: PuzzleId, time: SystemTime) -> Result<String> {
        let fill = |pattern: &serde_json::Value| {
            let pattern = pattern.as_str().filter(|pattern| pattern.contains("{day}"))?;
            let name = pattern.replace("{year}", &id.year.to_string());
            let name = name.replace("{day}", &format!("{:02}", id.day));
            let is_sound = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
            (is_sound && name.starts_with(char::is_alphabetic)).then_some(name)
        };
        let wanted = "a crate's name with {day} in it, such as \"y{year}-day{day}\"";
        let name = self.setting("crate-name", wanted, fill)?.unwrap_or(format!("day{:02}", id.day));
        let is_free = |name: &&String| {
            self.package(name).is_none()
                && self.root.join("crates").join(name).symlink_metadata().is_err()
        };
        let dated = format!("{name}-{}", id.year);
        let is_own =
            self.own_year()?.map_or(id.year >= calendar::latest_event(time), |own| own == id.year);
        let suffix = self.setting("suffix-other-years", "true or false", |flag| flag.as_bool())?;
        if suffix == Some(true) && !is_own && !name.contains(&id.year.to_string()) {
            let free = Some(&dated).filter(is_free).cloned();
            return free.ok_or_else(|| Failure::usage(format!("the name {dated} is taken")));
        }
        let free = [&name, &dated].into_iter().find(is_free).cloned();
        free.ok_or_else(|| Failure::usage(format!("the names {name} and {dated} are both taken")))
    }

    fn setting<T>(
        &self,
        key: &str,
        wanted: &str,
        read: impl Fn(&serde_json::Value) -> Option<T>,
    ) -> Result<Option<T>> {
        let refuse =
            |why| Failure::usage(format!("in [workspace.metadata.aoc] of Cargo.toml, {why}"));
        let mut keys = self.settings.as_object().into_iter().flat_map(|table| table.keys());
        let known = ["year", "crate-name", "suffix-other-years"];
        if let Some(unknown) = keys.find(|key| !known.contains(&key.as_str())) {
            return Err(refuse(format!("`{unknown}` is unknown: expected {}", known.join(", "))));
        }
        let value = self.settings.get(key).map(read);
        value
            .map(|value| value.ok_or_else(|| refuse(format!("`{key}` must be {wanted}"))))
            .transpose()
    }

    pub fn package(&self, name: &str) -> Option<&Package> {
        self.packages.iter().find(|package| package.name == name)
    }

    /// The folders of a package and of the user's crates that it depends on, by name.
    pub fn own_crates(&self, package: &str) -> impl Iterator<Item = (String, PathBuf)> + use<> {
        self.local_crates(package).into_iter().filter(|(name, _)| name != "aoc-core")
    }

    /// The same, with the tools where they are on this disk.
    pub(crate) fn local_crates(&self, package: &str) -> BTreeMap<String, PathBuf> {
        let mut found = BTreeMap::new();
        let mut left = Vec::from_iter(self.package(package));
        while let Some(package) = left.pop() {
            found.extend(
                package.manifest_path.parent().map(|path| (package.name.clone(), path.into())),
            );
            for Dependency { name, kind, path } in &package.dependencies {
                if let Some(path) = path
                    && kind.as_deref() != Some("dev")
                    && found.insert(name.clone(), path.clone()).is_none()
                {
                    left.extend(self.package(name));
                }
            }
        }
        found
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
