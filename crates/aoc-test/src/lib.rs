//! Makes a test of every answer recorded in a day's folder under `inputs/`.

#![warn(missing_docs)]

use std::process::ExitCode;

use aoc_core::harness::cases::{Case, DayInfo, Folder, PuzzleId, Tally, short_name};
use aoc_core::harness::running::{Job, Mode, Solvable, Solver};
use aoc_core::harness::{disk, json};
use libtest_mimic::{Arguments, Failed, Trial};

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
    let trials = trials(solver, manifest)
        .unwrap_or_else(|error| vec![Trial::test("find_cases", move || Err(error))]);
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trials(solver: Solver, manifest: &str) -> Result<Vec<Trial>, Failed> {
    let id = DayInfo::from_manifest(manifest)?.id;
    // Cargo runs a test in its crate's folder.
    let folder = Folder::nearby(id).ok_or("no inputs/ folder at or above the crate")?;
    let cases = folder.recorded()?;

    let mut trials = Vec::new();
    if cases.is_empty() && !folder.has_no_example() && has_star(id, &folder) != Some(true) {
        let message = format!(
            "no example yet: put one in {}, and its expected answer in example.toml beside it. \
             If the puzzle has none, write `no-example = true` there",
            folder.0.join("example.txt").display()
        );
        trials.push(Trial::test("has_an_example", move || Err(message.into())));
    }
    for case in cases {
        for &part in &case.parts {
            let name = format!("{}::part{part}", short_name(&case.name()));
            let (is_skipped, case) = (case.awaits_input(), case.clone().only(Some(part)));
            let trial = Trial::test(name, move || check(solver, id, &case));
            trials.push(trial.with_ignored_flag(is_skipped));
        }
    }
    Ok(trials)
}

/// A fresh clone has no `input.toml`, but it has the stars that xtask keeps.
fn has_star(id: PuzzleId, folder: &Folder) -> Option<bool> {
    let root = folder.0.ancestors().nth(3)?;
    let tally: Tally = json::parse(&disk::read_text(&Tally::path(root)).ok()??).ok()?;
    Some(tally.answered(id, root) > 0)
}

fn check(solver: Solver, id: PuzzleId, case: &Case) -> Result<(), Failed> {
    let report = solver.reports(&Job::load(id, case, &[], Mode::Solve)).pop().ok_or("no report")?;
    let expected = report.expected.as_deref().unwrap_or_default();
    let message = match (&report.error, report.spelled()) {
        _ if report.correct == Some(true) => return Ok(()),
        (Some(error), _) => error.clone(),
        (None, Some(answer)) => format!("expected: {expected}\n  actual: {answer}"),
        (None, None) => format!("expected {expected}, but the part is unsolved"),
    };
    Err(report.doubt().map_or(message.clone(), |doubt| format!("{message}\nnote: {doubt}")).into())
}
