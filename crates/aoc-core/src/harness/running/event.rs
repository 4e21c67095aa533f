//! What a day says while it runs a job.

use serde::{Deserialize, Serialize};

use super::measure::Timing;
use crate::Part;
use crate::harness::planning::Job;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Event {
    /// Sent before the parse, and after it.
    Setup(Setup),
    /// Sent several times a second, with the solver's own count of steps.
    Working { steps: u64 },
    /// Sent once for each part of the job, in order, whatever goes wrong.
    Finished { part: Part, ending: Ending },
}

/// The facts that only the day knows. It sends them early, so that xtask can still write the
/// reports if the day's process dies.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    /// Whether the recorded answers still apply, which they do not if `--set` changes the puzzle.
    pub record_applies: bool,
    pub default_settings: bool,
    pub is_parsed: bool,
    /// `None` for a day that has no separate parse.
    pub parse: Option<Timing>,
    /// For each part, the names of its variants after the first.
    pub variants: [Vec<String>; 2],
}

impl Setup {
    /// What is certain from the job alone, before the day has sent its own `Setup`.
    pub fn about(job: &Job) -> Self {
        Self {
            record_applies: job.overrides.is_empty(),
            default_settings: job.settings().is_empty(),
            is_parsed: false,
            parse: None,
            variants: Default::default(),
        }
    }
}

/// How the run of one part ended, whatever answer was expected.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Solved {
        answer: String,
        time: Timing,
    },
    Unsolved,
    /// `watch` stopped a part that had no expected answer. The text says when and why.
    Stopped(String),
    Failed {
        cause: Cause,
        error: String,
    },
}

impl Ending {
    pub fn failed(cause: Cause, error: impl Into<String>) -> Self {
        Self::Failed { cause, error: error.into() }
    }
}

/// Why a part failed. It is the field `cause` of `--json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    /// The part returned an error.
    Solver,
    Panic,
    /// The process died.
    Crash,
    #[serde(rename(serialize = "crash"))]
    StackOverflow,
    Timeout,
    /// The part before it timed out.
    #[serde(rename(serialize = "timeout"))]
    NotRun,
    Build,
    /// A setting or a flag that the day cannot take.
    Usage,
    /// The input or its record is missing or invalid.
    Input,
}
