//! The key `n`. It does what `new --fetch --wait` does for the day after the present one.

use std::process::Stdio;
use std::time::SystemTime;

use aoc_core::harness::cases::PuzzleId;
use aoc_core::harness::terminal::console;
use aoc_workspace::{DayCrate, Failure, Result, Workspace, calendar};

use super::keys::Keys;
use crate::commands::new;
use crate::site_tool::SiteTool;

#[derive(Default)]
pub struct NextDay {
    /// The day whose wait was called off. It has its crate, but the next `n` must still fetch.
    unfetched: Option<PuzzleId>,
}

impl NextDay {
    /// Returns the next day's crate, unless the user calls off the wait for its unlock.
    pub fn prepare(
        &mut self,
        present: PuzzleId,
        site: &SiteTool,
        keys: &Keys,
    ) -> Result<Option<DayCrate>> {
        let id = PuzzleId::new(present.year, present.day + 1)?;
        let workspace = Workspace::load()?;
        match crate_of(&workspace, id) {
            Some(day) if self.unfetched != Some(id) => return Ok(Some(day)),
            Some(_) => {}
            None => drop(new::create(&workspace, id)?),
        }

        self.unfetched = Some(id);
        let mut fetch = site.fetch(&workspace, id, true)?;
        if calendar::unlocks_at(id) > SystemTime::now() {
            console::say("Enter calls off the wait, and q quits.");
        }
        let mut is_called_off = false;
        let is_fetched = keys.run_attended(fetch.stdin(Stdio::null()), |fetch, line| {
            if line == Some("") {
                is_called_off = fetch.kill().is_ok();
            }
        })?;
        if is_called_off && !is_fetched {
            console::say(format_args!("Called off. Type n again to wait for {id}."));
            return Ok(None);
        } else if !is_fetched {
            console::note(format_args!("to try again: cargo xtask new {id} --fetch"));
        }
        self.unfetched = None;
        let day = crate_of(&Workspace::load()?, id);
        day.map(Some).ok_or_else(|| Failure::failed(format!("there is no crate for {id}")))
    }
}

fn crate_of(workspace: &Workspace, id: PuzzleId) -> Option<DayCrate> {
    workspace.crate_of(id).cloned()
}
