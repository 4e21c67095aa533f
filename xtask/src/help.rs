//! What happens when the command line asks for help, or is wrong.

use std::process::Command;

use aoc_core::harness::protocol::SETTINGS_FLAG;
use aoc_core::harness::terminal::{Format, console};
use aoc_workspace::{Exit, Result, RunOptions, Runner, Workspace, cannot};
use clap::error::ErrorKind;

use crate::cli;

pub fn help(stop: &clap::Error) -> Result<Exit> {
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
fn settings_of_day() -> Result<Exit> {
    let words = std::env::args_os().filter(|word| word != "--help" && word != "-h");
    let day = match cli::parse(words) {
        Ok(cli::Command::Run(args)) => args.selection.one(),
        Ok(cli::Command::Bench(args)) => args.selection.one(),
        Ok(cli::Command::Watch(args)) => Some(args.day),
        _ => None,
    };
    let Some(day) = day.filter(|args| args.day.is_some()) else { return Ok(Exit::Fine) };
    let workspace = Workspace::load()?;
    let day = workspace.day(&day)?;
    let runner = Runner::build(&workspace, &[day], RunOptions::default(), Format::Silent)?;
    let Some(executable) = runner.executable(day) else { return Ok(Exit::Failed) };
    console::out("");
    Command::new(executable).arg(SETTINGS_FLAG).status().map_err(cannot("run", executable))?;
    Ok(Exit::Fine)
}
