//! A day's own command line. It uses lexopt, because linking clap would slow down every rebuild.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

use lexopt::prelude::*;

use super::cases::{DayInfo, Folder, key_value};
use super::planning::{Job, Mode, Purpose, Request, plan};
use super::running::{Event, Solvable, Solver, exit_of};
use super::terminal::{Format, Printer, advice_on_guesses, console};
use super::{Exit, Failure, Result, disk, protocol};
use crate::setting;

const HELP: &str = "\
Arguments:
  [FILE]...            Puzzle inputs; `-` is standard input. Inside the workspace, the default is
                       the day's input
Options:
  -e, --example        Run the day's examples
      --case NAME      Run this case of the day's folder, such as example or example#2 (repeatable)
  -p, --part N         Run only this part
      --set KEY=VALUE  Change one of the day's settings (repeatable)
      --variant NAME   Run this variant of a part, and not its first
      --json           Print one JSON object a line for each part
      --trace          Show the working, step by step
      --depth N        Hide steps nested more than N deep; 0 shows the outermost alone
  -v, --verbose        Let `debug!` print on any input
  -h, --help           Print help";

struct Args {
    request: Request,
    variant: Option<String>,
    json: bool,
    trace: bool,
    depth: Option<usize>,
    verbose: bool,
    help: bool,
}

/// The whole `main` of a day, which [`main!`](crate::main!) writes. `S` is a
/// [`Solution`](crate::Solution), and `manifest` the text of its `Cargo.toml`, whose
/// `[package.metadata.aoc]` gives the year, the day and the title:
///
/// ```text
/// fn main() -> ExitCode {
///     aoc_core::main::<Depths>(include_str!("../Cargo.toml"))
/// }
/// ```
pub fn main<S: Solvable>(manifest: &str) -> ExitCode {
    dispatch(S::solver(), manifest)
}

fn dispatch(solver: Solver, manifest: &str) -> ExitCode {
    let mut words = std::env::args_os().skip(1);
    console::conclude(match (words.next(), words.next()) {
        (Some(flag), Some(file)) if flag == protocol::WORKER_FLAG => {
            protocol::serve(solver, file.as_ref())
        }
        (Some(flag), None) if flag == protocol::SETTINGS_FLAG => {
            console::out(setting::describe(solver.settings));
            Ok(Exit::Fine)
        }
        _ => run(solver, manifest),
    })
    .into()
}

fn arguments() -> Result<Args, lexopt::Error> {
    let mut args = Args {
        request: Request { is_alone: true, ..Request::new(Purpose::Run) },
        variant: None,
        json: false,
        trace: false,
        depth: None,
        verbose: false,
        help: false,
    };
    let mut parser = lexopt::Parser::from_env();
    while let Some(arg) = parser.next()? {
        match arg {
            Value(file) => args.request.files.extend([file.into()]),
            Long("case") => args.request.names.extend([parser.value()?.string()?]),
            Short('e') | Long("example") => args.request.examples = true,
            Short('p') | Long("part") if args.request.part.is_some() => {
                Err("--part is given twice")?
            }
            Short('p') | Long("part") => args.request.part = Some(parser.value()?.parse()?),
            Long("set") => args.request.settings.extend([parser.value()?.parse_with(key_value)?]),
            Long("variant") => args.variant = Some(parser.value()?.string()?),
            Long("json") => args.json = true,
            Long("trace") => args.trace = true,
            Long("depth") => args.depth = Some(parser.value()?.parse()?),
            Short('v') | Long("verbose") => args.verbose = true,
            Short('h') | Long("help") => return Ok(Args { help: true, ..args }),
            _ => return Err(arg.unexpected()),
        }
    }
    match args {
        Args { trace: true, json: true, .. } => Err("--trace cannot be used with --json".into()),
        Args { trace: false, depth: Some(_), .. } => Err("--depth needs --trace".into()),
        _ => Ok(args),
    }
}

fn run(solver: Solver, manifest: &str) -> Result<Exit> {
    let day = DayInfo::from_manifest(manifest)?;
    let args = arguments().map_err(|error| Failure::usage(format!("{error}; see --help")))?;
    if args.help {
        let program = PathBuf::from(std::env::args_os().next().unwrap_or_default());
        console::out(format_args!(
            "Advent of Code {day}\n\nUsage: {} [OPTIONS] [FILE]...\n\n{HELP}\n\n{}",
            program.file_name().unwrap_or_default().display(),
            setting::describe(solver.settings)
        ));
        return Ok(Exit::Fine);
    }

    let mode = if args.trace { Mode::Trace { depth: args.depth } } else { Mode::Solve };
    let mut reports = Vec::new();
    let plan = plan(&day, &folder(&day, &args.request)?, &args.request)?;
    plan.notice.iter().for_each(console::note);
    for job in plan.jobs() {
        let variant = args.variant.clone();
        let job = Job { mode, variant, is_verbose: args.verbose, ..job.clone() };
        let printer = Mutex::new(Printer::new(&day, &job, Format::Text.or_json(args.json)));
        solver.execute(&job, &|event| {
            // The solver may prompt on the terminal here, and a progress line would erase its
            // prompt.
            if !matches!(event, Event::Working { .. }) {
                printer.lock().unwrap_or_else(PoisonError::into_inner).show(event);
            }
        });
        reports.extend(printer.into_inner().unwrap_or_else(PoisonError::into_inner).finish());
    }
    advice_on_guesses(&Vec::from_iter(&reports)).into_iter().for_each(console::note);
    Ok(exit_of(&reports))
}

/// The day's folder of cases. A binary that is given only files works without one.
fn folder(day: &DayInfo, request: &Request) -> Result<Folder> {
    let needs_folder = request.files.is_empty() || request.examples || !request.names.is_empty();
    match Folder::nearby(day.id) {
        found if !needs_folder => Ok(found.unwrap_or(Folder(PathBuf::new()))),
        Some(folder) if disk::exists(&folder.0)? => Ok(folder),
        _ => Err(Failure::bad_input("no input: name a FILE, or `-` for standard input")),
    }
}
