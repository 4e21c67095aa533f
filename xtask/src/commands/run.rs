//! `cargo xtask run`

use std::path::PathBuf;

use aoc_core::harness::args::{SolveArgs, TraceArgs, given_cases};
use aoc_core::harness::case::{Case, Folder, Kind};
use aoc_core::harness::console::{self, shown};
use aoc_core::harness::job::Job;
use aoc_core::harness::printer::{Format, announce_stand_in};
use aoc_core::harness::report::exit_of;

use crate::cli::{Limits, Selection};
use crate::error::{Error, Result};
use crate::runner::Runner;
use crate::summary::{self, Row};
use crate::workspace::Workspace;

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
    limits: Limits,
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
            cases = folder.examples().map_err(Error::at(&folder.0))?;
            if cases.is_empty() && !several {
                let path = shown(&folder.0.join("example.txt"));
                return Err(Error::NoInput(format!("no example yet: put one in {path}")));
            }
        } else if self.files.is_empty() {
            cases.push(folder.default_case());
            if !several {
                announce_stand_in(cases[0].kind, &folder.input_path());
            }
        }
        cases.extend(given_cases(&self.files).map_err(|error| Error::Usage(error.into()))?);
        let cases = cases.into_iter().map(|case| case.only(solve.part));
        Ok(cases.filter(|case| !case.parts.is_empty()).collect())
    }
}

pub fn run(args: &Args) -> Result {
    let all = args.selection.all;
    if all && args.trace.trace {
        return Err(Error::Usage("--trace follows one day, so it cannot go with --all".into()));
    }
    let workspace = Workspace::load()?;
    let days = workspace.select(&args.selection)?;
    let (limits, format) = match all {
        true => (args.limits.unattended(), Format::Silent.or_json(args.solve.json)),
        false => (args.limits, Format::Text.or_json(args.solve.json)),
    };
    let runner = Runner::build(&days, limits, format)?;

    let mut rows = Vec::new();
    for day in days {
        for case in args.inputs.cases(&workspace.folder(day), &args.solve, all)? {
            let job = Job::load(day.puzzle.id, &case, &args.solve.settings, args.trace.mode());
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
