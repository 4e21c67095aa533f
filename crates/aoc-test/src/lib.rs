//! Makes a test of every answer recorded in a day's folder under `inputs/`.

#![warn(missing_docs)]

mod flags;
mod libtest;
mod names;
mod output;
mod test;

use std::process::ExitCode;

use aoc_core::harness::cases::{DayInfo, Folder};
use aoc_core::harness::planning::{Job, Purpose, Request, Step, plan};
use aoc_core::harness::running::{Solvable, Solver, Verdict};
use aoc_core::harness::terminal::{advice, advice_on_guesses};
use aoc_core::harness::{Failure, Result};

use crate::names::Names;
use crate::test::{Outcome, Test};

/// The whole of a day's `tests/cases.rs`: `aoc_test::main!(day23);`. See [`aoc_core::main!`].
#[macro_export]
macro_rules! main {
    ($library:ident) => {
        ::aoc_core::main!($library, $crate);
    };
}

/// The `main` of a test target with `harness = false`. `S` is an [`aoc_core::Solution`], and
/// `manifest` the text of the day's `Cargo.toml`.
///
/// A day that records no answer gets one ignored test, which says what to add.
pub fn main<S: Solvable>(manifest: &str) -> ExitCode {
    run(S::solver(), manifest)
}

fn run(solver: Solver, manifest: &str) -> ExitCode {
    let failing = |failure: Failure| vec![Test::failing("find_cases", failure.to_string())];
    libtest::run(tests(solver, manifest).unwrap_or_else(failing))
}

fn tests(solver: Solver, manifest: &str) -> Result<Vec<Test>> {
    let day = DayInfo::from_manifest(manifest)?;
    // Cargo runs a test in its crate's folder.
    let folder =
        Folder::nearby(day.id).ok_or(Failure::failed("no inputs/ folder at or above the crate"))?;
    let (mut tests, mut names) = (Vec::new(), Names::default());
    for step in plan(&day, &folder, &Request::new(Purpose::Test))?.steps {
        match step {
            Step::Skip(skipped) => {
                let name = match &skipped.case {
                    Some((case, part)) => names.next(case, *part, None),
                    None => "has_an_example".into(),
                };
                tests.push(Test::ignored(&name, skipped.explained(Purpose::Test)));
            }
            Step::Run(job) => {
                for job in one_for_each_test(solver, &job) {
                    let name = names.next(&job.name, job.parts[0], job.variant.as_deref());
                    tests.push(Test::new(&name, move || check(solver, &job)));
                }
            }
        }
    }
    Ok(tests)
}

/// Splits a job, so that each part and each variant has its own.
fn one_for_each_test(solver: Solver, job: &Job) -> Vec<Job> {
    let mut jobs = Vec::new();
    for &part in &job.parts {
        jobs.push(Job { parts: vec![part], ..job.clone() });
        let later_variants = solver.variants[part as usize].get(1..).unwrap_or_default();
        jobs.extend(job.variants(part, later_variants));
    }
    jobs
}

fn check(solver: Solver, job: &Job) -> Outcome {
    let Some(report) = solver.reports(job).pop() else {
        return Outcome::Failed("the part was not run".into());
    };
    let expected = match report.verdict() {
        Verdict::Right => return Outcome::Passed,
        Verdict::Skipped(reason) => return Outcome::Ignored(reason.message().into()),
        Verdict::Wrong { expected, .. } => expected,
        Verdict::Failed | Verdict::Unchecked => "a recorded answer",
    };
    let message = match (report.error(), report.spelled()) {
        (Some(error), _) => error.to_owned(),
        (None, Some(picture)) if report.is_unread_picture() => {
            format!("expected {expected}, but the picture could not be read:\n{picture}")
        }
        (None, Some(answer)) => format!("expected: {expected}\n  actual: {answer}"),
        (None, None) => format!("expected {expected}, but the part is unsolved"),
    };
    let advice = advice(&report).or_else(|| advice_on_guesses(&[&report]));
    Outcome::Failed(message + &advice.map(|advice| format!("\nnote: {advice}")).unwrap_or_default())
}
