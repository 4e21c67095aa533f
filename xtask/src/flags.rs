//! The flags that several commands share.

use std::path::PathBuf;

use aoc_core::Part;
use aoc_core::harness::cases::key_value;
use aoc_core::harness::planning::{Mode, Purpose, Request};
use aoc_workspace::{DayArgs, DayCrate, DaySpan, Failure, Result, Workspace};

/// One day, several, or all of them.
#[derive(clap::Args)]
pub struct Selection {
    /// The days: 5, day05, 2024/5, or a range such as 5-7
    #[arg(value_name = "DAY")]
    pub days: Vec<DaySpan>,

    /// Take every day
    #[arg(long, conflicts_with = "days")]
    pub all: bool,

    /// Look in this year only
    #[arg(long, value_name = "YYYY")]
    pub year: Option<u16>,
}

impl Selection {
    /// `None` where several days are meant, as by a range that turns out to hold only one.
    pub fn one(&self) -> Option<DayArgs> {
        match &self.days[..] {
            [] if !self.all => Some(DayArgs { day: None, year: self.year }),
            [DaySpan::One(day)] => Some(DayArgs { day: Some(day.clone()), year: self.year }),
            _ => None,
        }
    }

    pub fn is_several(&self) -> bool {
        self.one().is_none()
    }

    /// The days that are named. With none, all that `--year` allows if `several` are meant, and
    /// else the day that the user is at work on.
    pub fn crates<'a>(&self, workspace: &'a Workspace, several: bool) -> Result<Vec<&'a DayCrate>> {
        match &self.days[..] {
            [] if several => workspace.of_year(self.year),
            [] => Ok(vec![workspace.day(&DayArgs { day: None, year: self.year })?]),
            spans => workspace.days_in(spans, self.year),
        }
    }

    /// Refuses a flag that is given, if it cannot go with several days.
    pub fn needs_one_for(&self, flag: &str, is_given: bool) -> Result {
        if is_given && self.is_several() {
            return Err(Failure::usage(format!(
                "{flag} is for one day, so it cannot go with --all or several days"
            )));
        }
        Ok(())
    }
}

/// Which inputs to take, in place of the user's own.
#[derive(Clone, clap::Args)]
pub struct Inputs {
    /// Read this file, or standard input for `-` (repeatable)
    #[arg(long = "input", short = 'i', value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// Take the day's examples
    #[arg(long, short)]
    pub example: bool,

    /// Take this case of the day's folder, such as example or example#2 (repeatable)
    #[arg(long = "case", value_name = "NAME", conflicts_with = "example")]
    pub names: Vec<String>,
}

impl Inputs {
    pub fn check(&self, selection: &Selection) -> Result {
        selection.needs_one_for("--input", !self.files.is_empty())?;
        selection.needs_one_for("--case", !self.names.is_empty())
    }

    pub fn request(&self, purpose: Purpose, solve: &SolveArgs, is_alone: bool) -> Request {
        let Self { files, example: examples, names } = self.clone();
        Request { is_alone, files, examples, names, ..solve.request(purpose) }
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

impl SolveArgs {
    pub fn request(&self, purpose: Purpose) -> Request {
        Request { part: self.part, settings: self.settings.clone(), ..Request::new(purpose) }
    }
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
