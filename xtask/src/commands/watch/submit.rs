//! The key `s`. It runs `submit`, which chooses the part, makes every check and asks the question.

use std::io::Write;
use std::process::{Command, Stdio};

use aoc_core::Part;
use aoc_workspace::Result;
use aoc_workspace::site::{self, ShownAnswers};

use super::attended::{Attended, cannot_run};
use super::keys::Keys;
use super::round::Results;
use super::watcher::Watcher;

/// The answers that a round gave for the user's own `input`.
pub fn answers_in(results: &Results, input: &str) -> [Result<String, String>; 2] {
    Part::BOTH.map(|part| {
        let report = results.reports.iter().find(|it| it.part == part && it.name == input);
        match (report, results.skipped.iter().find(|it| it.part() == Some(part))) {
            (Some(report), _) => site::answer_to_send(report).map_err(|why| why.to_string()),
            (None, Some(skipped)) => Err(site::why_not_sent(skipped)),
            (None, None) => Err(format!("not sent: part {part} was not run on {input}")),
        }
    })
}

/// `submit` is that command with its day and flags. Without an `--answer`, it needs those `shown`.
pub fn run(
    mut submit: Command,
    shown: Option<ShownAnswers>,
    keys: &Keys,
    watcher: &mut Watcher,
) -> Result {
    submit.args(["--wait", "--from-watch"]).stdin(Stdio::piped());
    let mut submit = Attended::start(&mut submit)?;
    if let (Some(answers), Some(stdin)) = (&shown, &mut submit.process().stdin) {
        let json = serde_json::to_string(answers).map_err(cannot_run)?;
        // If `submit` has ended already, it has said why.
        let _ = writeln!(stdin, "{json}");
    }
    let waited = submit.wait(keys, |submit, line| {
        // Closing its standard input calls `submit` off, unless the answer has left already. Its
        // own build may run a script that writes a source again, so only a new text counts.
        if watcher.has_new_text() {
            submit.stdin = None;
        }
        if let (Some(line), Some(stdin)) = (line, &mut submit.stdin) {
            let _ = writeln!(stdin, "{line}");
        }
    });
    waited.map(drop)
}
