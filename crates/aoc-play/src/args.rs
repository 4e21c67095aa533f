//! The command line.

use std::env;

use aoc_core::harness::cases::PuzzleId;
use aoc_workspace::DayRef;
use clap::{CommandFactory, FromArgMatches, Parser};

use crate::{combat, dice, inputs};

/// Plays Dirac Dice and Crab Combat in the browser, step by step.
#[derive(Debug, Parser)]
#[command(version)]
pub struct Args {
    /// The game to open: 21 for Dirac Dice, 22 for Crab Combat
    #[arg(value_parser = playable_day)]
    pub day: Option<u8>,

    /// The port to listen on, on this machine only; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 2122)]
    pub port: u16,

    /// Print the address, but open no browser
    #[arg(long)]
    pub no_open: bool,
}

impl Args {
    /// Wrong usage ends the process, with code 2.
    pub fn from_command_line() -> Self {
        let mut command = Self::command();
        if env::var_os(inputs::WORKSPACE_VARIABLE).is_some() {
            command = command.bin_name("cargo xtask play");
        }
        Self::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
    }
}

fn playable_day(text: &str) -> Result<u8, &'static str> {
    let means = |day: DayRef, id: &PuzzleId| {
        day.day() == Some(id.day) && day.year().is_none_or(|year| year == id.year)
    };
    [dice::PUZZLE, combat::PUZZLE]
        .iter()
        .find(|id| text.parse().is_ok_and(|day| means(day, id)))
        .map(|id| id.day)
        .ok_or("the page plays 21 (2021, Dirac Dice) and 22 (2020, Crab Combat)")
}
