//! `cargo xtask run`

use std::path::PathBuf;

use aoc_core::harness::cases::{Case, Folder, Kind};
use aoc_core::harness::running::{Job, exit_of};
use aoc_core::harness::terminal::console;
use aoc_core::harness::terminal::{Format, SolveArgs, TraceArgs, announce_stand_in, given_cases};
use aoc_workspace::{Exit, Failure, Result, RunOptions, Runner, Workspace, shown};

use crate::selection::Selection;
use crate::summary::{self, Row};

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("which").args(["day", "all"]).required(true),
    after_help = "`cargo xtask run DAY --help` also lists that day's settings."
)]
pub struct Args {
    #[command(flatten)]
    pub selection: Selection,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    solve: SolveArgs,
    #[command(flatten)]
    trace: TraceArgs,
    #[command(flatten)]
    options: RunOptions,
}

/// Which inputs to take, in place of the user's own.
#[derive(clap::Args)]
pub struct Inputs {
    /// Read this file, or standard input for `-` (repeatable)
    #[arg(
        long = "input",
        short = 'i',
        value_name = "FILE",
        conflicts_with = "all",
        requires = "day"
    )]
    files: Vec<PathBuf>,

    /// Take the day's examples
    #[arg(long, short)]
    example: bool,
}

impl Inputs {
    /// The cases to run for a day. It says so where a stand-in takes the place of the user's input,
    /// unless the day is one among `several`, whose table shows that.
    pub fn cases(&self, folder: &Folder, solve: &SolveArgs, several: bool) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        if self.example {
            cases = folder.examples()?;
            if cases.is_empty() && !several {
                let path = shown(&folder.0.join("example.txt"));
                return Err(Failure::bad_input(format!("no example yet: put one in {path}")));
            }
        } else if self.files.is_empty() {
            cases.push(folder.default_case());
            if !several {
                announce_stand_in(cases[0].kind, &folder.input_path());
            }
        }
        cases.extend(given_cases(&self.files)?);
        let cases = cases.into_iter().map(|case| case.only(solve.part));
        Ok(cases.filter(|case| !case.parts.is_empty()).collect())
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    let all = args.selection.all;
    if all && args.trace.trace {
        return Err(Failure::usage("--trace follows one day, so it cannot go with --all"));
    }
    let workspace = Workspace::load()?;
    let days = args.selection.days(&workspace)?;
    let format = if all { Format::Silent } else { Format::Text }.or_json(args.solve.json);
    let runner = Runner::build(&days, args.options, format)?;
    let runner = if all { runner.unattended() } else { runner };

    let mut rows = Vec::new();
    for day in days {
        for case in args.inputs.cases(&workspace.folder(day), &args.solve, all)? {
            let job = Job::load(day.info.id, &case, &args.solve.settings, args.trace.mode());
            rows.push(Row { day, reports: runner.run(day, &job) });
        }
    }
    if format == Format::Silent {
        summary::print(&rows);
    }
    if all && summary::reports(&rows).any(|report| report.case == Kind::Sample) {
        console::note(
            "a sample's answers are not yours. Your own input goes in inputs/YYYY/DD/input.txt",
        );
    }
    Ok(exit_of(summary::reports(&rows)))
}
