//! Makes a test of every answer recorded in a day's folder under `inputs/`.

#![warn(missing_docs)]

mod libtest;

use std::process::ExitCode;

use aoc_core::harness::cases::{Case, DayInfo, Folder, Kind, PuzzleId, Tally, short_name};
use aoc_core::harness::running::{Job, Mode, Solvable, Solver, keeping_debug};
use aoc_core::harness::{Failure, Result, disk, json};

use crate::libtest::Test;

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
    let id = DayInfo::from_manifest(manifest)?.id;
    // Cargo runs a test in its crate's folder.
    let folder =
        Folder::nearby(id).ok_or(Failure::failed("no inputs/ folder at or above the crate"))?;
    let cases = folder.recorded()?;
    if cases.is_empty() && !folder.has_no_example() && !has_star(id, &folder) {
        let message = format!(
            "no example yet: put one in {}, and its expected answer in example.toml beside it. \
             If the puzzle has none, write `no-example = true` there",
            folder.0.join("example.txt").display()
        );
        return Ok(vec![Test::failing("has_an_example", message)]);
    }
    let mut tests = Vec::new();
    for case in cases {
        let skipped = (case.awaits_input().then_some("the input is not on this machine"))
            .or(case.is_locked().then_some("git-crypt is locked"));
        for &part in &case.parts {
            let variants = solver.variants[part as usize].iter().skip(1);
            let variants = variants.filter(|_| case.kind == Kind::Example).map(|&name| Some(name));
            for variant in std::iter::once(None).chain(variants) {
                let name = format!("{}::part{part}", short_name(&case.name()));
                let name = variant.map_or(name.clone(), |variant| format!("{name}::{variant}"));
                let case = case.clone().only(Some(part));
                let run = Box::new(move |captures| check(solver, id, &case, variant, captures));
                tests.push(Test { name, skipped, run });
            }
        }
    }
    Ok(tests)
}

/// A fresh clone has no `input.toml`, but it has the stars that xtask keeps.
fn has_star(id: PuzzleId, folder: &Folder) -> bool {
    let stored = |root| json::parse::<Tally>(&disk::read_text(&Tally::path(root)).ok()??).ok();
    let root = folder.0.ancestors().nth(3);
    root.is_some_and(|root| stored(root).is_some_and(|tally| tally.answered(id, root) > 0))
}

fn check(
    solver: Solver,
    id: PuzzleId,
    case: &Case,
    variant: Option<&str>,
    captures: bool,
) -> Result<(), String> {
    let job = Job { variant: variant.map(String::from), ..Job::load(id, case, &[], Mode::Solve) };
    let solve = || solver.reports(&job).pop();
    let (report, printed) = if captures { keeping_debug(solve) } else { (solve(), None) };
    let report = report.ok_or("the part was not run")?;
    let expected = report.expected.as_deref().unwrap_or_default();
    let message = match (&report.error, report.spelled()) {
        _ if report.correct == Some(true) => return Ok(()),
        (Some(error), _) => error.clone(),
        (None, Some(answer)) => format!("expected: {expected}\n  actual: {answer}"),
        (None, None) => format!("expected {expected}, but the part is unsolved"),
    };
    let doubt = report.doubt().map(|doubt| format!("note: {doubt}"));
    Err(printed.into_iter().chain([message]).chain(doubt).collect::<Vec<_>>().join("\n"))
}
