//! The commands of `cargo xtask` that talk to the Advent of Code site. `docs/site.md` is the manual.
//!
//! xtask forwards them here, so that its other commands never wait for an HTTP client to build.

mod account;
mod checks;
mod clock;
mod commands;
mod day;
mod examples;
mod history;
mod home;
mod html;
mod knowledge;
mod leaderboard;
mod net;
mod prompt;
mod ruling;
mod token;

use std::process::ExitCode;

use aoc_core::harness::terminal::console;
use aoc_workspace::{Exit, site};
use clap::{CommandFactory, FromArgMatches, Parser};

use commands::{doctor, fetch, login, read, submit};

// xtask offers those of `site::COMMANDS`, which also has their summaries.
/// Talks to the Advent of Code site
#[derive(Parser)]
#[command(bin_name = "cargo xtask", version)]
enum Command {
    Login(login::Args),
    Fetch(fetch::Args),
    Read(read::Args),
    Examples(commands::examples::Args),
    Submit(submit::Args),
    Leaderboard(commands::leaderboard::Args),
    Doctor(doctor::Args),
}

/// Runs the command that the process was started with, on the workspace around the current folder.
pub fn main() -> ExitCode {
    let describe =
        |all: clap::Command, (name, about)| all.mut_subcommand(name, |one| one.about(about));
    let matches = site::COMMANDS.into_iter().fold(Command::command(), describe).get_matches();
    let outcome = match Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()) {
        Command::Login(args) => login::run(&args),
        Command::Fetch(args) => fetch::run(&args),
        Command::Read(args) => read::run(&args),
        Command::Examples(args) => commands::examples::run(&args),
        Command::Submit(args) => return console::conclude(submit::run(&args)).into(),
        Command::Leaderboard(args) => commands::leaderboard::run(&args),
        Command::Doctor(args) => doctor::run(&args),
    };
    console::conclude(outcome.map(|()| Exit::Fine)).into()
}
