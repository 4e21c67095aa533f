//! The key `s`. It runs `submit`, which makes every check and asks the question itself.

use std::io::Write;
use std::process::Stdio;
use std::time::{SystemTime, UNIX_EPOCH};

use aoc_core::Part;
use aoc_core::harness::cases::Record;
use aoc_core::harness::running::Report;
use aoc_workspace::{DayCrate, Failure, Result, Workspace, shown, site};

use super::keys::Keys;
use super::watcher::Watcher;
use crate::site_tool::SiteTool;

/// What a round gave on the cases that are no examples.
pub struct Answers {
    pub reports: Vec<Report>,
    /// When the round's build had ended.
    pub since: SystemTime,
}

impl Answers {
    pub fn none() -> Self {
        Self { reports: Vec::new(), since: SystemTime::now() }
    }
}

pub struct Submission<'a> {
    pub workspace: &'a Workspace,
    pub day: &'a DayCrate,
    pub watcher: &'a Watcher,
    pub keys: &'a Keys,
    pub site: &'a SiteTool,
}

impl Submission<'_> {
    /// Sends the answer to `part`, or else to the first part that has none recorded. Returns the part
    /// if its answer was right.
    pub fn run(&self, answers: &Answers, part: Option<Part>) -> Result<Option<Part>> {
        let record = Record::load(&self.workspace.folder(self.day).record_path())?;
        let mut parts = self.day.info.id.parts().iter().copied();
        let part = part.or(parts.find(|&part| record.answer(part).is_none()));
        // With every answer recorded, `submit` is given none, and says why it sends nothing.
        let flags = part.map(|part| self.flags_for(part, answers)).transpose()?;

        let mut submit = self.site.command(self.workspace, "submit")?;
        submit.args([&self.day.package, "--wait", "--from-watch"]).args(flags.iter().flatten());
        let is_right = self.keys.run_attended(submit.stdin(Stdio::piped()), |submit, line| {
            // Closing its standard input calls it off, unless the answer has left already.
            if self.watcher.has_outdated_the_answer() {
                submit.stdin = None;
            }
            if let (Some(line), Some(replies)) = (line, &mut submit.stdin) {
                let _ = writeln!(replies, "{line}");
            }
        })?;
        Ok(part.filter(|_| is_right))
    }

    fn flags_for(&self, part: Part, answers: &Answers) -> Result<[String; 3]> {
        let input = shown(&self.workspace.folder(self.day).input_path());
        let report = answers.reports.iter().find(|it| it.part == part && it.input == input);
        let report = report.ok_or_else(|| {
            Failure::failed(format!("not sent: part {part} was not run on {input}"))
        })?;
        let time = answers.since.duration_since(UNIX_EPOCH).unwrap_or_default();
        Ok([
            format!("--part={part}"),
            format!("--answer={}", site::answer_to_send(report)?),
            format!("--solved-at={}", time.as_secs_f64()),
        ])
    }
}
