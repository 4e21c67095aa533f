//! Makes a test of every answer recorded in a day's folder under `inputs/`.

#![warn(missing_docs)]

mod flags;
mod libtest;
mod output;
mod test;

use std::process::ExitCode;

use aoc_core::Part;
use aoc_core::harness::cases::{Case, DayInfo, Folder, Kind, has_star, short_name};
use aoc_core::harness::running::{Job, Mode, Solvable, Solver};
use aoc_core::harness::{Failure, Result};

use crate::test::{Outcome, Test};

const BY_HAND: &str = "solved by hand";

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
/// A day fails while nothing shows that it is solved: no recorded answer, no star in
/// `progress.json`, and no word that the puzzle has no example.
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
    let mut tests = Vec::new();
    for case in folder.recorded()? {
        for &part in &case.parts {
            tests.push(test_of(solver, &day, &case, part, None));
            if case.kind == Kind::Example {
                let variants = solver.variants[part as usize].iter().skip(1);
                tests.extend(variants.map(|name| test_of(solver, &day, &case, part, Some(name))));
            }
        }
    }
    if tests.is_empty() {
        tests.push(stand_in(&day, &folder)?);
    }
    Ok(tests)
}

/// The one test of a day that records no answer, which says why nothing is tested.
fn stand_in(day: &DayInfo, folder: &Folder) -> Result<Test> {
    const NAME: &str = "has_an_example";
    Ok(if day.id.parts().iter().all(|&part| day.is_by_hand(part)) {
        Test::ignored(NAME, BY_HAND)
    } else if folder.has_no_example() {
        Test::ignored(NAME, "the puzzle has no example, and your answers are not on this machine")
    } else if has_star(day.id, folder, Part::One)? {
        Test::ignored(NAME, "no example records an answer, and your own are not on this machine")
    } else {
        let message = format!(
            "no example yet: put one in {}, and its expected answer in example.toml beside it. \
             If the puzzle has none, write `no-example = true` there",
            folder.0.join("example.txt").display()
        );
        Test::failing(NAME, message)
    })
}

fn test_of(
    solver: Solver,
    day: &DayInfo,
    case: &Case,
    part: Part,
    variant: Option<&'static str>,
) -> Test {
    let name = format!("{}::part{part}", short_name(&case.name()));
    let name = variant.map_or(name.clone(), |variant| format!("{name}::{variant}"));
    if day.is_by_hand(part) {
        return Test::ignored(&name, BY_HAND);
    } else if case.awaits_input() {
        return Test::ignored(&name, "the input is not on this machine");
    } else if case.is_locked() {
        return Test::ignored(&name, "git-crypt is locked");
    }
    let (day, case) = (day.clone(), case.clone().only(Some(part)));
    Test::new(&name, move || {
        let job = Job::load(&day, &case, &[], Mode::Solve);
        check(solver, &Job { variant: variant.map(String::from), ..job })
    })
}

fn check(solver: Solver, job: &Job) -> Outcome {
    let Some(report) = solver.reports(job).pop() else {
        return Outcome::Failed("the part was not run".into());
    };
    let expected = report.expected.as_deref().unwrap_or_default();
    let message = match (&report.error, report.spelled()) {
        _ if report.correct == Some(true) => return Outcome::Passed,
        _ if report.skip.is_some() => {
            return Outcome::Ignored("the answer is a guess, and the part is unsolved".into());
        }
        (Some(error), _) => error.clone(),
        (None, Some(answer)) => format!("expected: {expected}\n  actual: {answer}"),
        (None, None) => format!("expected {expected}, but the part is unsolved"),
    };
    let advice = report.advice().map(|advice| format!("\nnote: {advice}"));
    Outcome::Failed(message + &advice.unwrap_or_default())
}
