//! What `watch` asks of aoc-site, which alone has the token and the history of answers.

use std::cell::OnceCell;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use aoc_core::Part;
use aoc_core::harness::running::Report;
use aoc_core::harness::terminal::console;
use aoc_workspace::{DayCrate, Result, Workspace, cannot, cargo};
use serde::Deserialize;

use super::keys::Keys;
use super::watcher::{POLL, Watcher};
use crate::commands::forward;

pub const CALLED_OFF: &str = "not sent: a file was saved after that answer was shown";

/// What the history says of an answer.
#[derive(Deserialize)]
pub struct Standing {
    /// `right`, `wrong` or `untried`.
    pub verdict: String,
    pub why: String,
    /// The seconds until the site takes another answer.
    pub cooldown: u64,
}

#[derive(Default)]
pub struct Site {
    /// It is built at its first use.
    program: OnceCell<Result<PathBuf>>,
}

impl Site {
    /// It makes no request. `None` where aoc-site cannot say.
    pub fn standing(
        &self,
        workspace: &Workspace,
        day: &DayCrate,
        report: &Report,
    ) -> Option<Standing> {
        // Whoever has never used the site has no history, and should not wait for this build.
        if !workspace.folder(day).0.join("puzzle.html").exists() && !workspace.has_built("aoc-site")
        {
            return Some(Standing { verdict: "untried".into(), why: String::new(), cooldown: 0 });
        }
        let mut command = self.command(workspace, "standing", day).ok()?;
        let output = command.args(answer_of(report)).stdin(Stdio::null()).output().ok()?;
        serde_json::from_str(str::from_utf8(&output.stdout).ok()?).ok()
    }

    pub fn read(&self, workspace: &Workspace, day: &DayCrate, part: Option<Part>) -> Result {
        let mut command = self.command(workspace, "read", day)?;
        command.args(part.map(|part| format!("--part={part}"))).stdin(Stdio::null());
        command.status().map(drop).map_err(cannot("run", "aoc-site".as_ref()))
    }

    /// Returns whether the answer was right. The reply to `submit`'s question goes through here, so
    /// that a save can turn it into a no.
    pub fn submit(
        &self,
        workspace: &Workspace,
        day: &DayCrate,
        report: &Report,
        keys: &Keys,
        watcher: &Watcher,
    ) -> Result<bool> {
        let failed = cannot("run", "aoc-site".as_ref());
        let mut command = self.command(workspace, "submit", day)?;
        let mut submit = command
            .args(answer_of(report))
            .arg("--computed")
            .stdin(Stdio::piped())
            .spawn()
            .map_err(&failed)?;
        let reply = loop {
            let line = keys.next(POLL);
            if submit.try_wait().map_err(&failed)?.is_some() {
                break String::new();
            } else if watcher.has_changed_by_now() {
                console::note(CALLED_OFF);
                break "n".into();
            } else if let Some(line) = line {
                break line;
            }
        };
        // It may have ended without asking.
        let _ = submit.stdin.take().map(|mut question| writeln!(question, "{reply}"));
        Ok(submit.wait().map_err(&failed)?.success())
    }

    fn command(&self, workspace: &Workspace, name: &str, day: &DayCrate) -> Result<Command> {
        let build = || forward::site_tool(workspace).map(|tool| tool.get_program().into());
        let mut command = cargo::clean_command(&self.program.get_or_init(build).clone()?);
        command.args([name, &day.package]);
        Ok(command)
    }
}

fn answer_of(report: &Report) -> [String; 2] {
    [
        format!("--part={}", report.part),
        format!("--answer={}", report.spelled().unwrap_or_default()),
    ]
}
