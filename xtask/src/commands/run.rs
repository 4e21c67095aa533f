//! `cargo xtask run`

use std::ffi::OsString;

use aoc_core::harness::cases::Kind;
use aoc_core::harness::planning::{Job, Purpose};
use aoc_core::harness::running::exit_of;
use aoc_core::harness::terminal::{Format, console};
use aoc_workspace::{
    DayCrate, Diagnostics, Exit, Failure, Printing, Profile, Result, RunOptions, Runner, Workspace,
    solver_command,
};

use super::forward::become_program;
use crate::flags::{Inputs, Selection, SolveArgs, TraceArgs};
use crate::plans::Plans;
use crate::summary::{self, Row};

#[derive(clap::Args)]
#[command(after_help = "With no DAY, it takes the crate you are in, else the last one edited.\n\
    `cargo xtask run DAY --help` also lists that day's settings.")]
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

    /// Let `debug!` print on your input too
    #[arg(long, short)]
    verbose: bool,

    /// Run this variant of a part, and not its first
    #[arg(long, value_name = "NAME", conflicts_with = "trace")]
    variant: Option<String>,

    /// Build with symbols, and run the day's binary under a debugger or profiler: 'gdb --args'
    #[arg(long, value_name = "COMMAND", conflicts_with = "timeout")]
    under: Option<String>,
}

pub fn run(args: &Args) -> Result<Exit> {
    let several = args.selection.is_several();
    args.inputs.check(&args.selection)?;
    args.selection.needs_one_for("--trace", args.trace.trace)?;
    args.selection.needs_one_for("--variant", args.variant.is_some())?;
    args.selection.needs_one_for("--under", args.under.is_some())?;
    let workspace = Workspace::load()?;
    let days = args.selection.crates(&workspace, several)?;
    if let Some(command) = &args.under {
        return under(command, &workspace, days[0], args);
    }
    let format = if several { Format::Silent } else { Format::Text }.or_json(args.solve.json);
    let runner = Runner::build(&workspace, &days, args.options, format)?;
    let runner = if several { runner.unattended() } else { runner };
    let runner = if args.verbose { runner.printing(Printing::Verbose) } else { runner };

    let request = args.inputs.request(Purpose::Run, &args.solve, !several);
    let mut plans = Plans::new(&workspace, &days, request)?;
    plans.add_jobs_for_failed_builds(&workspace, &runner);
    let mut rows = Vec::new();
    for (day, job) in plans.jobs() {
        let job = Job { mode: args.trace.mode(), variant: args.variant.clone(), ..job.clone() };
        rows.push(Row { day, reports: runner.run(day, &job) });
    }
    if rows.is_empty() && several {
        console::note("there was nothing to run");
    } else if format == Format::Silent {
        summary::print(&rows, &plans.skipped(), true);
    }
    let unplanned = plans.conclude(summary::reports(&rows));
    if several && summary::reports(&rows).any(|report| report.kind == Kind::Sample) {
        console::note(
            "a sample's answers are not yours. Your own input goes in inputs/YYYY/DD/input.txt",
        );
    }
    Ok(exit_of(summary::reports(&rows)).max(unplanned))
}

/// Runs `COMMAND BINARY ARGUMENTS…`. No shell reads any of it.
fn under(command: &str, workspace: &Workspace, day: &DayCrate, args: &Args) -> Result<Exit> {
    // On Windows a backslash is part of a path, and escapes nothing.
    let line = if cfg!(windows) { command.replace('\\', r"\\") } else { command.into() };
    let words = shell_words::split(&line).map_err(|e| Failure::usage(format!("--under: {e}")))?;
    let (program, flags) = words.split_first().ok_or(Failure::usage("--under needs a command"))?;
    let profile = if args.options.debug { Profile::Debug } else { Profile::Symbols };
    let built = workspace.build(&[&day.package], profile, Diagnostics::New)?.executables;
    let failure = || Failure::failed(format!("{} did not build", day.package));
    let binary = built.get(&day.package).ok_or_else(failure)?;
    become_program(
        solver_command(program.as_ref()).args(flags).arg(binary).args(flags_of_day(args)),
    )
}

/// The same request in the words of a day's own binary. No pattern here has a `..`, so a new flag
/// does not compile until it is passed on, or named as xtask's alone.
fn flags_of_day(args: &Args) -> Vec<OsString> {
    let Args { selection: _, options: _, under: _, inputs, solve, trace, variant, verbose } = args;
    let Inputs { files, example, names } = inputs;
    let SolveArgs { part, settings, json } = solve;
    let TraceArgs { trace, depth } = trace;
    let switches =
        [("--example", example), ("--json", json), ("--trace", trace), ("--verbose", verbose)];
    let flags = itertools::chain!(
        switches.into_iter().filter(|&(_, &is_on)| is_on).map(|(flag, _)| flag.to_owned()),
        names.iter().map(|name| format!("--case={name}")),
        part.map(|part| format!("--part={part}")),
        settings.iter().map(|(key, value)| format!("--set={key}={value}")),
        variant.iter().map(|name| format!("--variant={name}")),
        depth.map(|depth| format!("--depth={depth}")),
        ["--".to_owned()],
    );
    flags.map(OsString::from).chain(files.iter().map(OsString::from)).collect()
}
