//! The result of one part on one case, and what that result means.

use super::event::{Cause, Ending, Setup};
use super::measure::Timing;
use crate::Part;
use crate::harness::Exit;
use crate::harness::cases::{Kind, PuzzleId, is_picture, letters, same_answer};
use crate::harness::planning::{Expected, Job, Mode, Reason, Skipped};

/// What a report means. Commands act on this, and never compare answers themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict<'a> {
    Right,
    /// An answer was expected, and the part gave another, was unsolved or failed.
    Wrong {
        expected: &'a str,
        is_guess: bool,
    },
    /// The part failed, and no answer was expected.
    Failed,
    /// The part gave an answer or was unsolved, and no answer was expected.
    Unchecked,
    /// The part ran, but its result counts neither for nor against it.
    Skipped(Reason),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub id: PuzzleId,
    /// The name of the case.
    pub name: String,
    pub kind: Kind,
    pub part: Part,
    /// The function that ran, unless it is the part's first.
    pub variant: Option<String>,
    /// The part's variants after the first.
    pub variants: Vec<String>,
    /// This variant ran only to be compared with the first. The user did not name it.
    pub is_comparison: bool,
    /// Whether every setting that bears on answers had its default value.
    pub default_settings: bool,
    /// `None` if the day has no separate parse, or the parse failed.
    pub parse: Option<Timing>,
    pub ending: Ending,
    pub expected: Expected,
    /// For a failure, the end of what the solver printed, unless that was shown as it came.
    pub printed: Option<String>,
}

impl Report {
    pub fn new(job: &Job, part: Part, setup: &Setup, ending: Ending) -> Self {
        let ending = match ending {
            Ending::Unsolved | Ending::Failed { cause: Cause::Usage | Cause::Build, .. } => ending,
            // A run on the empty text can show that a part is unsolved. Any other result is
            // meaningless.
            _ if job.kind == Kind::Blank => Ending::failed(Cause::Input, job.no_input()),
            _ => ending,
        };
        let is_compared = setup.record_applies && !matches!(job.mode, Mode::Trace { .. });
        let variants = setup.variants[part as usize].clone();
        Self {
            id: job.id,
            name: job.name.clone(),
            kind: job.kind,
            part,
            variant: job.variant.clone().filter(|name| variants.contains(name)),
            variants,
            is_comparison: false,
            default_settings: setup.default_settings,
            parse: setup.parse,
            ending,
            expected: if is_compared { job.expected(part).clone() } else { Expected::Nothing },
            printed: None,
        }
    }

    /// Marks a variant as run beside the part's first. Where no answer is recorded, the variant
    /// must still agree with the first.
    #[must_use]
    pub fn compared_with(mut self, first: &Self) -> Self {
        self.is_comparison = true;
        if self.expected.answer().is_none()
            && let (Some(own), Some(firsts)) = (self.answer(), first.answer())
            && !same_answer(own, firsts)
        {
            self.expected = Expected::Answer(firsts.into());
        }
        self
    }

    pub fn verdict(&self) -> Verdict<'_> {
        let has_timed_out = matches!(self.cause(), Some(Cause::Timeout | Cause::NotRun));
        match (&self.ending, &self.expected) {
            (Ending::Stopped(_), _) => return Verdict::Skipped(Reason::Stopped),
            (Ending::Unsolved, Expected::EarlyGuess(_)) => {
                return Verdict::Skipped(Reason::EarlyGuess);
            }
            (Ending::Solved { .. }, &Expected::Waived(reason)) => return Verdict::Skipped(reason),
            // A brute force may well be too slow for a real input.
            _ if self.is_comparison && has_timed_out => {
                return Verdict::Skipped(Reason::SlowVariant);
            }
            _ => {}
        }
        match (self.answer(), self.expected.answer()) {
            (Some(answer), Some(expected)) if same_answer(answer, expected) => Verdict::Right,
            (_, Some(expected)) => Verdict::Wrong { expected, is_guess: self.expected.is_guess() },
            (_, None) if self.cause().is_some() => Verdict::Failed,
            (_, None) => Verdict::Unchecked,
        }
    }

    /// Whether the verdict counts against the day.
    pub fn is_failure(&self) -> bool {
        matches!(self.verdict(), Verdict::Wrong { .. } | Verdict::Failed)
    }

    pub fn exit(&self) -> Exit {
        match self.cause() {
            _ if !self.is_failure() => Exit::Fine,
            Some(Cause::Input) => Exit::BadInput,
            Some(Cause::Usage) => Exit::Usage,
            _ => Exit::Failed,
        }
    }

    /// This report as an entry of the list of skips, if that is its verdict.
    pub fn skipped(&self) -> Option<Skipped> {
        let Verdict::Skipped(reason) = self.verdict() else { return None };
        let case = Some((self.name.clone(), self.part));
        Some(Skipped { reason, id: self.id, case, variant: self.variant.clone() })
    }

    pub fn answer(&self) -> Option<&str> {
        match &self.ending {
            Ending::Solved { answer, .. } => Some(answer),
            _ => None,
        }
    }

    /// What the answer spells, if it is a picture of letters.
    pub fn letters(&self) -> Option<String> {
        self.answer().and_then(letters)
    }

    /// Whether the answer has several lines that spell nothing, where one line is expected.
    pub fn is_unread_picture(&self) -> bool {
        self.answer().is_some_and(is_picture)
            && self.expected.answer().is_some_and(|expected| !is_picture(expected))
            && self.letters().is_none()
    }

    /// The answer as the site takes it: for a picture, its letters.
    pub fn spelled(&self) -> Option<String> {
        self.letters().or_else(|| self.answer().map(str::to_owned))
    }

    /// How long the part took, if it gave an answer.
    pub fn time(&self) -> Option<Timing> {
        match self.ending {
            Ending::Solved { time, .. } => Some(time),
            _ => None,
        }
    }

    pub fn cause(&self) -> Option<Cause> {
        match self.ending {
            Ending::Failed { cause, .. } => Some(cause),
            _ => None,
        }
    }

    pub fn error(&self) -> Option<&str> {
        match &self.ending {
            Ending::Failed { error, .. } => Some(error),
            _ => None,
        }
    }

    /// `part 2`, or `part 2 (brute_force)`.
    pub fn stage(&self) -> String {
        let variant = self.variant.as_ref().map(|name| format!(" ({name})"));
        format!("part {}{}", self.part, variant.unwrap_or_default())
    }
}

/// The exit code for a whole run.
pub fn exit_of<'a>(reports: impl IntoIterator<Item = &'a Report>) -> Exit {
    reports.into_iter().map(Report::exit).max().unwrap_or_default()
}
