//! Gets the answer to send: from the user, from `watch`, or from the day's own code.

use std::io;

use aoc_core::Part;
use aoc_core::harness::cases::is_picture;
use aoc_core::harness::terminal::console;
use aoc_workspace::site::{self, ShownAnswers};
use aoc_workspace::{Failure, Result};

use super::solver::Solver;

/// Where the answer comes from.
pub enum Source {
    /// The solver is run now.
    Solver,
    /// `watch` has run the solver.
    Watch(ShownAnswers),
    /// `--answer`
    Typed(String),
}

impl Source {
    /// Reads the first line of standard input, which `watch` writes.
    pub fn from_watch() -> Result<Self> {
        let line = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
        let shown = serde_json::from_str(&line).map_err(|error| {
            Failure::failed(format!("not sent: cannot read the answers of `watch`: {error}"))
        });
        shown.map(Self::Watch)
    }

    pub fn is_typed(&self) -> bool {
        matches!(self, Self::Typed(_))
    }

    /// The trimmed answer.
    pub fn answer(&self, solver: &Solver, part: Part) -> Result<String> {
        match self {
            Self::Typed(text) => Ok(text.trim().to_owned()),
            Self::Watch(shown) => check_current(shown, solver, part),
            Self::Solver => compute(solver, part),
        }
    }
}

/// The answer that `watch` shows, if the day's files are still those that it was computed from.
fn check_current(shown: &ShownAnswers, solver: &Solver, part: Part) -> Result<String> {
    let job = solver.job_for_input(part)?;
    let answer = shown.answers[part as usize].clone().map_err(Failure::failed)?;
    if site::basis(&solver.runner()?.built, &job) != shown.basis {
        let why = "not sent: a file has changed since that answer was computed; r runs it again";
        return Err(Failure::failed(why));
    }
    Ok(answer)
}

fn compute(solver: &Solver, part: Part) -> Result<String> {
    // This refuses before anything is built. The input is read again after the build.
    solver.job_for_input(part)?;
    solver.runner()?;
    let report = solver.run(&solver.job_for_input(part)?, None)?;
    let report = report.ok_or(Failure::failed("not sent: the day could not be run"))?;
    report.printed.iter().for_each(console::say);
    if let Some(picture) = report.answer().filter(|answer| is_picture(answer)) {
        // The user is about to be asked to confirm its letters, or to read them.
        console::say(picture);
    }
    site::answer_to_send(&report)
}
