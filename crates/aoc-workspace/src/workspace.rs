//! Finds the days: every package with a `[package.metadata.aoc]`. There is no other list.

use std::path::PathBuf;

use aoc_core::harness::cases::{DayInfo, Folder, PuzzleId};
use aoc_core::harness::terminal::console;
use aoc_core::harness::{Failure, Result, shown};
use serde::Deserialize;

use crate::calendar;
use crate::cargo::{self, Package};
use crate::day_ref::{DayArgs, DayCrate, DayRef};

pub struct Workspace {
    pub root: PathBuf,
    /// In order of year and day.
    pub days: Vec<DayCrate>,
    /// Days and tools alike.
    pub packages: Vec<String>,
}

impl Workspace {
    pub fn load() -> Result<Self> {
        let metadata = cargo::metadata()?;
        let mut days: Vec<DayCrate> = metadata.packages.iter().filter_map(day_of).collect();
        days.sort_by(|a, b| (a.info.id, &a.package).cmp(&(b.info.id, &b.package)));
        let packages = metadata.packages.into_iter().map(|package| package.name).collect();
        Ok(Self { root: metadata.workspace_root, days, packages })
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

    /// The crate that is meant.
    pub fn day(&self, args: &DayArgs) -> Result<&DayCrate> {
        self.find(args)?.ok_or_else(|| self.missing(args))
    }

    /// The puzzle that is meant, and its crate if it has one.
    pub fn puzzle(&self, args: &DayArgs) -> Result<(PuzzleId, Option<&DayCrate>)> {
        let is_odd_name =
            args.day.to_string().contains('-') && args.year.or(args.day.year()).is_none();
        match self.find(args)? {
            Some(day) => Ok((day.info.id, Some(day))),
            None if is_odd_name => Err(self.missing(args)),
            None => Ok((args.day.puzzle(args.year)?, None)),
        }
    }

    fn find(&self, args: &DayArgs) -> Result<Option<&DayCrate>> {
        args.day.resolve(&self.days, args.year, calendar::preferred_year()?)
    }

    fn missing(&self, args: &DayArgs) -> Failure {
        let id = args.day.puzzle(args.year);
        let day = match (&id, args.year) {
            (Ok(id), Some(_)) => &DayRef::Exact(*id),
            (Err(failure), Some(_)) => return failure.clone(),
            (_, None) => &args.day,
        };
        let mut message = format!("there is no crate for `{day}`");
        if let Some(nearest) = self.nearest(day) {
            message += &format!("; did you mean {nearest}?");
        }
        if id.is_ok() {
            message += &format!("\nTo add it: cargo xtask new {day}");
        }
        Failure::usage(message)
    }

    fn nearest(&self, wanted: &DayRef) -> Option<&DayCrate> {
        let typed = wanted.to_string().to_lowercase();
        self.days.iter().min_by_key(|day| {
            let id = day.info.id;
            let days_apart = wanted.day().map(|number| number.abs_diff(id.day));
            let years_apart = wanted.year().map(|year| year.abs_diff(id.year));
            let names = [&day.package, &day.info.title.to_lowercase()];
            let edits = names.map(|name| strsim::damerau_levenshtein(&typed, name));
            (days_apart, years_apart, edits[0].min(edits[1]))
        })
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
