//! `cargo xtask new`

use std::time::SystemTime;

use aoc_core::harness::cases::{Folder, PuzzleId};
use aoc_core::harness::terminal::console;
use aoc_workspace::{DayRef, Exit, Failure, Result, Workspace, calendar, shown};

use super::forward;
use crate::site_tool::SiteTool;
use crate::template::Template;

#[derive(clap::Args)]
#[command(after_help = "The files come from xtask/template, which is yours to edit.")]
pub struct Args {
    /// The day: 5 or 2024/5 [default: today's during an event, else the first that the year lacks]
    day: Option<DayRef>,

    /// The year [default: AOC_YEAR, else the workspace's, else the latest event]
    #[arg(long, value_name = "YYYY")]
    year: Option<u16>,

    /// Also download the input and the title, and save the example where the page leaves no doubt
    #[arg(long)]
    fetch: bool,

    /// Wait for the puzzle to unlock, and then fetch. With no DAY, take the next to unlock
    #[arg(long)]
    wait: bool,
}

pub fn new(args: &Args) -> Result<Exit> {
    let workspace = Workspace::load()?;
    let id = puzzle_to_add(&workspace, args, SystemTime::now())?;
    let fetches = args.fetch || args.wait;
    let package = match workspace.crate_of(id) {
        None => create(&workspace, id)?,
        Some(day) if fetches => day.package.clone(),
        Some(day) => {
            return Err(Failure::usage(format!("{day} already exists, and is left as it is")));
        }
    };
    let mut exit = Exit::Fine;
    if fetches {
        let mut fetch = SiteTool::default().fetch(&workspace, id, args.wait)?;
        exit = forward::wait_for(&mut fetch)?;
    }
    if exit != Exit::Fine {
        console::note(format_args!("the crate stays; to try again: cargo xtask new {id} --fetch"));
    }
    console::out(format_args!("Next: cargo xtask watch {id}, or cargo test -p {package}"));
    Ok(exit)
}

/// Makes the day's crate and its folder of cases, says where they are, and returns the crate's name.
pub fn create(workspace: &Workspace, id: PuzzleId) -> Result<String> {
    let (year, next) = (id.year, calendar::latest_event(SystemTime::now()) + 1);
    if year > next {
        return Err(Failure::usage(format!("there is no event in {year}: the next is {next}")));
    }
    let package = workspace.free_name(id, SystemTime::now())?;
    let home = Template { root: &workspace.root, id, package: &package }.create()?;
    workspace.note_last_run(&package);
    let inputs = Folder::of(id, &workspace.root).0;

    console::out(format_args!("Created {package} for {id}"));
    for (what, path) in [
        ("solver", home.join("src").join("lib.rs")),
        ("example", inputs.join("example.txt")),
        ("its answers", inputs.join("example.toml")),
        ("your input", inputs.join("input.txt")),
    ] {
        console::out(format_args!("  {what:12} {}", shown(&path)));
    }
    console::out(format_args!(
        "  {:12} https://adventofcode.com/{}/day/{}",
        "the puzzle", id.year, id.day
    ));
    Ok(package)
}

fn puzzle_to_add(workspace: &Workspace, args: &Args, now: SystemTime) -> Result<PuzzleId> {
    Ok(match &args.day {
        Some(day) => workspace.new_puzzle(day, args.year).map_err(|failure| {
            let names_no_year = day.day().is_some() && args.year.or(day.year()).is_none();
            let hint = if names_no_year { ". For another year, add --year YYYY" } else { "" };
            Failure::usage(format!("{failure}{hint}"))
        })?,
        None => {
            let year = if args.wait { args.year } else { args.year.or(workspace.chosen_year()?) };
            let taken: Vec<PuzzleId> = workspace.days.iter().map(|day| day.info.id).collect();
            next_puzzle(&taken, year, args.wait, now)?
        }
    })
}

fn next_puzzle(
    taken: &[PuzzleId],
    year: Option<u16>,
    wait: bool,
    now: SystemTime,
) -> Result<PuzzleId> {
    let timely = if wait { Some(calendar::next_to_unlock(now)) } else { calendar::today(now) };
    if let Some(id) = timely.filter(|id| year.is_none_or(|year| year == id.year)) {
        return Ok(id);
    }
    let year = year.unwrap_or(calendar::latest_event(now));
    let lacking = calendar::puzzles(PuzzleId::new(year, 1)?.year).find(|id| !taken.contains(id));
    lacking
        .ok_or_else(|| Failure::usage(format!("{year} has all its days; name another with --year")))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn with_no_day_the_calendar_or_the_first_gap_decides() {
        let taken = [1, 2, 4].map(|day| PuzzleId { year: 2024, day });
        let during = calendar::unlocks_at(PuzzleId { year: 2024, day: 9 });
        let after = during + Duration::from_secs(90 * 24 * 3600);
        let next = |year, wait, now| next_puzzle(&taken, year, wait, now).unwrap().to_string();
        assert_eq!(
            [next(None, false, during), next(Some(2024), true, during)],
            ["2024/9", "2024/10"]
        );
        assert_eq!([next(None, false, after), next(None, true, after)], ["2024/3", "2025/1"]);
        assert_eq!(next(Some(2015), false, during), "2015/1");
        let all: Vec<_> = calendar::puzzles(2024).collect();
        assert!(next_puzzle(&all, None, false, after).is_err());
    }
}
