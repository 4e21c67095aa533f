//! The arguments of a command that takes one day or many.

use aoc_workspace::{DayArgs, DayCrate, DayRef, Result, Workspace};

#[derive(clap::Args)]
pub struct Selection {
    /// The day: 22, day22 or 2020/22
    pub day: Option<DayRef>,

    /// Take every day
    #[arg(long, conflicts_with = "day")]
    pub all: bool,

    /// Look in this year only
    #[arg(long, value_name = "YYYY")]
    pub year: Option<u16>,
}

impl Selection {
    pub fn one(&self) -> Option<DayArgs> {
        self.day.clone().map(|day| DayArgs { day, year: self.year })
    }

    /// The one day that is named, or else all that `--year` allows.
    pub fn days<'a>(&self, workspace: &'a Workspace) -> Result<Vec<&'a DayCrate>> {
        match self.one() {
            Some(day) => Ok(vec![workspace.day(&day)?]),
            None => workspace.of_year(self.year),
        }
    }
}
