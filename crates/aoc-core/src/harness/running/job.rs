//! One case for a day to run, and what the day says while it does.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::measure::Timing;
use super::report::{Cause, Report, Skip, Status};
use crate::Part;
use crate::harness::cases::{
    Case, DayInfo, Folder, Kind, PuzzleId, Record, has_star, letters, same_answer,
};
use crate::harness::{Failure, json};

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
    pub is_example: bool,
    /// Whether the case is a `[[case]]`.
    pub is_table: bool,
    /// The text, or why the case cannot be run.
    pub text: Result<String, String>,
    pub record: Record,
    /// The parts whose answer here was guessed, and that have no star. While such a part is
    /// unsolved, its guess is no test.
    pub early_guesses: BTreeSet<Part>,
    /// The settings of `--set`, which go over those of the record.
    #[serde(with = "json::pairs")]
    pub overrides: BTreeMap<String, String>,
    pub parts: Vec<Part>,
    /// The function to take, in each part that has one of this name.
    pub variant: Option<String>,
    pub mode: Mode,
    /// Whether `debug!` prints on a case that is no example.
    pub is_verbose: bool,
}

/// What only the day can tell. It says so early, for the reports that xtask writes if it dies.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    /// Whether `--set` left the puzzle as the record describes it.
    pub record_applies: bool,
    pub default_settings: bool,
    pub is_parsed: bool,
    /// A day of two functions has no parse to time.
    pub parse: Option<Timing>,
    /// For each part, the names of its variants after the first.
    pub variants: [Vec<String>; 2],
}

impl Setup {
    /// What is certain before the day has spoken.
    pub fn about(job: &Job) -> Self {
        let (record_applies, default_settings) =
            (job.overrides.is_empty(), job.settings().is_empty());
        Self {
            record_applies,
            default_settings,
            is_parsed: false,
            parse: None,
            variants: Default::default(),
        }
    }
}

/// What came of one part. A [`Report`] adds how that compares with the record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Solved {
        answer: String,
        time: Timing,
    },
    Unsolved,
    /// `watch` gave up on a part from which nothing was expected, for this reason.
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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Event {
    /// Sent before the parse, and after it.
    Setup(Setup),
    /// Sent several times a second, with the solver's own count of steps.
    Working { steps: u64 },
    /// Sent once for each part of the job, in order, whatever goes wrong.
    Finished { part: Part, ending: Ending },
}

impl Job {
    /// Reads a case. A part that was solved by hand is compared with nothing.
    pub fn load(day: &DayInfo, case: &Case, overrides: &[(String, String)], mode: Mode) -> Self {
        let mut record = case.record.clone().unwrap_or_default();
        for part in Part::BOTH.into_iter().filter(|&part| day.is_by_hand(part)) {
            record.forget(part);
        }
        let (text, early_guesses) = match without_star(day.id, case, &record.guessed) {
            Ok(parts) => (case.load(), parts),
            Err(failure) => (Err(failure), BTreeSet::new()),
        };
        let mut set = BTreeMap::new();
        set.extend(overrides.iter().cloned());
        Self {
            id: day.id,
            name: case.name(),
            kind: case.kind,
            is_example: case.is_example,
            is_table: case.table.is_some(),
            text: text.map_err(|failure| failure.to_string()),
            record,
            early_guesses,
            overrides: set,
            parts: case.parts.clone(),
            variant: None,
            mode,
            is_verbose: false,
        }
    }

    /// The record's settings, with those of `--set` over them.
    pub fn settings(&self) -> BTreeMap<String, String> {
        let mut settings = self.record.settings.clone();
        settings.extend(self.overrides.clone());
        settings
    }

    /// A job for each variant that this job's report names, after the first.
    pub fn variants_of(&self, report: &Report) -> Vec<Self> {
        let job = |name: &String| Self {
            parts: vec![report.part],
            variant: Some(name.clone()),
            ..self.clone()
        };
        report.variants.iter().map(job).collect()
    }

    /// Every report is made here.
    pub fn report(&self, part: Part, setup: &Setup, ending: Ending) -> Report {
        let ending = match ending {
            Ending::Unsolved | Ending::Failed { cause: Cause::Usage | Cause::Build, .. } => ending,
            // The blank case can show that a part is unwritten; any other result of it is noise.
            _ if self.kind == Kind::Blank => Ending::failed(Cause::Input, self.no_input()),
            _ => ending,
        };
        let is_judged = setup.record_applies && !matches!(self.mode, Mode::Trace { .. });
        let recorded = self.record.answer(part).filter(|_| is_judged);
        let skip = match (&ending, recorded) {
            (Ending::Stopped(why), _) => Some(Skip::Stopped(why.clone())),
            (Ending::Unsolved, Some(guess)) if self.early_guesses.contains(&part) => {
                Some(Skip::EarlyGuess(guess.to_owned()))
            }
            _ => None,
        };
        let expected = recorded.filter(|_| skip.is_none());
        let (status, answer, time, failure) = match ending {
            Ending::Solved { answer, time } => (Status::Solved, Some(answer), time, None),
            Ending::Unsolved | Ending::Stopped(_) => {
                (Status::Unsolved, None, Timing::default(), None)
            }
            Ending::Failed { cause, error } => {
                (Status::Failed, None, Timing::default(), Some((cause, error)))
            }
        };
        let (cause, error) = failure.unzip();
        let agrees = |expected| answer.as_ref().is_some_and(|own| same_answer(own, expected));
        let parse = setup.parse.unwrap_or_default();
        let variants = setup.variants[part as usize].clone();
        Report {
            id: self.id,
            input: self.name.clone(),
            part,
            variant: self.variant.clone().filter(|name| variants.contains(name)),
            variants,
            status,
            letters: answer.as_deref().and_then(letters),
            correct: expected.map(agrees),
            answer,
            ns: time.ns,
            parse_ns: parse.ns,
            case: self.kind,
            default_settings: setup.default_settings,
            expected: expected.map(str::to_owned),
            guessed: expected.is_some() && self.record.guessed.contains(&part),
            error,
            cause,
            spread_ns: time.spread_ns,
            parse_spread_ns: parse.spread_ns,
            heap: time.heap,
            parse_heap: parse.heap,
            printed: None,
            skip,
        }
    }

    /// The error for a day that needs an input and has none.
    pub fn no_input(&self) -> String {
        let Self { name, id, .. } = self;
        format!("no input yet: save it as {name}, or run `cargo xtask fetch {id}`")
    }
}

/// Those of these parts that have no star, by the folder that the case is in.
fn without_star(
    id: PuzzleId,
    case: &Case,
    parts: &BTreeSet<Part>,
) -> Result<BTreeSet<Part>, Failure> {
    let folder = Folder(case.path.parent().unwrap_or(&case.path).into());
    let mut starless = BTreeSet::new();
    for &part in parts {
        if !has_star(id, &folder, part)? {
            starless.insert(part);
        }
    }
    Ok(starless)
}
