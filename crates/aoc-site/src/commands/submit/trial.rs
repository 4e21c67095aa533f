//! Tries the solver on the examples before an answer is sent, and settles the guessed ones after.

use std::time::Duration;

use aoc_core::Part;
use aoc_core::harness::cases::same_answer;
use aoc_core::harness::planning::{Job, Purpose, Request};
use aoc_core::harness::running::{Report, Verdict};
use aoc_core::harness::terminal::console;
use aoc_workspace::Result;
use itertools::Itertools;

use super::solver::Solver;
use crate::checks::Objection;
use crate::clock::spoken;
use crate::examples::guessed;

/// How long a run may keep the user waiting when only a guess depends on it.
const FOR_A_GUESS: Duration = Duration::from_secs(15);

/// One part on one example.
pub struct Trial {
    job: Job,
    is_guess: bool,
    /// `None` if it took too long.
    report: Option<Report>,
}

/// Runs a part on the examples that record its answer.
pub fn run(solver: &Solver, part: Part) -> Result<Vec<Trial>> {
    let day = solver.day;
    let Some(package) = &day.package else { return Ok(Vec::new()) };
    let request = Request { part: Some(part), ..Request::new(Purpose::Rehearse) };
    // The examples are read after the build, which takes a while.
    solver.runner()?;
    let trial = |job: &Job| {
        let is_guess = job.expected(part).is_guess();
        let report = solver.run(job, is_guess.then_some(FOR_A_GUESS))?;
        Ok(Trial { job: job.clone(), is_guess, report })
    };
    day.workspace.plan(package, &request)?.jobs().map(trial).collect()
}

/// A guess that fails is shown, but is no objection.
pub fn objection(trials: &[Trial]) -> Option<Objection> {
    trials
        .iter()
        .filter_map(|trial| trial.report.as_ref()?.printed.as_ref())
        .for_each(console::say);
    let failures = |is_guess| {
        trials.iter().filter(move |it| it.is_guess == is_guess).filter_map(Trial::failure)
    };
    let guesses = failures(true).join("; ");
    if !guesses.is_empty() {
        console::note(format_args!("{guesses}; a guessed answer holds nothing back"));
    }
    let failures = failures(false).join("; ");
    (!failures.is_empty()).then(|| Objection::Likely(format!("the examples fail: {failures}")))
}

/// After a right answer. An answer that was `typed` speaks for the solver only if that gives the same.
pub fn settle(trials: &[Trial], solver: &Solver, part: Part, typed: Option<&str>) {
    let gives = |typed| {
        let report = solver.job_for_input(part).and_then(|job| solver.run(&job, Some(FOR_A_GUESS)));
        report.ok().flatten().is_some_and(|report| {
            report.default_settings
                && report.spelled().is_some_and(|own| same_answer(own.trim(), typed))
        })
    };
    let guesses = trials.iter().filter(|trial| trial.is_guess).collect_vec();
    if guesses.is_empty() || !typed.is_none_or(gives) {
        return;
    }
    for Trial { job, report, .. } in guesses {
        if let Err(failure) = guessed::settle(solver.day, job, part, report.as_ref()) {
            console::note(format_args!("the guess in {} was left: {failure}", job.name));
        }
    }
}

impl Trial {
    fn failure(&self) -> Option<String> {
        let name = &self.job.name;
        let Some(report) = &self.report else {
            return Some(format!("{name} gives no answer within {}", spoken(FOR_A_GUESS)));
        };
        match (report.verdict(), report.error(), report.answer()) {
            _ if !report.is_failure() => None,
            (_, Some(error), _) if error.starts_with(name) => Some(error.to_owned()),
            (_, Some(error), _) => Some(format!("{name}: {error}")),
            _ if report.is_unread_picture() => {
                Some(format!("{name} gives a picture that could not be read"))
            }
            (Verdict::Wrong { expected, .. }, _, Some(answer)) => {
                Some(format!("{name} gives {answer}, not {expected}"))
            }
            _ => Some(format!("{name} gives no answer")),
        }
    }
}
