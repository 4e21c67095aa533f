//! Creates, builds and runs the days of the workspace. It links none of them.

mod baseline;
mod cargo;
mod cli;
mod commands;
mod error;
mod files;
mod runner;
mod summary;
mod table;
mod worker;
mod workspace;

use std::process::ExitCode;

use aoc_core::harness::console;

use crate::cli::Command;
use crate::commands::{accept, bench, check, forward, help, list, new, run, watch};

fn main() -> ExitCode {
    let result = match cli::parse(std::env::args_os()) {
        Ok(Command::Run(args)) => run::run(&args),
        Ok(Command::New(args)) => new::new(&args),
        Ok(Command::Watch(args)) => watch::watch(&args),
        Ok(Command::List(args)) => list::list(&args),
        Ok(Command::Check(args)) => check::check(&args),
        Ok(Command::Accept(args)) => accept::accept(&args),
        Ok(Command::Bench(args)) => bench::bench(&args),
        Ok(Command::Play(args)) => forward::play(&args),
        Ok(Command::Site(command)) => forward::site(&command),
        Err(stop) => help::help(&stop),
    };
    let exit = result.unwrap_or_else(|error| {
        console::error(&error);
        error.exit()
    });
    exit.into()
}
