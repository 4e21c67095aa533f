//! A day's own command line.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

use clap::{CommandFactory, FromArgMatches};

use super::cases::{Case, DayInfo, Folder};
use super::running::{Job, Solver, exit_of};
use super::terminal::{
    Format, Printer, SolveArgs, TraceArgs, announce_stand_in, console, given_cases,
};
use super::{Exit, Failure, Result, protocol};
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
    console::conclude(match std::env::args_os().nth(1) {
        Some(flag) if flag == protocol::WORKER_FLAG => Ok(protocol::serve(solver)),
        Some(flag) if flag == protocol::SETTINGS_FLAG => {
            console::out(setting::describe(solver.settings));
            Ok(Exit::Fine)
        }
        _ => run(solver, manifest),
    })
}

fn run(solver: Solver, manifest: &str) -> Result<Exit> {
    let day = DayInfo::from_manifest(manifest)?;
    let command = Args::command()
        .about(format!("Advent of Code {day}"))
        .after_help(setting::describe(solver.settings));
    let args = Args::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit());
    let cases = match &args.files[..] {
        [] => vec![case_nearby(&day)?],
        files => given_cases(files)?,
    };

    let mut exit = Exit::Fine;
    for case in cases {
        let case = case.only(args.solve.part);
        let job = Job::load(day.id, &case, &args.solve.settings, args.trace.mode());
        let printer = Mutex::new(Printer::new(&day, &job, Format::Text.or_json(args.solve.json)));
        solver.execute(&job, &|event| {
            printer.lock().unwrap_or_else(PoisonError::into_inner).show(event);
        });
        let reports = printer.into_inner().unwrap_or_else(PoisonError::into_inner).finish();
        exit = exit.max(exit_of(&reports));
    }
    Ok(exit)
}

/// The day's default case, in the nearest workspace at or above the current folder.
fn case_nearby(day: &DayInfo) -> Result<Case> {
    let folder = (Folder::nearby(day.id).filter(|folder| folder.0.is_dir()))
        .ok_or_else(|| Failure::bad_input("no input: name a FILE, or `-` for standard input"))?;
    let case = folder.default_case();
    announce_stand_in(case.kind, &folder.input_path());
    Ok(case)
}
