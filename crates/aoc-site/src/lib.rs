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
mod leaderboard;
mod net;
mod prompt;
mod token;
mod verdict;

use std::process::ExitCode;

use aoc_core::harness::terminal::console;
use aoc_workspace::Exit;
use clap::Parser;

use commands::{doctor, fetch, login, read, submit};

/// Talks to the Advent of Code site
#[derive(Parser)]
#[command(bin_name = "cargo xtask", version)]
enum Command {
    /// Check your session token and store it outside the repository
    Login(login::Args),
    /// Download your input, and import the answers you have earned
    Fetch(fetch::Args),
    /// Show the puzzle as text
    Read(read::Args),
    /// Save an example from the puzzle as a case
    Examples(commands::examples::Args),
    /// Run a day on your input and send its answer
    Submit(submit::Args),
    /// Show a private leaderboard
    Leaderboard(commands::leaderboard::Args),
    /// Look for trouble with the toolchain, the token and the inputs
    Doctor(doctor::Args),
}

/// Runs the command that the process was started with, on the workspace around the current folder.
pub fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Login(args) => login::run(&args),
        Command::Fetch(args) => fetch::run(&args),
        Command::Read(args) => read::run(&args),
        Command::Examples(args) => commands::examples::run(&args),
        Command::Submit(args) => submit::run(&args),
        Command::Leaderboard(args) => commands::leaderboard::run(&args),
        Command::Doctor(args) => doctor::run(&args),
    };
    console::conclude(outcome.map(|()| Exit::Fine)).into()
}
