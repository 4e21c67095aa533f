//! The flags that several commands share.

use std::path::PathBuf;

use aoc_core::Part;
use aoc_core::harness::cases::{Case, Folder, key_value};
use aoc_core::harness::running::Mode;
use aoc_core::harness::terminal::Choice;
use aoc_workspace::{DayArgs, DayCrate, DayRef, Result, Workspace};

/// One day, or all of them.
#[derive(clap::Args)]
pub struct Selection {
    /// The day: 5, day05 or 2024/5
    pub day: Option<DayRef>,

    /// Take every day
    #[arg(long, conflicts_with = "day")]
    pub all: bool,

    /// Look in this year only
    #[arg(long, value_name = "YYYY")]
    pub year: Option<u16>,
}

impl Selection {
    pub fn one(&self) -> DayArgs {
        DayArgs { day: self.day.clone(), year: self.year }
    }

    /// All that `--year` allows where `several` are meant, and else the one day.
    pub fn days<'a>(&self, workspace: &'a Workspace, several: bool) -> Result<Vec<&'a DayCrate>> {
        if several { workspace.of_year(self.year) } else { Ok(vec![workspace.day(&self.one())?]) }
    }
}

/// Which inputs to take, in place of the user's own.
#[derive(Clone, clap::Args)]
pub struct Inputs {
    /// Read this file, or standard input for `-` (repeatable)
    #[arg(long = "input", short = 'i', value_name = "FILE", conflicts_with = "all")]
    pub files: Vec<PathBuf>,

    /// Take the day's examples
    #[arg(long, short)]
    pub example: bool,

    /// Take this case of the day's folder, such as example or example#2 (repeatable)
    #[arg(long = "case", value_name = "NAME", conflicts_with_all = ["all", "example"])]
    pub names: Vec<String>,
}

impl Inputs {
    /// The cases to run for a day, which is alone or one among `several`.
    pub fn cases(&self, folder: &Folder, part: Option<Part>, several: bool) -> Result<Vec<Case>> {
        let Self { files, example: examples, names } = self.clone();
        let choice = Choice { files, names, examples, part };
        if several { choice.cases(folder) } else { choice.announced_cases(folder) }
    }
}

#[derive(Clone, Debug, Default, clap::Args)]
pub struct SolveArgs {
    /// Run only this part
    #[arg(long, short, value_name = "N")]
    pub part: Option<Part>,

    /// Change one of the day's settings (repeatable)
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = key_value)]
    pub settings: Vec<(String, String)>,

    /// Print one JSON object a line for each part
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Debug, Default, clap::Args)]
pub struct TraceArgs {
    /// Show the working, step by step
    #[arg(long, conflicts_with = "json")]
    pub trace: bool,

    /// Hide steps nested more than N deep; 0 shows the outermost alone
    #[arg(long, value_name = "N", requires = "trace")]
    pub depth: Option<usize>,
}

impl TraceArgs {
    pub fn mode(&self) -> Mode {
        if self.trace { Mode::Trace { depth: self.depth } } else { Mode::Solve }
    }
}
