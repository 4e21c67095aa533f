//! Makes a test of every answer recorded in a day's folder under `inputs/`.

#![warn(missing_docs)]

use std::process::ExitCode;

use aoc_core::harness::cases::{Case, DayInfo, Folder, Kind, PuzzleId, Tally, short_name};
use aoc_core::harness::running::{Job, Mode, Solvable, Solver};
use aoc_core::harness::{disk, json};
use libtest_mimic::{Arguments, Completion, Failed, Trial};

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
    let answered = answered(id, &folder).unwrap_or(0);
    if cases.is_empty() && !folder.has_no_example() && answered == 0 {
        let message = format!(
            "no example yet: put one in {}, and its expected answer in example.toml beside it. \
             If the puzzle has none, write `no-example = true` there",
            folder.0.join("example.txt").display()
        );
        trials.push(Trial::test("has_an_example", move || Err(message.into())));
    }
    for case in cases {
        for &part in &case.parts {
            let variants = solver.variants[part as usize].iter().skip(1);
            let variants = variants.filter(|_| case.kind == Kind::Example).map(|&name| Some(name));
            for variant in std::iter::once(None).chain(variants) {
                let name = format!("{}::part{part}", short_name(&case.name()));
                let name = variant.map_or(name.clone(), |variant| format!("{name}::{variant}"));
                let (is_skipped, case) = (case.awaits_input(), case.clone().only(Some(part)));
                let test = move || check(solver, id, &case, variant, answered);
                trials.push(Trial::ignorable_test(name, test).with_ignored_flag(is_skipped));
            }
        }
    }
    Ok(trials)
}

/// A fresh clone has no `input.toml`, but it has the stars that xtask keeps.
fn answered(id: PuzzleId, folder: &Folder) -> Option<usize> {
    let root = folder.0.ancestors().nth(3)?;
    let stored = || json::parse::<Tally>(&disk::read_text(&Tally::path(root)).ok()??).ok();
    Some(stored().unwrap_or_default().answered(id, root))
}

fn check(
    solver: Solver,
    id: PuzzleId,
    case: &Case,
    variant: Option<&str>,
    answered: usize,
) -> Result<Completion, Failed> {
    if case.is_locked() {
        return Ok(Completion::ignored_with("git-crypt is locked"));
    }
    let job = Job { source: Some(".".into()), ..Job::load(id, case, &[], Mode::Solve) };
    let run = |variant: Option<&str>| {
        let job = Job { variant: variant.map(String::from), ..job.clone() };
        solver.reports(&job).pop().ok_or("the part was not run")
    };
    let report = run(variant)?;
    if report.correct == Some(true) {
        return Ok(Completion::Completed);
    } else if report.is_wrong_guess(answered)
        || variant.is_some() && run(None)?.is_wrong_guess(answered)
    {
        return Ok(Completion::ignored_with("a wrong guess, as this part has earned its star"));
    }
    let expected = report.expected.as_deref().unwrap_or_default();
    let message = match (&report.error, report.spelled()) {
        (Some(error), _) => error.clone(),
        (None, Some(answer)) => format!("expected: {expected}\n  actual: {answer}"),
        (None, None) => format!("expected {expected}, but the part is unsolved"),
    };
    let notes = report.doubt().into_iter().chain(report.hint);
    Err(notes.fold(message, |message, note| format!("{message}\nnote: {note}")).into())
}
