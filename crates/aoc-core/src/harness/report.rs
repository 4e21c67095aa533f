//! The result of one part on one input: a line of `--json`, and the exit code it leads to.

use std::process::{ExitCode, ExitStatus};

use serde::{Deserialize, Serialize};

use super::case::Kind;
use super::puzzle::PuzzleId;
use crate::Part;

/// The exit codes, ordered so that the greatest of a run is the one to return.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Fine = 0,
    Failed = 1,
    Usage = 2,
    BadInput = 3,
}

/// Any other end of a process, such as by a signal, is a failure.
impl From<ExitStatus> for Exit {
    fn from(status: ExitStatus) -> Self {
        match status.code() {
            Some(0) => Self::Fine,
            Some(2) => Self::Usage,
            Some(3) => Self::BadInput,
            _ => Self::Failed,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Solved,
    Unsolved,
    Failed,
}

/// What a failure is owed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    /// The part returned an error.
    Solver,
    Panic,
    /// The process died, as it does on a stack overflow.
    Crash,
    Timeout,
    Build,
    /// A setting or a flag that the day cannot take.
    Usage,
    /// The input or its record is missing or invalid.
    Input,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    #[serde(flatten)]
    pub id: PuzzleId,
    pub input: String,
    pub part: Part,
    pub status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    pub ns: u64,
    pub parse_ns: u64,
    pub case: Kind,
    /// Whether every setting that bears on answers had its default value.
    pub default_settings: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub correct: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    /// The rest is set by a benchmark, where `ns` and `parse_ns` are medians.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spread_ns: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parse_spread_ns: Option<u64>,
}

impl Report {
    pub fn exit(&self) -> Exit {
        match self.cause {
            Some(Cause::Input) => Exit::BadInput,
            Some(Cause::Usage) => Exit::Usage,
            Some(_) => Exit::Failed,
            None if self.correct == Some(false) => Exit::Failed,
            None => Exit::Fine,
        }
    }
}

/// The exit code for a whole run.
pub fn exit_of<'a>(reports: impl IntoIterator<Item = &'a Report>) -> Exit {
    reports.into_iter().map(Report::exit).max().unwrap_or_default()
}
