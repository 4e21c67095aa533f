//! A day's own command line.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

use clap::{CommandFactory, FromArgMatches};

use super::args::{SolveArgs, TraceArgs, given_cases};
use super::case::{Case, Folder};
use super::execute::Solver;
use super::job::Job;
use super::printer::{Format, Printer, announce_stand_in};
use super::puzzle::Puzzle;
use super::report::{Exit, exit_of};
use super::{console, wire};
use crate::{Solution, setting};

#[derive(clap::Parser)]
struct Args {
    /// Puzzle inputs; `-` is standard input. Inside the workspace, the default is the day's input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    #[command(flatten)]
    solve: SolveArgs,

    #[command(flatten)]
    trace: TraceArgs,
}

/// The whole `main` of a day. `manifest` is the text of its `Cargo.toml`, whose
/// `[package.metadata.aoc]` gives the year, the day and the title:
///
/// ```text
/// fn main() -> ExitCode {
///     aoc_core::main::<Depths>(include_str!("../Cargo.toml"))
/// }
/// ```
pub fn main<S: Solution>(manifest: &str) -> ExitCode {
    dispatch(Solver::of::<S>(), manifest)
}

fn dispatch(solver: Solver, manifest: &str) -> ExitCode {
    let exit = match std::env::args_os().nth(1) {
        Some(flag) if flag == wire::WORKER_FLAG => wire::serve(solver),
        Some(flag) if flag == wire::SETTINGS_FLAG => {
            console::out(setting::describe(solver.settings));
            Exit::Fine
        }
        _ => run(solver, manifest).unwrap_or_else(|(exit, message)| {
            console::error(message);
            exit
        }),
    };
    exit.into()
}

fn run(solver: Solver, manifest: &str) -> Result<Exit, (Exit, String)> {
    let puzzle = Puzzle::from_manifest(manifest).map_err(|error| (Exit::Failed, error))?;
    let command = Args::command()
        .about(format!("Advent of Code {puzzle}"))
        .after_help(setting::describe(solver.settings));
    let args = Args::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit());
    let cases = match &args.files[..] {
        [] => vec![case_nearby(&puzzle)?],
        files => given_cases(files).map_err(|error| (Exit::Usage, error.to_owned()))?,
    };

    let mut exit = Exit::Fine;
    for case in cases {
        let case = case.only(args.solve.part);
        let job = Job::load(puzzle.id, &case, &args.solve.settings, args.trace.mode());
        let printer =
            Mutex::new(Printer::new(&puzzle, &job, Format::Text.or_json(args.solve.json)));
        solver.execute(&job, &|event| {
            printer.lock().unwrap_or_else(PoisonError::into_inner).show(event);
        });
        let reports = printer.into_inner().unwrap_or_else(PoisonError::into_inner).finish();
        exit = exit.max(exit_of(&reports));
    }
    Ok(exit)
}

/// The day's default case, in the nearest workspace at or above the current folder.
fn case_nearby(puzzle: &Puzzle) -> Result<Case, (Exit, String)> {
    let here = std::env::current_dir().unwrap_or_default();
    let folder = here.ancestors().map(|root| puzzle.id.folder(root)).find(|folder| folder.is_dir());
    let folder = folder.map(Folder).ok_or_else(|| {
        (Exit::BadInput, "no input: name a FILE, or `-` for standard input".to_owned())
    })?;
    let case = folder.default_case();
    announce_stand_in(case.kind, &folder.input_path());
    Ok(case)
}
