//! The reasons not to send an answer. Nothing here does I/O.

use aoc_core::Part;
use aoc_core::harness::cases::{Record, same_answer};
use num_bigint::BigInt;

use crate::knowledge::{Knowledge, number};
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
    pub known: Knowledge,
    /// `input.toml`, which may hold answers that the site never saw.
    pub record: Record,
    /// The examples and the sample, by name.
    pub shared: Vec<(String, Record)>,
    /// The user typed the answer, and so may have copied an example's by mistake.
    pub is_typed: bool,
    /// The example or sample that has the same text as the user's input.
    pub input_is_copy_of: Option<String>,
}

impl Evidence {
    /// The answer that the site accepted, or else one that the user recorded and that may be right.
    pub fn solved(&self, part: Part) -> Option<&str> {
        self.known.correct(Part::BOTH.map(|part| self.record.answer(part))).answers[part as usize]
    }

    /// The first unsolved part. Where all are solved it is the last, which the checks then refuse.
    pub fn next_part(&self, parts: &[Part]) -> Part {
        let unsolved = parts.iter().find(|&&part| self.solved(part).is_none());
        let unconfirmed = || parts.iter().find(|&&part| self.known.accepted(part).is_none());
        *unsolved.or_else(unconfirmed).or(parts.last()).unwrap_or(&Part::One)
    }

    pub fn against_part(&self, part: Part) -> Option<Objection> {
        if let Some(answer) = self.known.accepted(part) {
            return Some(Certain(format!("part {part} is already solved, with {answer}")));
        }
        let answer = self.solved(part)?;
        Some(Likely(format!("part {part} seems already solved: input.toml records {answer}")))
    }

    pub fn against(&self, part: Part, answer: &str) -> Vec<Objection> {
        if let Some(flaw) = flaw(answer) {
            return vec![Certain(flaw.to_owned())];
        }
        let mut objections = Vec::from_iter(self.against_part(part));
        if let Some(why) = self.known.ruled_out(part, answer) {
            objections.push(Certain(format!("{answer} is {why}")));
        } else if self.known.sent(part, answer).any(|ruling| ruling == Ruling::NoReply) {
            objections.push(Likely(format!("{answer} was sent before and no reply came")));
        }
        if let Some(whole) = written_as_fraction(answer) {
            objections
                .push(Likely(format!("{answer} is a whole number, which is written {whole}")));
        }
        if part == Part::Two && self.solved(Part::One) == Some(answer) {
            objections.push(Likely(format!("{answer} is the answer to part 1")));
        }
        if let Some(name) = self.input_is_copy_of.as_ref().filter(|_| !self.is_typed) {
            objections.push(Likely(format!("your input is a copy of {name}")));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::knowledge::tests::knowledge;

    fn evidence(attempts: &[(&str, Ruling)]) -> Evidence {
        let attempts = Vec::from_iter(attempts.iter().map(|&(it, ruling)| (Part::One, it, ruling)));
        Evidence { known: knowledge(&attempts), ..Evidence::default() }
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
        for ruling in [TooSoon, WrongLevel, Finished, Unrecognised, Refused, NotSent] {
            assert_eq!(evidence(&[("7", ruling)]).against(Part::One, "7"), []);
        }
    }

    #[test]
    fn a_whole_number_is_not_sent_as_a_fraction() {
        let held = |answer| matches!(evidence(&[]).against(Part::One, answer)[..], [Likely(_)]);
        assert_eq!(["42.0", "-7.000", "42."].map(held), [true; 3]);
        assert_eq!(["42", "42.5", "1.0.0", "a.0"].map(held), [false; 4]);
    }
}
