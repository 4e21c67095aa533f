//! The key `s`. It runs `submit`, which makes every check and asks the question itself.

use std::io::Write;
use std::process::Stdio;
use std::time::SystemTime;

use aoc_core::Part;
use aoc_core::harness::running::Report;
use aoc_workspace::site::{self, EarlierAnswers};
use aoc_workspace::{DayCrate, Result, Workspace, cannot, shown};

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
    /// Returns whether the answer was right.
    pub fn run(&self, answers: &Answers, part: Option<Part>) -> Result<bool> {
        let mut submit = self.site.command(self.workspace, "submit")?;
        submit.args([&self.day.package, "--wait", "--from-watch"]);
        submit.args(part.map(|part| format!("--part={part}")));
        let input = shown(&self.workspace.folder(self.day).input_path());
        let answer = |part: Part| {
            let report = answers.reports.iter().find(|it| it.part == part && it.input == input);
            let report = report.ok_or(format!("not sent: part {part} was not run on {input}"))?;
            site::answer_to_send(report).map_err(|failure| failure.to_string())
        };
        let earlier = EarlierAnswers { answers: Part::BOTH.map(answer), time: answers.since };
        let json = serde_json::to_string(&earlier).map_err(cannot("run", "aoc-site".as_ref()))?;
        let mut first_line = Some(json);
        self.keys.run_attended(submit.stdin(Stdio::piped()), |submit, line| {
            if let (Some(json), Some(replies)) = (first_line.take(), &mut submit.stdin) {
                let _ = writeln!(replies, "{json}");
            }
            // Closing its standard input calls it off, unless the answer has left already.
            if self.watcher.has_outdated_the_answer() {
                submit.stdin = None;
            }
            if let (Some(line), Some(replies)) = (line, &mut submit.stdin) {
                let _ = writeln!(replies, "{line}");
            }
        })
    }
}
