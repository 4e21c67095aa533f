//! Which day a command is about. Every command of every tool asks here.

use aoc_core::harness::cases::PuzzleId;
use aoc_core::harness::terminal::console;
use aoc_core::harness::{Failure, Result};
use itertools::Itertools;

use super::day_ref::{DayArgs, DayCrate, DayRef};
use super::workspace::Workspace;
use crate::storing::files;

impl Workspace {
    /// The crate that is meant.
    pub fn day(&self, args: &DayArgs) -> Result<&DayCrate> {
        let Some(day) = &args.day else { return self.current(args.year) };
        self.find(day, args.year)?.ok_or_else(|| self.missing(day, args.year))
    }

    /// The puzzle that is meant, and its crate if it has one.
    pub fn puzzle(&self, args: &DayArgs) -> Result<(PuzzleId, Option<&DayCrate>)> {
        let found = match &args.day {
            None => self.current(args.year)?,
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

    /// The day whose crate, or else whose folder of cases, holds the current folder.
    pub fn day_here(&self) -> Option<&DayCrate> {
        let here = std::env::current_dir().ok()?;
        let in_crate = self.days.iter().find(|day| here.starts_with(day.folder()));
        in_crate.or_else(|| self.days.iter().find(|day| here.starts_with(self.folder(day).0)))
    }

    fn current(&self, year: Option<u16>) -> Result<&DayCrate> {
        let days = self.of_year(year)?;
        // Only Rust files count: fetching a title also writes to a manifest.
        let edited = |day: &&DayCrate| {
            let code = files::source(day.folder()).into_iter().filter(|path| *path != day.manifest);
            code.filter_map(|path| path.metadata().ok()?.modified().ok()).max()
        };
        let here = self.day_here().filter(|day| days.contains(day));
        let (day, why) = (here.map(|day| (day, "whose folder you are in")))
            .or_else(|| {
                Some((days.into_iter().max_by_key(edited)?, "the day last created or edited"))
            })
            .ok_or_else(|| {
                Failure::usage("there is no day here yet; `cargo xtask new` adds one")
            })?;
        console::note(format_args!("taking {day}, {why}"));
        Ok(day)
    }

    fn find(&self, day: &DayRef, year: Option<u16>) -> Result<Option<&DayCrate>> {
        let chosen = self.chosen_year()?;
        let found = day.resolve(&self.days, year, chosen)?;
        if let (DayRef::Number(number), None, Some(found)) = (day, year, found)
            && chosen != Some(found.info.id.year)
        {
            let ids = self.days.iter().map(|day| day.info.id);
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
