//! The reasons not to send an answer. Nothing here does I/O.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use aoc_core::Part;
use aoc_core::harness::cases::{Record, same_answer};
use aoc_workspace::site::{self, Standing};
use num_bigint::BigInt;

use crate::history::Attempt;
use crate::ruling::Ruling;

const MAX_ANSWER: usize = 1000;

#[derive(Debug, PartialEq, Eq)]
pub enum Objection {
    /// Sending is sure to be useless.
    Certain(String),
    /// Sending is likely to be useless. `--force` overrides this.
    Likely(String),
}

use Objection::{Certain, Likely};

/// What is known about one puzzle.
#[derive(Default)]
pub struct Evidence {
    pub attempts: Vec<Attempt>,
    /// The accepted answers on the cached page, in part order.
    pub on_page: Vec<String>,
    /// `input.toml`, which may hold answers that the site never saw.
    pub record: Record,
    /// The examples and the sample, by name.
    pub shared: Vec<(String, Record)>,
    /// The user typed the answer, and so may have copied an example's by mistake.
    pub is_typed: bool,
}

impl Evidence {
    /// The answer that the site is known to have accepted.
    pub fn accepted(&self, part: Part) -> Option<&str> {
        let right = self.attempts_at(part).find(|attempt| attempt.verdict == Ruling::Right);
        right.map(|attempt| &attempt.answer).or(self.on_page.get(part as usize)).map(String::as_str)
    }

    /// The answer that the site accepted, or else the one that the user recorded.
    pub fn solved(&self, part: Part) -> Option<&str> {
        self.accepted(part).or(self.record.answer(part))
    }

    /// The first unsolved part. Where all are solved it is the last, which the checks then refuse.
    pub fn next_part(&self, parts: &[Part]) -> Part {
        let unsolved = parts.iter().find(|&&part| self.solved(part).is_none());
        let unconfirmed = || parts.iter().find(|&&part| self.accepted(part).is_none());
        *unsolved.or_else(unconfirmed).or(parts.last()).unwrap_or(&Part::One)
    }

    pub fn against_part(&self, part: Part) -> Option<Objection> {
        if let Some(answer) = self.accepted(part) {
            return Some(Certain(format!("part {part} is already solved, with {answer}")));
        }
        let answer = self.record.answer(part)?;
        Some(Likely(format!("part {part} seems already solved: input.toml records {answer}")))
    }

    pub fn against(&self, part: Part, answer: &str) -> Vec<Objection> {
        if let Some(flaw) = flaw(answer) {
            return vec![Certain(flaw.to_owned())];
        }
        let mut objections = Vec::from_iter(self.against_part(part));
        if let Some(why) = self.ruled_out(part, answer) {
            objections.push(Certain(format!("{answer} is {why}")));
        } else if self.sent(part, answer).any(|verdict| verdict == Ruling::NoReply) {
            objections.push(Likely(format!("{answer} was sent before and no reply came")));
        }
        if let Some(whole) = written_as_fraction(answer) {
            objections
                .push(Likely(format!("{answer} is a whole number, which is written {whole}")));
        }
        if part == Part::Two && self.solved(Part::One) == Some(answer) {
            objections.push(Likely(format!("{answer} is the answer to part 1")));
        }
        for (name, record) in &self.shared {
            let is_guess = record.guessed.contains(&part);
            let is_theirs = record.answer(part).is_some_and(|theirs| same_answer(theirs, answer));
            if is_theirs && (self.is_typed || !is_guess) {
                let doubt = if is_guess { ", as guessed from the puzzle's page" } else { "" };
                objections.push(Likely(format!("{answer} is the answer to {name}{doubt}")));
            }
        }
        objections
    }

    /// What the site's verdicts so far say of an answer.
    pub fn standing(&self, part: Part, answer: &str) -> Standing {
        let wrong = |why| Standing { status: site::Status::Wrong, why, ..Standing::untried(part) };
        match (self.accepted(part), self.ruled_out(part, answer)) {
            (Some(right), _) if same_answer(right, answer) => {
                Standing { status: site::Status::Right, ..Standing::untried(part) }
            }
            (Some(right), _) => wrong(format!("the site accepted {right}")),
            (None, Some(why)) => wrong(why),
            (None, None) => Standing::untried(part),
        }
    }

    /// Why the site's verdicts on earlier attempts make this answer wrong.
    pub fn ruled_out(&self, part: Part, answer: &str) -> Option<String> {
        match self.sent(part, answer).find(|verdict| verdict.is_wrong()) {
            Some(Ruling::TooHigh) => Some("already rejected as too high".to_owned()),
            Some(Ruling::TooLow) => Some("already rejected as too low".to_owned()),
            Some(_) => Some("already rejected".to_owned()),
            None => self.broken_bound(part, answer),
        }
    }

