//! Every reason to skip something. To add one, give it a name, a message, any advice and a rule here.

use serde::{Deserialize, Serialize};

use super::choice::Chosen;
use super::request::{Purpose, Request};
use crate::Part;
use crate::harness::cases::{Case, DayInfo, Folder, Kind, PuzzleId, same_answer, short_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    ByHand,
    NoInput,
    Locked,
    SlowAndSolved,
    NoRecord,
    NoExample,
    PuzzleHasNoExample,
    // These two depend on the examples that ran earlier in a round of `watch`.
    ExampleFails,
    GivenUp,
    // The rest are known only once the part has run. See `Report::verdict`.
    EarlyGuess,
    SlowVariant,
    Stopped,
}

impl Reason {
    /// The words that follow "skipped," or "ignored,".
    pub fn message(self) -> &'static str {
        match self {
            Self::ByHand => "solved by hand",
            Self::NoInput => "the input is not on this machine",
            Self::Locked => "locked by git-crypt",
            Self::SlowAndSolved => "slow and solved",
            Self::NoRecord => "no answer is recorded for your input on this machine",
            Self::NoExample => "there is no example with an answer yet",
            Self::PuzzleHasNoExample => "the puzzle has no example, and no answer is recorded here",
            Self::ExampleFails => "it fails an example",
            Self::GivenUp => "on further examples, as it gave no answer on an earlier one",
            Self::EarlyGuess => "the answer is a guess, and the part is unsolved",
            Self::SlowVariant => "the variant timed out",
            Self::Stopped => "stopped after a short time limit",
        }
    }
}

/// Something that a command leaves out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub reason: Reason,
    pub id: PuzzleId,
    /// The case's name and the part. It is `None` where the day has no such case to skip.
    pub case: Option<(String, Part)>,
    pub variant: Option<String>,
}

impl Skipped {
    pub fn part(&self) -> Option<Part> {
        self.case.as_ref().map(|&(_, part)| part)
    }

    /// What was skipped, in only as much detail as the reason needs.
    pub fn subject(&self) -> String {
        let id = self.id;
        let Some((case, part)) = &self.case else { return id.to_string() };
        match (self.reason, &self.variant) {
            (Reason::NoInput | Reason::Locked, _) => id.to_string(),
            (Reason::ByHand | Reason::ExampleFails | Reason::GivenUp, _) => {
                format!("{id} part {part}")
            }
            (_, Some(variant)) => format!("{id} {} part {part} ({variant})", short_name(case)),
            (_, None) => format!("{id} {} part {part}", short_name(case)),
        }
    }

    /// The message, followed by what the user can do about it in this command.
    pub fn explained(&self, purpose: Purpose) -> String {
        let (message, PuzzleId { year, day }) = (self.reason.message(), self.id);
        let advice = match (self.reason, purpose) {
            (Reason::NoExample, _) => &format!(
                "put one in inputs/{year}/{day:02}/example.txt, and its answer in example.toml \
                 beside it"
            ),
            (Reason::SlowAndSolved, _) => "r runs it",
            (Reason::ByHand, Purpose::Answer) => {
                "give its answer with --answer, or in `watch` with `s ANSWER`"
            }
            (Reason::ExampleFails, Purpose::Answer) => {
                "`cargo xtask submit --force` sends it anyway"
            }
            _ => return message.into(),
        };
        format!("{message}; {advice}")
    }
}

/// Why a part is not run on a case.
pub fn of_part(day: &DayInfo, case: &Case, part: Part, request: &Request) -> Option<Reason> {
    let recorded = case.record.as_ref().ok().and_then(|record| record.answer(part));
    let slow = request.slow_answers[part as usize].as_deref();
    let is_slow_and_right = recorded.zip(slow).is_some_and(|(a, b)| same_answer(a, b));
    // Whoever runs one day wants to see what its code does, even for a part solved by hand.
    let runs_every_part = request.is_alone && request.purpose != Purpose::Answer;

    if is_by_hand(day, part) && !runs_every_part {
        Some(Reason::ByHand)
    } else if case.kind == Kind::Personal && is_slow_and_right {
        Some(Reason::SlowAndSolved)
    } else if request.is_alone {
        None
    } else if case.lacks_input() {
        Some(Reason::NoInput)
    } else if case.is_locked() {
        Some(Reason::Locked)
    } else {
        None
    }
}

/// Why a part that does run is compared with no recorded answer.
pub fn of_comparison(day: &DayInfo, part: Part) -> Option<Reason> {
    is_by_hand(day, part).then_some(Reason::ByHand)
}

/// Why the day as a whole has nothing to run, or nothing on the user's own input.
pub fn of_day(
    day: &DayInfo,
    folder: &Folder,
    chosen: &[Chosen],
    request: &Request,
) -> Option<Reason> {
    let has_personal = chosen.iter().any(|one| one.case.kind == Kind::Personal);
    let is_all_by_hand = day.id.parts().iter().all(|&part| is_by_hand(day, part));
    match request.purpose {
        Purpose::Test if !chosen.is_empty() => None,
        Purpose::Test if is_all_by_hand => Some(Reason::ByHand),
        Purpose::Test if folder.has_no_example() => Some(Reason::PuzzleHasNoExample),
        Purpose::Test => Some(Reason::NoExample),
        _ if request.examples => chosen.is_empty().then_some(Reason::NoExample),
        Purpose::Check if has_personal => None,
        Purpose::Check if folder.has_input() => Some(Reason::NoRecord),
        Purpose::Check => Some(Reason::NoInput),
        _ => None,
    }
}

/// A year's last day has one answer, so its part 2 goes with its part 1.
fn is_by_hand(day: &DayInfo, part: Part) -> bool {
    day.by_hand.contains(&part) || day.id.is_last() && day.by_hand.contains(&Part::One)
}
