//! The result of one part on one input: a line of `--json`, and the exit code it leads to.

use serde::{Deserialize, Serialize};

use super::heap::Heap;
use crate::Part;
use crate::harness::Exit;
use crate::harness::cases::{Kind, PuzzleId, same_answer, split_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Solved,
    Unsolved,
    Failed,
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

/// Why a part that gave no answer is compared with nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Skip {
    /// This answer was only guessed, and the part is unsolved and has no star.
    EarlyGuess(String),
    /// `watch` stopped the part, for this reason.
    Stopped(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    #[serde(flatten)]
    pub id: PuzzleId,
    pub input: String,
    pub part: Part,
    /// The function that ran, unless it is the part's first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<String>,
    /// The part's variants after the first.
    #[serde(skip)]
    pub variants: Vec<String>,
    pub status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// What the answer spells, where it is a picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub letters: Option<String>,
    pub ns: u64,
    pub parse_ns: u64,
    pub case: Kind,
    /// Whether every setting that bears on answers had its default value.
    pub default_settings: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub correct: Option<bool>,
    /// Whether `expected` was picked from the puzzle's page by rule of thumb.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub guessed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    /// For a failure, the end of what the solver printed, unless that was shown as it came.
    #[serde(skip)]
    pub printed: Option<String>,
    #[serde(skip)]
    pub skip: Option<Skip>,
    /// The rest is set by a benchmark, where `ns` and `parse_ns` are medians.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spread_ns: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parse_spread_ns: Option<u64>,
    #[serde(flatten)]
    pub heap: Option<Heap>,
    #[serde(skip)]
    pub parse_heap: Option<Heap>,
}

impl Report {
    /// The answer as the site takes it: for a picture, its letters.
    pub fn spelled(&self) -> Option<&str> {
        self.letters.as_deref().or(self.answer.as_deref())
    }

    pub fn misses_a_guess(&self) -> bool {
        self.guessed && self.correct == Some(false)
    }

    /// What the user can do where the expected answer is not met, and the solver may be sound.
    pub fn advice(&self) -> Option<String> {
        let part = format!("part{}", self.part);
        if self.status == Status::Unsolved && self.correct == Some(false) && self.variant.is_none()
        {
            return Some(format!(
                "if you solved {} part {} by hand, add `by-hand = [\"{part}\"]` under \
                 [package.metadata.aoc] in the day's Cargo.toml",
                self.id, self.part
            ));
        }
        if !self.misses_a_guess() || self.cause == Some(Cause::Build) {
            return None;
        }
        let what = if self.answer.is_some() { "the expected answer" } else { "this example" };
        let record = split_name(&self.input).0.with_extension("toml");
        Some(format!(
            "{what} was guessed from the page. If the guess is wrong, edit or delete `{part}` in \
             {}, and remove \"{part}\" from `guessed` there",
            record.display()
        ))
    }

    /// Where nothing is recorded, a variant must still agree with the first.
    #[must_use]
    pub fn held_to(mut self, first: &Self) -> Self {
        if let (None, Some(own), Some(answer)) = (&self.expected, &self.answer, &first.answer)
            && !same_answer(own, answer)
        {
            (self.expected, self.correct) = (Some(answer.clone()), Some(false));
        }
        self
    }

    /// A variant other than the first may well be too slow for a real input.
    pub fn is_slow_variant(&self) -> bool {
        self.variant.is_some() && matches!(self.cause, Some(Cause::Timeout | Cause::NotRun))
    }

    /// `part 2`, or `part 2 (brute_force)`.
    pub fn stage(&self) -> String {
        let variant = self.variant.as_ref().map(|name| format!(" ({name})"));
        format!("part {}{}", self.part, variant.unwrap_or_default())
    }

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
