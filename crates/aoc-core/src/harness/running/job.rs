//! One case for a day to run, and what the day says while it does.

use serde::{Deserialize, Serialize};

use super::measure::Timing;
use super::report::{Cause, Report, Status};
use crate::Part;
use crate::harness::cases::{Case, Kind, PuzzleId, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Solve,
    Bench,
    Trace { depth: Option<usize> },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub id: PuzzleId,
    pub name: String,
    pub kind: Kind,
    /// The text, or why the case cannot be run.
    pub text: Result<String, String>,
    pub record: Record,
    /// The settings of `--set`, which go over those of the record.
    pub overrides: Vec<(String, String)>,
    pub parts: Vec<Part>,
    pub mode: Mode,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Event {
    Parsed(Timing),
    /// Sent several times a second, with the solver's own count of steps.
    Working {
        steps: u64,
    },
    /// Sent once for each part of the job, in order, whatever goes wrong.
    Finished(Box<Report>),
}

impl Job {
    /// Reads a case.
    pub fn load(id: PuzzleId, case: &Case, overrides: &[(String, String)], mode: Mode) -> Self {
        let name = case.name();
        let text = match &case.record {
            Ok(_) => case.text().map_err(|error| format!("{name}: {error}")),
            Err(error) => Err(error.to_string()),
        };
        Self {
            id,
            name,
            kind: case.kind,
            text,
            record: case.record.clone().unwrap_or_default(),
            overrides: overrides.to_vec(),
            parts: case.parts.clone(),
            mode,
        }
    }

    /// A report for a part that has no result yet.
    pub fn unsolved(&self, part: Part) -> Report {
        Report {
            id: self.id,
            input: self.name.clone(),
            part,
            status: Status::Unsolved,
            answer: None,
            ns: 0,
            parse_ns: 0,
            case: self.kind,
            default_settings: self.overrides.is_empty() && self.record.settings.is_empty(),
            expected: None,
            correct: None,
            error: None,
            cause: None,
            cut: None,
            spread_ns: None,
            parse_spread_ns: None,
        }
    }

    /// A report for a part that failed outside the solver's own code.
    pub fn failed(&self, part: Part, cause: Cause, error: impl Into<String>) -> Report {
        let expected = self.record.answer(part).filter(|_| self.overrides.is_empty());
        Report {
            status: Status::Failed,
            expected: expected.map(str::to_owned),
            correct: expected.map(|_| false),
            error: Some(error.into()),
            cause: Some(cause),
            ..self.unsolved(part)
        }
    }

    /// The error for a day that needs an input and has none.
    pub fn no_input(&self) -> String {
        let Self { name, id, .. } = self;
        format!("no input yet: save it as {name}, or run `cargo xtask fetch {id}`")
    }
}
