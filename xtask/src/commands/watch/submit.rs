//! The key `s`. It runs `submit`, which chooses the part, makes every check and asks the question.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::SystemTime;

use aoc_core::Part;
use aoc_core::harness::running::Report;
use aoc_workspace::Result;
use aoc_workspace::site::{self, EarlierAnswers};

use super::attended::{Attended, cannot_run};
use super::keys::Keys;
use super::watcher::Watcher;

/// What `s` sends.
pub enum Answer {
    /// The text of `s ANSWER`.
    Typed(String),
    /// One of the answers that the last round showed.
    Shown(EarlierAnswers),
}

/// The answers in a round's reports for the user's own `input`. The round's build ended at `time`.
pub fn answers_in(reports: &[Report], input: &str, time: SystemTime) -> EarlierAnswers {
    let answer = |part: Part| {
        let report = reports.iter().find(|report| report.part == part && report.input == input);
        let report = report.ok_or(format!("not sent: part {part} was not run on {input}"))?;
        site::answer_to_send(report).map_err(|failure| failure.to_string())
    };
    EarlierAnswers { answers: Part::BOTH.map(answer), time }
}

/// `submit` is that command with its day and any `--part`. Returns whether the answer was right.
pub fn run(
    mut submit: Command,
    answer: Answer,
    keys: &Keys,
    watcher: &mut Watcher,
) -> Result<bool> {
    submit.args(["--wait", "--from-watch"]).stdin(Stdio::piped());
    if let Answer::Typed(text) = &answer {
        submit.arg(format!("--answer={text}"));
    }
    let mut submit = Attended::start(&mut submit)?;
    if let (Answer::Shown(answers), Some(stdin)) = (&answer, &mut submit.process().stdin) {
        let json = serde_json::to_string(answers).map_err(cannot_run)?;
        // If `submit` has ended already, it has said why.
        let _ = writeln!(stdin, "{json}");
    }
    submit.wait(keys, |submit, line| {
        // Closing its standard input calls `submit` off, unless the answer has left already.
        if watcher.has_changed_now() {
            submit.stdin = None;
        }
        if let (Some(line), Some(stdin)) = (line, &mut submit.stdin) {
            let _ = writeln!(stdin, "{line}");
        }
    })
}
