//! The key `n`. It does what `new --fetch --wait` does, for the next day or the one that is named.

use std::process::Stdio;
use std::time::SystemTime;

use aoc_core::harness::cases::{Folder, PuzzleId};
use aoc_core::harness::terminal::console;
use aoc_workspace::{DayArgs, DayRef, Result, Workspace, calendar, site};

use super::attended::Attended;
use super::keys::Keys;
use crate::commands::new;
use crate::site_tool::SiteTool;

/// Returns the name of the day's crate, unless the user calls off the wait for its unlock.
pub fn prepare(
    present: PuzzleId,
    named: Option<DayRef>,
    site: &SiteTool,
    keys: &Keys,
) -> Result<Option<String>> {
    let workspace = Workspace::load()?;
    // A bare number stays in the year that is being played.
    let day = match named.unwrap_or(DayRef::Number(present.day + 1)) {
        DayRef::Number(day) => DayRef::Exact(PuzzleId::new(present.year, day)?),
        other => other,
    };
    let (id, found) = workspace.puzzle(&DayArgs { day: Some(day), year: None })?;
    let package = match found {
        Some(day) => day.check().map(|()| day.package.clone())?,
        None => new::create(&workspace, id)?,
    };

    if is_unfetched(&Folder::of(id, &workspace.root))? && !fetch(&workspace, id, site, keys)? {
        console::say(format_args!("Called off. To wait for it again, type: n {id}"));
        return Ok(None);
    }
    Ok(Some(package))
}

/// A fetch gets the input, and then the page for its example. Someone who pastes both needs none.
fn is_unfetched(folder: &Folder) -> Result<bool> {
    Ok(!folder.has_input() || !site::page_path(folder).exists() && folder.examples()?.is_empty())
}

/// Returns false if the user calls off the wait. A fetch that fails has said why.
fn fetch(workspace: &Workspace, id: PuzzleId, site: &SiteTool, keys: &Keys) -> Result<bool> {
    let mut command = site.fetch(workspace, id, true)?;
    if calendar::unlocks_at(id) > SystemTime::now() {
        console::say("Enter calls off the wait, and q quits.");
    }
    let mut is_called_off = false;
    let is_fetched = Attended::start(command.stdin(Stdio::null()))?.wait(keys, |fetch, line| {
        if line == Some("") {
            is_called_off = fetch.kill().is_ok();
        }
    })?;
    if !is_fetched && !is_called_off {
        console::note(format_args!("to try again, type: n {id}"));
    }
    Ok(is_fetched || !is_called_off)
}
