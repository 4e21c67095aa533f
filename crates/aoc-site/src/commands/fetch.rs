//! `cargo xtask fetch`

use std::time::Duration;

use aoc_core::Part;
use aoc_core::harness::terminal::console;
use aoc_core::text;
use aoc_workspace::{DayArgs, Exit, Failure, Result, Workspace, calendar, disk, shown, store};
use itertools::Itertools;

use crate::day::{Day, OwnAnswer, Want};
use crate::examples::auto;
use crate::home;
use crate::html::Page;
use crate::knowledge::Knowledge;
use crate::net::{Reply, Site};

/// After `--wait`, this computer's clock may prove to be a little ahead of the site's.
const MARGIN: Duration = Duration::from_secs(1);
const TRIES_AT_UNLOCK: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    day: DayArgs,

    /// Every missing input and answer of the workspace's days, or of those of --year
    #[arg(long, conflicts_with_all = ["day", "wait", "example"])]
    all: bool,

    /// Also save part 1's examples, where their answers are known
    #[arg(long)]
    example: bool,

    /// If the puzzle is still locked, count down and then fetch
    #[arg(long)]
    wait: bool,

    /// Ask for the page again, to import answers given in a browser
    #[arg(long)]
    refresh: bool,
}

pub fn run(args: &Args) -> Result {
    if args.all {
        return all(args);
    }
    let day = Day::find(&args.day)?;
    let site = Site::open(&day.workspace.root)?;
    let unlock = calendar::unlocks_at(day.id);
    let waits = args.wait && site.clock.until(unlock).is_some();
    if waits {
        // Better to hear of a missing token now than at the unlock.
        site.token()?;
        site.clock.count_down(unlock + MARGIN, &format!("{} unlocks", day.id));
    }
    if !day.folder.has_input() {
        day.check_unlocked(&site)?;
    }

    let _turn = take_turn(&site)?;
    let saved = input(&day, &site, waits)?;
    console::out(outcome(&day, saved));
    match page(&day, &site, args.refresh) {
        Err(failure) if args.refresh => return Err(failure),
        Err(failure) => console::note(format_args!("the puzzle's page was not fetched: {failure}")),
        Ok(page) if args.example => auto::save_in_passing(&day, Ok(page), Part::One),
        Ok(page) if !saved && !args.refresh && !is_complete(&day, &page) => {
            console::note("--refresh imports answers that you have just given in a browser");
        }
        Ok(_) => {}
    }
    Ok(())
}

/// The files on disk are all the state there is, so a run that was stopped goes on by itself.
fn all(args: &Args) -> Result {
    let workspace = Workspace::load()?;
    let site = Site::open(&workspace.root)?;
    let days = workspace.of_year(args.day.year)?;
    let puzzles = days.iter().map(|day| day.info.id).dedup();
    let (open, locked): (Vec<_>, Vec<_>) =
        puzzles.partition(|&id| site.clock.until(calendar::unlocks_at(id)).is_none());
    if !locked.is_empty() {
        console::note(format_args!("still locked, and left out: {}", locked.iter().join(", ")));
    } else if open.is_empty() {
        console::note("there is no day here yet; `cargo xtask new` adds one");
    }
    let mut damaged = 0;
    for (number, &id) in (1..).zip(&open) {
        let package = days.iter().copied().find(|day| day.info.id == id);
        let place = format!("[{number}/{}]", open.len());
        if let Some(Err(failure)) = package.map(|package| package.check()) {
            console::error(format_args!("{place} {failure}"));
            damaged += 1;
            continue;
        }
        let fetch = |day: Day| {
            let _turn = take_turn(&site)?;
            let saved = input(&day, &site, false)?;
            console::out(format_args!("{place} {}", outcome(&day, saved)));
            if !saved && !args.refresh && day.record()?.parts().len() >= id.parts().len() {
                return day.follow(&Knowledge::default(), OwnAnswer::Stays);
            }
            page(&day, &site, args.refresh).map(drop)
        };
        match Day::of(&workspace, id, package).and_then(fetch) {
            Ok(()) => {}
            Err(failure) if failure.exit == Exit::BadInput => {
                console::error(format_args!("{place} {failure}"));
                damaged += 1;
            }
            // Trouble with the site or the token would meet every further request.
            Err(failure) => {
                let advice = "The same command goes on from there.";
                return Err(Failure::new(failure.exit, format!("at {id}: {failure}\n{advice}")));
            }
        }
    }
    match damaged {
        0 => Ok(()),
        _ => Err(Failure::bad_input(format!("{damaged} of {} days need mending", open.len()))),
    }
}

/// Of two runs at once, the second finds the files there.
fn take_turn(site: &Site) -> Result<std::fs::File> {
    home::lock(&site.data.join("fetch.lock"))
}

/// Returns whether it was saved just now.
fn input(day: &Day, site: &Site, at_unlock: bool) -> Result<bool> {
    let path = day.folder.input_path();
    if !disk::exists(&path)? && download(day, site, at_unlock)? {
        return Ok(true);
    }
    text::load(&path).map(|_| false).map_err(|error| {
        let advice = match error {
            text::TextError::Encrypted => "",
            _ => "\nIt is never overwritten: delete it, then fetch again.",
        };
        Failure::bad_input(format!("{}: {error}{advice}", shown(&path)))
    })
}

fn outcome(day: &Day, saved: bool) -> String {
    let path = shown(&day.folder.input_path());
    match saved {
        true => format!("Saved the input of {} as {path}", day.id),
        false => format!("The input of {} is already in {path}", day.id),
    }
}

/// Reading it imports the title and the accepted answers.
fn page(day: &Day, site: &Site, refresh: bool) -> Result<Page> {
    site.token()?;
    let want = |page: &Page| if is_complete(day, page) { Want::Nothing } else { Want::Perhaps };
    day.page(site, refresh, want)
}

fn is_complete(day: &Day, page: &Page) -> bool {
    page.answers.len() >= day.id.parts().len()
}

/// Returns false if an input appeared in the meantime.
fn download(day: &Day, site: &Site, at_unlock: bool) -> Result<bool> {
    site.token()?;
    let mut reply = site.get_input(day.id)?;
    for _ in 1..TRIES_AT_UNLOCK {
        if at_unlock && reply.is_locked() {
            reply = site.get_input(day.id)?;
        }
    }
    let reply = reply.success()?;
    check_input(&reply)
        .map_err(|why| Failure::failed(format!("the reply was not saved: {why}")))?;
    let _lock = day.lock()?;
    store::create(&day.folder.input_path(), &reply.bytes)
}

fn check_input(reply: &Reply) -> Result<(), String> {
    text::decode(&reply.bytes).map_err(|error| error.to_string())?;
    if reply.framed || reply.bytes.ends_with(b"\n") {
        Ok(())
    } else {
        Err("it states no length and stops within a line, so it was probably cut off".to_owned())
    }
}
