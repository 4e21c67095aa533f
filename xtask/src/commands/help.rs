//! What happens when the command line asks for help, or is wrong.

use std::process::Command;

use aoc_core::harness::console;
use aoc_core::harness::printer::Format;
use aoc_core::harness::report::Exit;
use aoc_core::harness::wire::SETTINGS_FLAG;
use clap::error::ErrorKind;

use crate::cli::{self, Limits};
use crate::error::{Error, Result};
use crate::runner::Runner;
use crate::workspace::Workspace;

pub fn help(stop: &clap::Error) -> Result {
    if stop.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        console::out(stop.render().ansi().to_string().trim_end());
        return Ok(Exit::Fine);
    }
    // As everywhere, a closed pipe is no error.
    let _ = stop.print();
    match stop.kind() {
        ErrorKind::DisplayHelp => settings_of_day(),
        ErrorKind::DisplayVersion => Ok(Exit::Fine),
        _ => Ok(Exit::Usage),
    }
}

/// `run 21 --help` goes on to list the day's settings, which only the day itself knows.
fn settings_of_day() -> Result {
    let words = std::env::args_os().filter(|word| word != "--help" && word != "-h");
    let (day, year) = match cli::parse(words) {
        Ok(cli::Command::Run(args)) => (args.selection.day, args.selection.year),
        Ok(cli::Command::Bench(args)) => (args.selection.day, args.selection.year),
        Ok(cli::Command::Watch(args)) => (Some(args.day), args.year),
        _ => (None, None),
    };
    let Some(day) = day else { return Ok(Exit::Fine) };
    let workspace = Workspace::load()?;
    let day = workspace.resolve(&day, year)?;
    let runner = Runner::build(&[day], Limits::default(), Format::Silent)?;
    let Some(executable) = runner.executable(day) else { return Ok(Exit::Failed) };
    console::out("");
    Command::new(executable).arg(SETTINGS_FLAG).status().map_err(Error::at(executable))?;
    Ok(Exit::Fine)
}
