//! Makes a test of every answer recorded in a day's folder under `inputs/`.

#![warn(missing_docs)]

use std::process::ExitCode;
use std::sync::mpsc;

use aoc_core::Solution;
use aoc_core::harness::cases::{Case, DayInfo, Folder, Kind, PuzzleId};
use aoc_core::harness::running::{Event, Job, Mode, Solver};
use libtest_mimic::{Arguments, Failed, Trial};

/// The whole `main` of a day's `tests/cases.rs`, a test target with `harness = false`.
/// `manifest` is the text of the day's `Cargo.toml`.
///
/// A day with no example that records an answer fails, as nothing shows that it is solved.
pub fn main<S: Solution>(manifest: &str) -> ExitCode {
    let trials = trials(Solver::of::<S>(), manifest)
        .unwrap_or_else(|error| vec![Trial::test("find_cases", move || Err(error))]);
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trials(solver: Solver, manifest: &str) -> Result<Vec<Trial>, Failed> {
    let id = DayInfo::from_manifest(manifest)?.id;
    // Cargo runs a test in its crate's folder.
    let folder = Folder::nearby(id).ok_or("no inputs/ folder at or above the crate")?;
    let cases = folder.recorded()?;

    let mut trials = Vec::new();
    if !cases.iter().any(|case| case.kind == Kind::Example) {
        let message = format!(
            "no example yet: put one in {}, and its expected answer in example.toml beside it",
            folder.0.join("example.txt").display()
        );
        trials.push(Trial::test("has_an_example", move || Err(message.into())));
    }
    for case in cases {
        let stem = case.path.file_stem().unwrap_or_default().display();
        for &part in &case.parts {
            let case = case.clone().only(Some(part));
            trials
                .push(Trial::test(format!("{stem}::part{part}"), move || check(solver, id, &case)));
        }
    }
    Ok(trials)
}

fn check(solver: Solver, id: PuzzleId, case: &Case) -> Result<(), Failed> {
    let (sender, reports) = mpsc::channel();
    solver.execute(&Job::load(id, case, &[], Mode::Solve), &|event| {
        if let Event::Finished(report) = event {
            let _ = sender.send(report);
        }
    });
    let report = reports.try_recv()?;
    let expected = report.expected.unwrap_or_default();
    match (report.error, report.answer) {
        _ if report.correct == Some(true) => Ok(()),
        (Some(error), _) => Err(error.into()),
        (None, Some(answer)) => Err(format!("expected: {expected}\n  actual: {answer}").into()),
        (None, None) => Err(format!("expected {expected}, but the part is unsolved").into()),
    }
}
