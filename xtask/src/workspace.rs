//! Finds the days: every package with a `[package.metadata.aoc]`. There is no other list.

use std::path::PathBuf;

use aoc_core::harness::case::Folder;
use aoc_core::harness::console;
use aoc_core::harness::day_ref::{DayCrate, DayRef, ResolveError};
use aoc_core::harness::puzzle::{self, Puzzle, PuzzleId};
use serde::Deserialize;

use crate::cargo::{self, Package};
use crate::cli::Selection;
use crate::error::{Error, Result};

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
        days.sort_by(|a, b| (a.puzzle.id, &a.package).cmp(&(b.puzzle.id, &b.package)));
        let packages = metadata.packages.into_iter().map(|package| package.name).collect();
        Ok(Self { root: metadata.workspace_root, days, packages })
    }

    pub fn folder(&self, day: &DayCrate) -> Folder {
        Folder(day.puzzle.id.folder(&self.root))
    }

    /// The one day that the selection names, or else all that it allows.
    pub fn select(&self, selection: &Selection) -> Result<Vec<&DayCrate>> {
        match &selection.day {
            Some(day) => Ok(vec![self.resolve(day, selection.year)?]),
            None => self.of_year(selection.year),
        }
    }

    pub fn of_year(&self, year: Option<u16>) -> Result<Vec<&DayCrate>> {
        let fits = |day: &&DayCrate| year.is_none_or(|year| day.puzzle.id.year == year);
        let days: Vec<&DayCrate> = self.days.iter().filter(fits).collect();
        match year {
            Some(year) if days.is_empty() => {
                Err(Error::Usage(format!("{year} has no days here yet")))
            }
            _ => Ok(days),
        }
    }

    pub fn resolve(&self, day: &DayRef, year: Option<u16>) -> Result<&DayCrate> {
        let day = match year {
            Some(year) => &DayRef::Exact(puzzle_id(day, Some(year))?),
            None => day,
        };
        day.resolve(&self.days, puzzle::preferred_year()?).map_err(|error| {
            let mut message = error.to_string();
            if let ResolveError::Missing(_) = error {
                if let Some(nearest) = self.nearest(day) {
                    message += &format!("; did you mean {nearest}?");
                }
                if puzzle_id(day, None).is_ok() {
                    message += &format!("\nTo add it: cargo xtask new {day}");
                }
            }
            Error::Usage(message)
        })
    }

    fn nearest(&self, wanted: &DayRef) -> Option<&DayCrate> {
        let typed = wanted.to_string().to_lowercase();
        self.days.iter().min_by_key(|day| {
            let id = day.puzzle.id;
            let days_apart = wanted.day().map(|number| number.abs_diff(id.day));
            let years_apart = wanted.year().map(|year| year.abs_diff(id.year));
            let names = [&day.package, &day.puzzle.title.to_lowercase()];
            let edits = names.map(|name| strsim::damerau_levenshtein(&typed, name));
            (days_apart, years_apart, edits[0].min(edits[1]))
        })
    }
}

/// The puzzle that `DAY` and `--year` name, whether or not it has a crate.
pub fn puzzle_id(day: &DayRef, year: Option<u16>) -> Result<PuzzleId> {
    let usage = || Error::Usage(format!("`{day}` is no day: write 22, day22 or 2020/22"));
    let number = day.day().ok_or_else(usage)?;
    let year = match (day.year(), year) {
        (Some(own), Some(flag)) if own != flag => {
            return Err(Error::Usage(format!("`{day}` and `--year {flag}` disagree")));
        }
        (Some(year), _) | (_, Some(year)) => year,
        (None, None) => puzzle::default_year()?,
    };
    Ok(PuzzleId::new(year, number)?)
}

/// A day with bad metadata is left out with a note, so that the others still run.
fn day_of(package: &Package) -> Option<DayCrate> {
    let puzzle = Puzzle::deserialize(package.metadata.get("aoc")?).map_err(|e| e.to_string());
    let checked = puzzle.and_then(|puzzle| {
        PuzzleId::new(puzzle.id.year, puzzle.id.day).map(|_| puzzle).map_err(|e| e.to_string())
    });
    let manifest = package.manifest_path.clone();
    let puzzle = checked.map_err(|reason| {
        let file = console::shown(&manifest);
        console::note(format_args!("skipping {file}, for its [package.metadata.aoc]: {reason}"));
    });
    Some(DayCrate { puzzle: puzzle.ok()?, package: package.name.clone(), manifest })
}
