//! Builds aoc-site when it is first needed, and puts its command lines together.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use aoc_core::harness::cases::PuzzleId;
use aoc_core::harness::running::Report;
use aoc_workspace::site::{self, Standing};
use aoc_workspace::{DayCrate, Failure, Result, Workspace, cannot, cargo};

#[derive(Default)]
pub struct SiteTool {
    program: OnceCell<PathBuf>,
}

impl SiteTool {
    /// The start of a command such as `submit`.
    pub fn command(&self, workspace: &Workspace, name: &str) -> Result<Command> {
        let program = match self.program.get() {
            Some(program) => program,
            None => {
                let what = "the commands that talk to the site";
                let built = workspace.build_tool("aoc-site", what, &site::UNOPTIMISED)?;
                self.program.get_or_init(|| built)
            }
        };
        let mut command = cargo::clean_command(program);
        command.arg(name);
        Ok(command)
    }

    /// The second half of `new --fetch`.
    pub fn fetch(&self, workspace: &Workspace, id: PuzzleId, wait: bool) -> Result<Command> {
        let mut fetch = self.command(workspace, "fetch")?;
        fetch.args([&id.to_string(), "--example"]).args(wait.then_some("--wait"));
        Ok(fetch)
    }

    /// What the site has said that bears on a report's answer. It makes no request.
    pub fn standing(
        &self,
        workspace: &Workspace,
        day: &DayCrate,
        report: &Report,
    ) -> Result<Standing> {
        // With nothing from the site to look in, the user should not wait for the tool's build.
        let has_page = site::page_path(&workspace.folder(day)).exists();
        if !has_page && !site::has_history(day.info.id) {
            return Ok(Standing::untried(report.part));
        }
        let mut dry_run = self.command(workspace, "submit")?;
        dry_run.args([&day.package, "--dry-run", "--json"]).stdin(Stdio::null());
        dry_run.arg(format!("--part={}", report.part));
        dry_run.arg(format!("--answer={}", report.spelled().unwrap_or_default()));
        let output = dry_run.output().map_err(cannot("run", "aoc-site".as_ref()))?;
        // The standing is printed even for an answer that would not be sent.
        serde_json::from_str(&String::from_utf8_lossy(&output.stdout)).map_err(|_| {
            let said = String::from_utf8_lossy(&output.stderr);
            Failure::failed(format!("cannot look up your earlier answers:\n{}", said.trim_end()))
        })
    }
}
