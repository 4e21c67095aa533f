//! The command line: the list of commands.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser};

use crate::commands::{accept, bench, check, forward, list, new, readme, run, watch};

/// Run, test, time and submit Advent of Code solutions
#[derive(Parser)]
#[command(
    bin_name = "cargo xtask",
    version,
    arg_required_else_help = true,
    after_help = "DAY is 22, day22 or 2020/22. Start with `cargo xtask run 22`."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Build a day and print its answers
    Run(run::Args),
    /// Create a day's crate and its folder of cases
    New(new::Args),
    /// Rerun a day on each save: examples first, then the input
    Watch(watch::Args),
    /// Show the days, with their stars and inputs
    List(list::Args),
    /// Rerun every case that has recorded answers
    Check(check::Args),
    /// Record the present answers for your input
    Accept(accept::Args),
    /// Time the parse and each part
    Bench(bench::Args),
    /// Keep a table of stars and timings in README.md
    Readme(readme::Args),
    /// Play Dirac Dice and Crab Combat in the browser
    Play(forward::Args),
    #[command(flatten)]
    Site(forward::Site),
}

pub fn parse(words: impl Iterator<Item = OsString>) -> Result<Command, clap::Error> {
    let mut words: Vec<OsString> = words.collect();
    // As `fetch --help`, `help fetch` reaches the tool that knows the flags.
    if let [_, help, command] = &mut words[..]
        && help == "help"
        && command != "help"
    {
        *help = std::mem::replace(command, "--help".into());
    }
    Cli::try_parse_from(words).map(|cli| cli.command).map_err(suggest_command)
}

/// clap's own measure of likeness misses short words with two letters swapped, such as `rnu`.
fn suggest_command(mut error: clap::Error) -> clap::Error {
    if let Some(ContextValue::String(typed)) = error.get(ContextKind::InvalidSubcommand) {
        let cli = Cli::command();
        let names = cli.get_subcommands().map(clap::Command::get_name);
        let nearest = names.map(|name| (strsim::damerau_levenshtein(typed, name), name)).min();
        if let Some((..=2, name)) = nearest {
            error.insert(ContextKind::SuggestedSubcommand, ContextValue::String(name.into()));
        }
    }
    error
}
