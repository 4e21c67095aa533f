//! Gets an answer from the day's own code.

use aoc_core::Part;
use aoc_core::harness::case::Kind;
use aoc_core::harness::console::{self, shown};
use aoc_core::harness::report::{Exit, Status};

use crate::checks::Objection;
use crate::day::Day;
use crate::failure::{Failure, Result};
use crate::workspace;

/// Without an input of the user's own, the day would run on its sample.
pub fn check_runnable(day: &Day) -> Result {
    let (id, input) = (day.id, day.folder.input());
    if day.package.is_none() {
        return Err(Failure::usage(format!(
            "there is no crate for {id}; create one with `cargo xtask new {id}`, or use --answer"
        )));
    }
    if !day.folder.has_input() {
        return Err(Failure::bad_input(format!(
            "not sent: {} is missing, and a sample's answer is not yours; \
             run `cargo xtask fetch {id}`",
            input.name()
        )));
    }
    match input.text() {
        Ok(_) => Ok(()),
        Err(error) => Err(Failure::bad_input(format!("not sent: {}: {error}", input.name()))),
    }
}

/// The trimmed answer, and what speaks against the way it was found.
pub fn compute(day: &Day, part: Part) -> Result<(String, Vec<Objection>)> {
    let report = workspace::solve(day.id, part)?;
    let answer = match (report.status, &report.answer) {
        (Status::Solved, Some(answer)) => answer,
        (Status::Failed, _) => {
            let error = report.error.as_deref().unwrap_or_default();
            let exit = report.exit().max(Exit::Failed);
            return Err(Failure::new(exit, format!("not sent: part {part} failed: {error}")));
        }
        _ => return Err(Failure::failed(format!("not sent: part {part} is unsolved"))),
    };
    if answer.trim().contains('\n') {
        // The user is about to be asked to read it.
        console::say(answer);
    }

    let mut objections = Vec::new();
    if report.case != Kind::Personal {
        objections.push(Objection::Certain(format!("{} is not your own input", report.input)));
    }
    if !report.default_settings {
        let record = shown(&day.folder.record_path());
        objections.push(Objection::Certain(format!("{record} changes the puzzle's settings")));
    }
    let input = day.folder.input().text().ok();
    for case in super::shared_cases(day)? {
        if input.is_some() && case.text().ok() == input {
            objections.push(Objection::Guess(format!("your input is a copy of {}", case.name())));
        }
    }
    Ok((answer.trim().to_owned(), objections))
}
