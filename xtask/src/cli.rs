//! The command line: the list of commands.

use std::ffi::OsString;

use aoc_workspace::site;
use clap::error::{ContextKind, ContextValue};
use clap::{Args, CommandFactory, FromArgMatches, Parser};

use crate::commands::{accept, bench, check, forward, import, init, list, new, readme, run, watch};

/// Run, test, time and submit Advent of Code solutions
#[derive(Parser)]
#[command(bin_name = "cargo xtask", version, arg_required_else_help = true)]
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
    /// Create a workspace of your own, with no day
    Init(init::Args),
    /// Bring over a repository made from fspoettel's template
    Import(import::Args),
    // `command` adds these two.
    #[command(skip)]
    Play(forward::Args),
    #[command(skip)]
    Site(String, forward::Args),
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
    let matches = command().try_get_matches_from(words).map_err(suggest_command)?;
    match matches.subcommand() {
        Some(("play", args)) => forward::Args::from_arg_matches(args).map(Command::Play),
        Some((name, args)) if site::COMMANDS.iter().any(|&(own, _)| own == name) => {
            forward::Args::from_arg_matches(args).map(|args| Command::Site(name.into(), args))
        }
        _ => Cli::from_arg_matches(&matches).map(|cli| cli.command),
    }
}

/// A workspace that `init` made has neither the model days nor their page.
fn command() -> clap::Command {
    // Asking cargo would take longer, and help must work even where cargo does not.
    let here = std::env::current_dir().unwrap_or_default();
    let root = here.ancestors().find(|root| root.join("xtask").join("Cargo.toml").exists());
    let forwarded = |(name, about): (&'static str, &'static str)| {
        forward::Args::augment_args(clap::Command::new(name)).about(about)
    };
    let command = Cli::command().subcommands(site::COMMANDS.map(forwarded));
    if root.is_some_and(|root| root.join("crates").join("aoc-play").exists()) {
        (command.subcommand(forwarded(("play", "Play Dirac Dice and Crab Combat in the browser"))))
            .after_help("DAY is 22, day22 or 2020/22. Start with `cargo xtask run 22`.")
    } else {
        command.after_help("DAY is 5, day05 or 2024/5. `cargo xtask new` adds a day.")
    }
}

/// clap's own measure of likeness misses short words with two letters swapped, such as `rnu`.
fn suggest_command(mut error: clap::Error) -> clap::Error {
    if let Some(ContextValue::String(typed)) = error.get(ContextKind::InvalidSubcommand) {
        if typed == "test" || typed == "tests" {
            let tip = "`cargo xtask check DAY` reruns a day's recorded answers, and \
                       `cargo test -p dayNN` runs its tests";
            error.remove(ContextKind::SuggestedSubcommand);
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
            return error;
        }
        let cli = command();
        let names = cli.get_subcommands().map(clap::Command::get_name);
        let nearest = names.map(|name| (strsim::damerau_levenshtein(typed, name), name)).min();
        if let Some((..=2, name)) = nearest {
            error.insert(ContextKind::SuggestedSubcommand, ContextValue::String(name.into()));
        }
    }
    error
}
