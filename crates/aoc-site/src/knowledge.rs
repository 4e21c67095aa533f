//! What the site has said about one puzzle, and what follows from it. Nothing here does I/O.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use aoc_core::Part;
use aoc_core::harness::cases::same_answer;
use aoc_workspace::site::{Standing, Status};
use num_bigint::BigInt;

use crate::history::Attempt;
use crate::ruling::Ruling;

#[derive(Default)]
pub struct Knowledge {
    pub attempts: Vec<Attempt>,
    /// The accepted answers on the puzzle's page, in part order.
    pub on_page: Vec<String>,
    /// How many parts are solved, if the site has shown that just now. Anything older may have been
    /// overtaken in a browser or on another computer.
    pub solved_now: Option<usize>,
}

/// What `input.toml` and the stars should be.
#[derive(Debug, PartialEq, Eq)]
pub struct Correction<'a> {
    /// For part 1 and part 2.
    pub answers: [Option<&'a str>; 2],
    /// A star may come from another computer, so one is taken only with an answer that is withdrawn.
    pub most_stars: usize,
}

impl Knowledge {
    /// The answer that the site is known to have accepted.
    pub fn accepted(&self, part: Part) -> Option<&str> {
        let right = self.attempts_at(part).find(|attempt| attempt.ruling == Ruling::Right);
        right.map(|attempt| &attempt.answer).or(self.on_page.get(part as usize)).map(String::as_str)
    }