    /// When the running cooldown ends.
    ///
    /// An attempt from the future means that the clock was set back. Waiting for it could take
    /// years, and sending too soon costs nothing.
    pub fn cooldown(&self, now: u64) -> Option<SystemTime> {
        let past = self.attempts.iter().filter(|attempt| attempt.wait > 0 && attempt.time <= now);
        // Times are rounded down, so one more second is needed to be sure.
        let end = past.map(|attempt| attempt.time + u64::from(attempt.wait) + 1).max()?;
        (end > now).then(|| UNIX_EPOCH + Duration::from_secs(end))
    }

    /// The tightest bound that the answer breaks.
    fn broken_bound(&self, part: Part, answer: &str) -> Option<String> {
        let value = number(answer)?;
        let bounds = |verdict| {
            let attempts = self.attempts_at(part).filter(move |attempt| attempt.verdict == verdict);
            attempts.filter_map(|attempt| number(&attempt.answer))
        };
        let high = bounds(Ruling::TooHigh).min().filter(|bound| value >= *bound);
        let low = bounds(Ruling::TooLow).max().filter(|bound| value <= *bound);
        let (bound, how) = high.map(|b| (b, "too high")).or(low.map(|b| (b, "too low")))?;
        Some(format!("{how}, since {bound} already was"))
    }

    /// What became of this answer each time that it was sent.
    fn sent(&self, part: Part, answer: &str) -> impl Iterator<Item = Ruling> {
        self.attempts_at(part).filter(move |it| it.answer == answer).map(|it| it.verdict)
    }

    fn attempts_at(&self, part: Part) -> impl Iterator<Item = &Attempt> {
        self.attempts.iter().filter(move |attempt| attempt.part == part)
    }
}

/// Why a trimmed text cannot be the answer to any puzzle.
fn flaw(answer: &str) -> Option<&'static str> {
    if answer.is_empty() {
        Some("the answer is empty")
    } else if answer.contains(['\n', '\r']) {
        Some(
            "the answer has several lines; if they draw letters, send those with --answer, or in \
             `watch` with `s LETTERS`",
        )
    } else if answer.contains(char::is_control) {
        Some("the answer holds control characters")
    } else if answer.len() > MAX_ANSWER {
        Some("the answer is far too long")
    } else {
        None
    }
}

/// The 42 of `42.0`, which the site compares as text and so rejects.
fn written_as_fraction(answer: &str) -> Option<BigInt> {
    let (whole, zeros) = answer.split_once('.')?;
    number(whole).filter(|_| zeros.bytes().all(|digit| digit == b'0'))
}

/// `BigInt` alone would also read `1_000`, which the site does not.
fn number(text: &str) -> Option<BigInt> {
    text.parse().ok().filter(|_| !text.contains('_'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn evidence(attempts: &[(&str, Ruling)]) -> Evidence {
        let attempt = |&(answer, verdict): &(&str, Ruling)| Attempt {
            time: 1000,
            part: Part::One,
            answer: answer.to_owned(),
            verdict,
            wait: 60,
            message: String::new(),
        };
        Evidence { attempts: attempts.iter().map(attempt).collect(), ..Evidence::default() }
    }

    #[test]
    fn bounds_compare_numbers_of_any_size_and_sign() {
        let huge = "9".repeat(50);
        let evidence = evidence(&[(&huge, Ruling::TooHigh), ("-5", Ruling::TooLow)]);
        for answer in [&format!("1{huge}"), "-6", "-05"] {
            assert!(matches!(evidence.against(Part::One, answer)[..], [Certain(_)]), "{answer}");
            assert_eq!(evidence.against(Part::Two, answer), []);
        }
        for answer in [&huge[1..], "-4", "abc", "-6,1"] {
            assert_eq!(evidence.against(Part::One, answer), [], "{answer}");
        }
    }

    #[test]
    fn an_answer_that_was_not_judged_may_be_sent_again() {
        use Ruling::*;
        for verdict in [TooSoon, WrongLevel, Finished, Unrecognised, Refused, NotSent] {
            assert_eq!(evidence(&[("7", verdict)]).against(Part::One, "7"), []);
        }
    }

    #[test]
    fn a_whole_number_is_not_sent_as_a_fraction() {
        let held = |answer| matches!(evidence(&[]).against(Part::One, answer)[..], [Likely(_)]);
        assert_eq!(["42.0", "-7.000", "42."].map(held), [true; 3]);
        assert_eq!(["42", "42.5", "1.0.0", "a.0"].map(held), [false; 4]);
    }

    #[test]
    fn a_cooldown_holds_between_the_attempt_and_its_end() {
        let evidence = evidence(&[("7", Ruling::Wrong)]);
        let holds = [999, 1000, 1060, 1061].map(|now| evidence.cooldown(now).is_some());
        assert_eq!(holds, [false, true, true, false]);
    }
}
