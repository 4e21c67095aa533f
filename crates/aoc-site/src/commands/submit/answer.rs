//! Gets the answer to send: from the user, from an earlier run, or from the day's own code.

use std::io;
use std::time::{Duration, Instant};

use aoc_core::Part;
use aoc_core::harness::cases::{Case, Kind};
use aoc_core::harness::planning::{Job, Purpose, Request};
use aoc_core::harness::running::Report;
use aoc_core::harness::terminal::{Format, console};
use aoc_workspace::site::{self, EarlierAnswers};
use aoc_workspace::{Failure, Printing, Result, RunOptions, Runner};

use crate::checks::Objection;
use crate::day::Day;

/// Where the answer comes from.
pub enum Source {
    /// The solver is run now.
    Solver,
    /// The solver was run earlier, by `watch` or by a script that gives `--solved-at`.
    Earlier(EarlierAnswers),
    /// `--answer`
    Typed(String),
}

impl Source {
    /// Reads the first line of standard input, which `watch` writes.
    pub fn from_watch() -> Result<Self> {
        let line = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
        let earlier = serde_json::from_str(&line).map_err(|error| {
            Failure::failed(format!("not sent: cannot read the answers of `watch`: {error}"))
        });
        earlier.map(Self::Earlier)
    }

    pub fn is_typed(&self) -> bool {
        matches!(self, Self::Typed(_))
    }

    /// Returns the trimmed answer, and a runner for the day's code as it is now.
    pub fn answer(&self, day: &Day, part: Part) -> Result<(String, Runner)> {
        let answer = self.given(day, part)?;
        let runner = build(day)?;
        Ok((answer.map_or_else(|| compute(&runner, day, part), Ok)?, runner))
    }

    /// The trimmed answer, unless the solver has yet to compute it. This builds nothing.
    pub fn given(&self, day: &Day, part: Part) -> Result<Option<String>> {
        let text = match self {
            Self::Typed(text) => text.clone(),
            Self::Earlier(earlier) => {
                job_for_input(day, part)?;
                earlier.answers[part as usize].clone().map_err(Failure::failed)?
            }
            Self::Solver => return job_for_input(day, part).map(|_| None),
        };
        Ok(Some(text.trim().to_owned()))
    }
}

/// The job that solves a part on the user's own input, or the reason why the solver's answer
/// cannot be sent.
pub fn job_for_input(day: &Day, part: Part) -> Result<Job> {
    let id = day.id;
    let package = day.package.as_ref().ok_or_else(|| {
        Failure::usage(format!(
            "there is no crate for {id}; create one with `cargo xtask new {id}`, or use --answer"
        ))
    })?;
    let request = Request { is_alone: true, part: Some(part), ..Request::new(Purpose::Answer) };
    let plan = (day.workspace.plan(package, &request))
        .map_err(|failure| Failure::new(failure.exit, format!("not sent: {failure}")))?;
    let job = plan.jobs().next().cloned();
    job.ok_or_else(|| {
        let why: String = plan.skipped().map(|skipped| skipped.reason.message()).collect();
        Failure::usage(format!(
            "not sent: part {part} is skipped ({why}); give its answer with --answer, or in \
             `watch` with `s ANSWER`"
        ))
    })
}

/// Builds the day, if it has a crate.
pub fn build(day: &Day) -> Result<Runner> {
    let days = day.package.as_ref();
    let runner =
        Runner::build(&day.workspace, days.as_slice(), RunOptions::default(), Format::Silent)?;
    Ok(runner.printing(Printing::OnFailure))
}

/// Runs a job of one part. Returns `None` if it had to be stopped at the `limit`.
pub fn run(runner: &Runner, day: &Day, job: &Job, limit: Option<Duration>) -> Option<Report> {
    let start = Instant::now();
    let is_late = || limit.is_some_and(|limit| start.elapsed() > limit);
    runner.run_unless(day.package.as_ref()?, job, &is_late).pop()
}

/// The examples and the sample: the cases that are the same for everyone.
pub fn shared_cases(day: &Day) -> Result<Vec<Case>> {
    let mut cases = day.folder.examples()?;
    cases.push(Case::at(day.folder.0.join("sample.txt"), Kind::Sample));
    cases.iter().try_for_each(Case::check_links)?;
    Ok(cases)
}

/// The solver's trimmed answer for the user's own input.
pub fn compute(runner: &Runner, day: &Day, part: Part) -> Result<String> {
    let report = run(runner, day, &job_for_input(day, part)?, None)
        .ok_or_else(|| Failure::failed(format!("not sent: {} could not be run", day.id)))?;
    report.printed.iter().for_each(console::say);
    if let Some(picture) = report.answer().filter(|answer| answer.trim().contains('\n')) {
        // The user is about to be asked to confirm its letters, or to read them.
        console::say(picture);
    }
    site::answer_to_send(&report)
}

/// An answer that was computed from a copy of an example is not the user's own.
pub fn against_input(day: &Day) -> Result<Vec<Objection>> {
    let input = day.folder.input().text().ok();
    let is_copy = |case: &Case| input.is_some() && case.text().ok() == input;
    let object = |case: Case| Objection::Likely(format!("your input is a copy of {}", case.name()));
    Ok(shared_cases(day)?.into_iter().filter(is_copy).map(object).collect())
}
