//! Gets an answer from the day's own code.

use std::time::{Duration, Instant, UNIX_EPOCH};

use aoc_core::Part;
use aoc_core::harness::cases::{Case, Kind};
use aoc_core::harness::running::{Job, Mode, Report, Status};
use aoc_core::harness::terminal::Format;
use aoc_core::harness::terminal::console;
use aoc_workspace::{Exit, Failure, Printing, Result, RunOptions, Runner, files, shown};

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

/// `solved_at` is when the solver gave the answer, if that was before this run.
pub fn check_unchanged(runner: &Runner, day: &Day, solved_at: Option<Duration>) -> Result {
    let Some(then) = solved_at.and_then(|time| UNIX_EPOCH.checked_add(time)) else { return Ok(()) };
    let input = day.folder.input_path();
    // Reading the puzzle's page may have written the title to the manifest.
    let mut paths =
        runner.sources().iter().filter(|path| !path.ends_with("Cargo.toml")).chain([&input]);
    let is_broken = day.package.as_ref().is_some_and(|own| runner.executable(own).is_none());
    match is_broken || paths.any(|path| files::is_changed_since(path, then)) {
        true => Err(Failure::failed("not sent: a file was saved after that answer was computed")),
        false => Ok(()),
    }
}

/// `None` if the day has no crate, or had to be stopped at the `limit`.
pub fn run(
    runner: &Runner,
    day: &Day,
    case: Case,
    part: Part,
    limit: Option<Duration>,
) -> Option<Report> {
    let job = Job::load(day.id, &case.only(Some(part)), &[], Mode::Solve);
    let start = Instant::now();
    let is_late = || limit.is_some_and(|limit| start.elapsed() > limit);
    runner.run_unless(day.package.as_ref()?, &job, &is_late).pop()
}

/// The examples and the sample: the cases that are the same for everyone.
pub fn shared_cases(day: &Day) -> Result<Vec<Case>> {
    let mut cases = day.folder.examples()?;
    cases.push(Case::at(day.folder.0.join("sample.txt"), Kind::Sample));
    cases.iter().try_for_each(Case::check_links)?;
    Ok(cases)
}

/// The trimmed answer, and what speaks against the way it was found.
pub fn compute(runner: &Runner, day: &Day, part: Part) -> Result<(String, Option<Objection>)> {
    let report = run(runner, day, day.folder.input(), part, None)
        .ok_or_else(|| Failure::failed(format!("not sent: {} could not be run", day.id)))?;
    report.printed.iter().for_each(console::say);
    let answer = match (report.status, report.spelled()) {
        (Status::Solved, Some(answer)) => answer,
        (Status::Failed, _) => {
            let error = report.error.as_deref().unwrap_or_default();
            let exit = report.exit().max(Exit::Failed);
            return Err(Failure::new(exit, format!("not sent: part {part} failed: {error}")));
        }
        _ => return Err(Failure::failed(format!("not sent: part {part} is unsolved"))),
    };
    if let Some(picture) = report.answer.as_ref().filter(|answer| answer.trim().contains('\n')) {
        // The user is about to be asked to confirm its letters, or to read them.
        console::say(picture);
    }

    let record = shown(&day.folder.record_path());
    let objection = Objection::Certain(format!("{record} changes the puzzle's settings"));
    Ok((answer.trim().to_owned(), (!report.default_settings).then_some(objection)))
}

/// An answer that was computed from a copy of an example is not the user's own.
pub fn against_input(day: &Day) -> Result<Vec<Objection>> {
    let input = day.folder.input().text().ok();
    let is_copy = |case: &Case| input.is_some() && case.text().ok() == input;
    let object = |case: Case| Objection::Likely(format!("your input is a copy of {}", case.name()));
    Ok(shared_cases(day)?.into_iter().filter(is_copy).map(object).collect())
}
