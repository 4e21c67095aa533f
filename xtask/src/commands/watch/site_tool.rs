//! The commands of aoc-site that `watch` runs. That alone has the token and the history of answers.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{SystemTime, UNIX_EPOCH};

use aoc_core::Part;
use aoc_core::harness::running::Report;
use aoc_workspace::{DayCrate, ProcessGroup, Result, Workspace, cannot, cargo};
use serde::Deserialize;

use crate::commands::forward;

/// What `submit --dry-run --json` says of an answer.
#[derive(Default, Deserialize)]
pub struct Standing {
    /// `right`, `wrong` or `untried`.
    pub verdict: String,
    pub why: String,
    /// The seconds until the site takes another answer.
    pub cooldown: u64,
    /// Why `submit` would not send it, in its own words.
    #[serde(skip)]
    pub refusal: Option<String>,
}

#[derive(Default)]
pub struct SiteTool {
    /// It is built at its first use.
    program: OnceCell<PathBuf>,
}

impl SiteTool {
    /// `None` where aoc-site cannot say.
    pub fn standing(
        &self,
        workspace: &Workspace,
        day: &DayCrate,
        report: &Report,
    ) -> Option<Standing> {
        // Whoever has never used the site has no history, and should not wait for this build.
        let has_page = workspace.folder(day).0.join("puzzle.html").exists();
        if !has_page && !workspace.has_built_tool("aoc-site") {
            return Some(Standing { verdict: "untried".into(), ..Standing::default() });
        }
        self.dry_run(workspace, day, report).ok().filter(|standing| !standing.verdict.is_empty())
    }

    pub fn dry_run(
        &self,
        workspace: &Workspace,
        day: &DayCrate,
        report: &Report,
    ) -> Result<Standing> {
        let mut submit = self.command(workspace, "submit", day)?;
        submit.args(answer_of(report, SystemTime::now())).args(["--dry-run", "--json", "--wait"]);
        let output = submit.output().map_err(cannot("run", "aoc-site".as_ref()))?;
        let [line, words] =
            [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
        let refusal = words.trim().trim_start_matches("error: ").to_owned();
        let standing = serde_json::from_str(&line).unwrap_or_default();
        Ok(Standing { refusal: (!output.status.success()).then_some(refusal), ..standing })
    }

    /// Returns whether the answer was right.
    pub fn submit(
        &self,
        workspace: &Workspace,
        day: &DayCrate,
        report: &Report,
        solved_at: SystemTime,
    ) -> Result<bool> {
        let mut submit = self.command(workspace, "submit", day)?;
        run(submit.args(answer_of(report, solved_at)).arg("--yes"))
    }

    pub fn read(&self, workspace: &Workspace, day: &DayCrate, part: Option<Part>) -> Result {
        let mut read = self.command(workspace, "read", day)?;
        run(read.args(part.map(|part| format!("--part={part}")))).map(drop)
    }

    fn command(&self, workspace: &Workspace, name: &str, day: &DayCrate) -> Result<Command> {
        let program =
            self.program.get().cloned().map_or_else(|| forward::site_tool(workspace), Ok)?;
        let mut command = cargo::clean_command(self.program.get_or_init(|| program));
        command.args([name, &day.package]).stdin(Stdio::null());
        Ok(command)
    }
}

/// It ends when `watch` does. Returns whether it succeeded.
fn run(command: &mut Command) -> Result<bool> {
    let status = ProcessGroup::spawn(command).and_then(|mut group| group.root.wait());
    status.map(|status| status.success()).map_err(cannot("run", "aoc-site".as_ref()))
}

fn answer_of(report: &Report, solved_at: SystemTime) -> [String; 3] {
    let time = solved_at.duration_since(UNIX_EPOCH).unwrap_or_default();
    [
        format!("--part={}", report.part),
        format!("--answer={}", report.spelled().unwrap_or_default()),
        format!("--solved-at={}", time.as_secs_f64()),
    ]
}
