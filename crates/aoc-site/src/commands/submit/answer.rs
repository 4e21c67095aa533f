//! Gets an answer from the day's own code.

use std::time::{Duration, Instant};

use aoc_core::Part;
use aoc_core::harness::cases::{Case, Kind};
use aoc_core::harness::running::{Job, Mode, Report};
use aoc_core::harness::terminal::Format;
use aoc_core::harness::terminal::console;
use aoc_workspace::{Failure, Printing, Result, RunOptions, Runner, site};

use crate::checks::Objection;
use crate::day::Day;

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
    input.load().map(drop).map_err(|failure| Failure::bad_input(format!("not sent: {failure}")))
}

/// Builds the day, if it has a crate.
pub fn build(day: &Day) -> Result<Runner> {
    let days = day.package.as_ref();
    let runner =
        Runner::build(&day.workspace, days.as_slice(), RunOptions::default(), Format::Silent)?;
    Ok(runner.printing(Printing::OnFailure))
}

/// `None` if the day has no crate, or had to be stopped at the `limit`.
pub fn run(
    runner: &Runner,
    day: &Day,
    case: Case,
    part: Part,
    limit: Option<Duration>,
) -> Option<Report> {
    let package = day.package.as_ref()?;
    let job = Job::load(&package.info, &case.only(Some(part)), &[], Mode::Solve);
    let start = Instant::now();
    let is_late = || limit.is_some_and(|limit| start.elapsed() > limit);
    runner.run_unless(package, &job, &is_late).pop()
}

/// The examples and the sample: the cases that are the same for everyone.
pub fn shared_cases(day: &Day) -> Result<Vec<Case>> {
    let mut cases = day.folder.examples()?;
    cases.push(Case::at(day.folder.0.join("sample.txt"), Kind::Sample));
    cases.iter().try_for_each(Case::check_links)?;
    Ok(cases)
}

/// The trimmed answer to the user's own input.
pub fn compute(runner: &Runner, day: &Day, part: Part) -> Result<String> {
    let report = run(runner, day, day.folder.input(), part, None)
        .ok_or_else(|| Failure::failed(format!("not sent: {} could not be run", day.id)))?;
    report.printed.iter().for_each(console::say);
    if let Some(picture) = report.answer.as_ref().filter(|answer| answer.trim().contains('\n')) {
        // The user is about to be asked to confirm its letters, or to read them.
        console::say(picture);
    }
    site::answer_to_send(&report).map(str::to_owned)
}

/// An answer that was computed from a copy of an example is not the user's own.
pub fn against_input(day: &Day) -> Result<Vec<Objection>> {
    let input = day.folder.input().text().ok();
    let is_copy = |case: &Case| input.is_some() && case.text().ok() == input;
    let object = |case: Case| Objection::Likely(format!("your input is a copy of {}", case.name()));
    Ok(shared_cases(day)?.into_iter().filter(is_copy).map(object).collect())
}