    /// An accepted answer replaces the recorded one. One that is ruled out is withdrawn, and so is
    /// any answer to a part that is known to be unsolved.
    pub fn correct<'a>(&'a self, recorded: [Option<&'a str>; 2]) -> Correction<'a> {
        let mut answers =
            Part::BOTH.map(|part| match (self.accepted(part), recorded[part as usize]) {
                (Some(right), Some(own)) if same_answer(right, own) => Some(own),
                (Some(right), _) => Some(right),
                (None, own) => own.filter(|own| self.ruled_out(part, own.trim()).is_none()),
            });
        let is_withdrawn =
            |answers: [Option<_>; 2], at: usize| recorded[at].is_some() && answers[at].is_none();
        let has_reached_part2 = self.attempts_at(Part::Two).any(|it| it.parts_solved().is_some());
        let solved = match self.solved_now {
            Some(solved) => solved,
            None if is_withdrawn(answers, 0) && !has_reached_part2 => 0,
            None if is_withdrawn(answers, 1) => 1,
            None => 2,
        };
        for part in Part::BOTH.into_iter().skip(solved) {
            answers[part as usize] = self.accepted(part);
        }
        let loses_star = is_withdrawn(answers, 0) || is_withdrawn(answers, 1);
        Correction { answers, most_stars: if loses_star { solved } else { 2 } }
    }

    /// Whether an answer is known to be right or wrong.
    pub fn standing(&self, part: Part, answer: &str) -> Standing {
        let wrong = |why| Standing { status: Status::Wrong, why, ..Standing::untried(part) };
        match (self.accepted(part), self.ruled_out(part, answer)) {
            (Some(right), _) if same_answer(right, answer) => {
                Standing { status: Status::Right, ..Standing::untried(part) }
            }
            (Some(right), _) => wrong(format!("the site accepted {right}")),
            (None, Some(why)) => wrong(why),
            (None, None) => Standing::untried(part),
        }
    }

    /// Why the site's rulings on earlier attempts make this answer wrong.
    pub fn ruled_out(&self, part: Part, answer: &str) -> Option<String> {
        match self.sent(part, answer).find(|ruling| ruling.is_wrong()) {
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
        let bounds = |ruling| {
            let attempts = self.attempts_at(part).filter(move |attempt| attempt.ruling == ruling);
            attempts.filter_map(|attempt| number(&attempt.answer))
        };
        let high = bounds(Ruling::TooHigh).min().filter(|bound| value >= *bound);
        let low = bounds(Ruling::TooLow).max().filter(|bound| value <= *bound);
        let (bound, how) = high.map(|b| (b, "too high")).or(low.map(|b| (b, "too low")))?;
        Some(format!("{how}, since {bound} already was"))
    }

    /// What became of this answer each time that it was sent.
    pub fn sent(&self, part: Part, answer: &str) -> impl Iterator<Item = Ruling> {
        self.attempts_at(part).filter(move |it| it.answer == answer).map(|it| it.ruling)
    }

    fn attempts_at(&self, part: Part) -> impl Iterator<Item = &Attempt> {
        self.attempts.iter().filter(move |attempt| attempt.part == part)
    }
}

/// `BigInt` alone would also read `1_000`, which the site does not.
pub fn number(text: &str) -> Option<BigInt> {
    text.parse().ok().filter(|_| !text.contains('_'))
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// Each attempt was made at the time 1000, and has a cooldown of a minute.
    pub fn knowledge(attempts: &[(Part, &str, Ruling)]) -> Knowledge {
        let attempt = |&(part, answer, ruling): &(Part, &str, Ruling)| {
            let (answer, message) = (answer.to_owned(), String::new());
            Attempt { time: 1000, part, answer, ruling, wait: 60, message }
        };
        Knowledge { attempts: attempts.iter().map(attempt).collect(), ..Knowledge::default() }
    }

    #[test]
    fn the_record_follows_the_site() {
        use Part::*;
        use Ruling::*;
        let (high, right) = ((One, "50", TooHigh), (One, "42", Right));
        // A record is its two answers, with `-` for none.
        #[rustfmt::skip]
        let table: [(&[_], &[_], _, _, _); 16] = [
            // history                      page           record    should be  most stars
            (&[],                           &[],           "50 7",   "50 7",    2),
            (&[right],                      &[],           "- -",    "42 -",    2),
            (&[right],                      &[],           "50 7",   "42 7",    2),
            (&[],                           &["42", "9"],  "50 -",   "42 9",    2),
            (&[(One, "42", NoReply)],       &[],           "50 -",   "50 -",    2),
            (&[(One, "50", WrongLevel)],    &[],           "50 7",   "50 7",    2),
            (&[high],                       &[],           "50 -",   "- -",     0),
            (&[high],                       &[],           "60 7",   "- -",     0),
            // Each may have been solved since, in a browser or on another computer.
            (&[high],                       &[],           "- 7",    "- 7",     2),
            (&[high],                       &[],           "45 7",   "45 7",    2),
            (&[high],                       &[],           "- -",    "- -",     2),
            (&[high],                       &["42"],       "50 7",   "42 7",    2),
            (&[high, right],                &[],           "- 7",    "42 7",    2),
            (&[high, (Two, "1", TooLow)],   &[],           "50 7",   "- 7",     2),
            (&[right, (Two, "7", Wrong)],   &[],           "42 7",   "42 -",    1),
            (&[(Two, "7", Wrong)],          &[],           "- 7",    "- -",     1),
        ];
        let read = |record: &'static str| {
            let (one, two) = record.split_once(' ').unwrap();
            [one, two].map(|answer| Some(answer).filter(|&answer| answer != "-"))
        };
        for (row, (history, page, record, expected, most_stars)) in table.into_iter().enumerate() {
            let on_page = page.iter().map(|&answer: &&str| answer.to_owned()).collect();
            let known = Knowledge { on_page, ..knowledge(history) };
            let answers = read(expected);
            assert_eq!(known.correct(read(record)), Correction { answers, most_stars }, "{row}");
            assert_eq!(known.correct(answers).answers, answers, "{row} again");
        }
    }

    #[test]
    fn a_part_that_the_site_has_just_shown_to_be_unsolved_has_no_answer() {
        let recorded = [Some("45"), Some("7")];
        for (solved, answers) in [(0, [None, None]), (1, [Some("45"), None]), (2, recorded)] {
            let known = Knowledge { solved_now: Some(solved), ..Knowledge::default() };
            assert_eq!(known.correct(recorded), Correction { answers, most_stars: solved });
        }
    }

    #[test]
    fn a_cooldown_holds_between_the_attempt_and_its_end() {
        let known = knowledge(&[(Part::One, "7", Ruling::Wrong)]);
        let holds = [999, 1000, 1060, 1061].map(|now| known.cooldown(now).is_some());
        assert_eq!(holds, [false, true, true, false]);
    }
}
