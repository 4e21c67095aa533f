//! Which day a command is about. Every command of every tool asks here.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

use aoc_core::harness::cases::{PuzzleId, YEARS};
use aoc_core::harness::terminal::console;
use aoc_core::harness::{Failure, Result};
use itertools::Itertools;

use super::day_crate::DayCrate;
use super::day_ref::{DayArgs, DayRef};
use super::workspace::Workspace;
use crate::storing::files;

/// Days written so close together were written by a program, such as `cargo fmt` or git.
const AT_ONCE: Duration = Duration::from_secs(1);

impl Workspace {
    /// The crate that `DAY` and `--year` select.
    pub fn day(&self, args: &DayArgs) -> Result<&DayCrate> {
        let Some(day) = &args.day else {
            let (id, found) = self.current(args.year)?;
            return found.ok_or_else(|| self.missing(&DayRef::Exact(id), None));
        };
        self.find(day, args.year)?.ok_or_else(|| self.missing(day, args.year))
    }

    /// The puzzle that `DAY` and `--year` select, and its crate if it has one.
    pub fn puzzle(&self, args: &DayArgs) -> Result<(PuzzleId, Option<&DayCrate>)> {
        let found = match &args.day {
            None => return self.current(args.year),
            Some(day) => match self.find(day, args.year)? {
                Some(found) => found,
                None if day.to_string().contains('-') && args.year.or(day.year()).is_none() => {
                    return Err(self.missing(day, args.year));
                }
                None => return Ok((self.new_puzzle(day, args.year)?, None)),
            },
        };
        Ok((found.info.id, Some(found)))
    }

    /// The puzzle that `DAY` and `--year` name, whatever crates there are.
    pub fn new_puzzle(&self, day: &DayRef, year: Option<u16>) -> Result<PuzzleId> {
        day.puzzle(year, self.default_year())
    }

    /// Whether the current folder is in a day's crate, or in a puzzle's folder of cases.
    pub fn is_in_a_day(&self) -> bool {
        self.crate_here().is_some() || self.place_in_inputs().1.is_some()
    }

    /// Remembers the day for a later command that has no `DAY`. Errors are ignored, as this is only
    /// a convenience.
    pub fn note_last_run(&self, package: &str) {
        let _ = fs::create_dir_all(&self.scratch)
            .and_then(|()| fs::write(self.last_run_path(), package));
    }

    fn last_run_path(&self) -> PathBuf {
        self.scratch.join("last-run")
    }

    fn crate_here(&self) -> Option<&DayCrate> {
        let here = std::env::current_dir().ok()?;
        self.days.iter().find(|day| here.starts_with(day.folder()))
    }

    /// The year and the puzzle that the current folder names, if it is under `inputs/`.
    fn place_in_inputs(&self) -> (Option<u16>, Option<PuzzleId>) {
        let [here, inputs] =
            [".".into(), self.root.join("inputs")].map(|path| fs::canonicalize(path).ok());
        let below =
            here.as_ref().zip(inputs).and_then(|(here, inputs)| here.strip_prefix(inputs).ok());
        let name = |nth: usize| below?.iter().nth(nth)?.to_str();
        let year = name(0).and_then(|name| name.parse().ok()).filter(|year| YEARS.contains(year));
        (year, year.and_then(|year| PuzzleId::new(year, name(1)?.parse().ok()?).ok()))
    }

    /// The puzzle to take when there is no `DAY`.
    fn current(&self, year: Option<u16>) -> Result<(PuzzleId, Option<&DayCrate>)> {
        let fits = |id: PuzzleId| year.is_none_or(|year| year == id.year);
        let (folder_year, folder_id) = self.place_in_inputs();
        let day = match (
            self.crate_here().filter(|day| fits(day.info.id)),
            folder_id.filter(|&id| fits(id)),
        ) {
            (Some(day), _) => day,
            (None, Some(id)) => return Ok((id, self.crate_of(id))),
            (None, None) => self.latest(&self.of_year(year.or(folder_year))?)?,
        };
        Ok((day.info.id, Some(day)))
    }

    /// The day that was edited last.
    fn latest<'a>(&self, days: &[&'a DayCrate]) -> Result<&'a DayCrate> {
        // Only Rust files count: fetching a title also writes to a manifest.
        let edited = |day: &DayCrate| {
            let code = files::source(day.folder()).into_iter().filter(|path| *path != day.manifest);
            code.map(|path| files::modified(&path)).max().unwrap_or(UNIX_EPOCH)
        };
        let by_time = days.iter().map(|&day| (edited(day), day)).sorted_by_key(|&(time, _)| time);
        let last_run = fs::read_to_string(self.last_run_path()).unwrap_or_default();
        match (by_time.as_slice(), days.iter().find(|day| day.package == last_run)) {
            ([], _) => Err(Failure::usage("there is no day here yet; `cargo xtask new` adds one")),
            (&[.., (before, _), (last, _)], Some(day)) if last < before + AT_ONCE => Ok(day),
            (&[.., (_, day)], _) => Ok(day),
        }
    }

    fn find(&self, day: &DayRef, year: Option<u16>) -> Result<Option<&DayCrate>> {
        let chosen = self.chosen_year()?;
        let found = day.resolve(&self.days, year, chosen)?;
        if let (DayRef::Number(number), None, Some(found)) = (day, year, found)
            && found.has_puzzle()
            && chosen != Some(found.info.id.year)
        {
            let ids = self.days.iter().filter(|day| day.has_puzzle()).map(|day| day.info.id);
            let others =
                ids.filter(|&id| id.day == *number && id != found.info.id).dedup().join(" or ");
            if let Some(chosen) = chosen {
                console::note(format_args!(
                    "`{day}` is taken as {found}, since your year, {chosen}, has no such crate; \
                     that day is written {chosen}/{number}"
                ));
            } else if !others.is_empty() {
                console::note(format_args!(
                    "`{day}` is taken as {found}; for another, write {others}"
                ));
            }
        }
        Ok(found)
    }

    fn missing(&self, day: &DayRef, year: Option<u16>) -> Failure {
        let id = self.new_puzzle(day, year);
        let day = match (&id, year) {
            (Ok(id), Some(_)) => &DayRef::Exact(*id),
            (Err(failure), Some(_)) => return failure.clone(),
            (_, None) => day,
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
