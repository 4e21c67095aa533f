//! A site command that runs while `watch` goes on reading the terminal.

use std::process::{Child, Command};

use aoc_workspace::{Failure, ProcessGroup, Result};

use super::keys::Keys;
use super::watcher::POLL;

/// The command ends when `watch` does.
pub struct Attended(ProcessGroup);

impl Attended {
    pub fn start(command: &mut Command) -> Result<Self> {
        ProcessGroup::spawn(command).map(Self).map_err(cannot_run)
    }

    pub fn process(&mut self) -> &mut Child {
        &mut self.0.root
    }

    /// Waits for the command, and returns whether it succeeded. Meanwhile `attend` is called many
    /// times a second, with any line that the user has typed.
    pub fn wait(
        mut self,
        keys: &Keys,
        mut attend: impl FnMut(&mut Child, Option<&str>),
    ) -> Result<bool> {
        loop {
            if let Some(status) = self.process().try_wait().map_err(cannot_run)? {
                return Ok(status.success());
            }
            attend(self.process(), keys.next(POLL).as_ref().map(|line| line.text.as_str()));
        }
    }
}

pub fn cannot_run(error: impl std::fmt::Display) -> Failure {
    Failure::failed(format!("cannot run aoc-site: {error}"))
}
