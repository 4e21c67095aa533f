//! Creates, builds and runs the days of the workspace. It links none of them.

mod cli;
mod commands;
mod draft;
mod flags;
mod help;
mod import;
mod markers;
mod paths;
mod plans;
mod scoreboard;
mod site_tool;
mod starter;
mod summary;
mod table;
mod template;

use std::io::IsTerminal;
use std::process::ExitCode;

use aoc_core::harness::terminal::console;

use crate::cli::Command;
use crate::commands::{accept, bench, check, forward, init, list, new, readme, run, watch};

/// The whole `main` of `cargo xtask`.
pub fn main() -> ExitCode {
    // Without colour, cargo leaves the progress bar of xtask's own build on the screen.
    if std::io::stderr().is_terminal() && !console::has_colour(true) {
        eprint!("\x1b[K");
    }
    console::conclude(match cli::parse(std::env::args_os()) {
        Ok(Command::Run(args)) => run::run(&args),
        Ok(Command::New(args)) => new::new(&args),
        Ok(Command::Watch(args)) => watch::watch(&args),
        Ok(Command::List(args)) => list::list(&args),
        Ok(Command::Check(args)) => check::check(&args),
        Ok(Command::Accept(args)) => accept::accept(&args),
        Ok(Command::Bench(args)) => bench::bench(&args),
        Ok(Command::Readme(args)) => readme::readme(&args),
        Ok(Command::Init(args)) => init::init(&args),
        Ok(Command::Import(args)) => commands::import::import(&args),
        Ok(Command::Play(args)) => forward::play(&args),
        Ok(Command::Site(name, args)) => forward::site(&name, &args),
        Err(stop) => help::help(&stop),
    })
    .into()
}
