//! What the site says to an answer.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::html;
use crate::net::Reply;

/// What became of an attempt. The names are part of the history's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    Right,
    Wrong,
    TooHigh,
    TooLow,
    /// Not judged, as a cooldown was running.
    TooSoon,
    /// Not judged, as the part is solved already or still locked.
    WrongLevel,
    /// The site's congratulations on a whole year.
    Finished,
    /// A reply that is none of the above.
    Unrecognised,
    /// The token was turned down.
    Refused,
    /// No connection was made.
    NotSent,
    /// Written before the request leaves, and still there if no whole reply came.
    NoReply,
}

impl Ruling {
    pub fn is_wrong(self) -> bool {
        matches!(self, Self::Wrong | Self::TooHigh | Self::TooLow)
    }
}

pub struct Judgement {
    pub ruling: Ruling,
    /// The seconds that the site asks to wait.
    pub wait: u32,
    /// The site's own words.
    pub message: String,
}

impl Judgement {
    pub fn of(reply: &Reply) -> Self {
        match html::first_article(&reply.text) {
            Some(message) if reply.status == 200 => Self::read(message),
            article => {
                let body = article.unwrap_or_else(|| html::printable(reply.text.trim()));
                let message = format!("HTTP {}\n{body}", reply.status);
                Self { ruling: Ruling::Unrecognised, wait: 0, message }
            }
        }
    }

    fn read(message: String) -> Self {
        let lower = message.split_whitespace().join(" ").to_lowercase().replace('’', "'");
        // What follows quotes the user's answer, which could be any words at all.
        let words = lower.split("(you guessed").next().unwrap_or_default();
        let says = |phrase| words.contains(phrase);
        let ruling = match says("that's not the right answer") {
            true if says("answer is too high") => Ruling::TooHigh,
            true if says("answer is too low") => Ruling::TooLow,
            true => Ruling::Wrong,
            false if says("that's the right answer") => Ruling::Right,
            false if says("you gave an answer too recently") => Ruling::TooSoon,
            false if says("you don't seem to be solving the right level") => Ruling::WrongLevel,
            false if says("you've finished every puzzle") => Ruling::Finished,
            false => Ruling::Unrecognised,
        };
        let wait = match ruling {
            Ruling::TooSoon => time_left(words),
            _ if ruling.is_wrong() => penalty(words),
            _ => None,
        };
        Self { ruling, wait: wait.unwrap_or_default(), message }
    }
}

/// From "you have 3m 30s left to wait".
fn time_left(words: &str) -> Option<u32> {
    let (_, time) = words.split_once(" left to wait")?.0.rsplit_once("you have ")?;
    time.split(' ').try_fold(0, |sum: u32, term| {
        let (count, unit) = term.split_at(term.find(|c: char| !c.is_ascii_digit())?);
        sum.checked_add(seconds(count, unit)?)
    })
}

/// From "please wait one minute" or "please wait 5 minutes".
fn penalty(words: &str) -> Option<u32> {
    let mut words = words.split_once("please wait ")?.1.split(' ');
    seconds(words.next()?, words.next()?)
}

fn seconds(count: &str, unit: &str) -> Option<u32> {
    const NUMBERS: [&str; 10] =
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let spelt = (1..).zip(NUMBERS).find(|&(_, word)| word == count).map(|(number, _)| number);
    let count: u32 = spelt.or_else(|| count.parse().ok())?;
    count.checked_mul(match unit.chars().next()? {
        's' => 1,
        'm' => 60,
        'h' => 3600,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(message: &str, ruling: Ruling, wait: u32) {
        let judgement = Judgement::read(message.to_owned());
        assert_eq!((judgement.ruling, judgement.wait), (ruling, wait));
    }

    #[test]
    fn waits_are_read_in_words_and_figures() {
        check("THAT’S NOT THE RIGHT ANSWER. Please wait one minute.", Ruling::Wrong, 60);
        check("That's not the right answer; please wait 5 minutes", Ruling::Wrong, 300);
        let too_soon = "You gave an answer too recently; you have to wait. You have";
        check(&format!("{too_soon} 3m 30s left to wait."), Ruling::TooSoon, 210);
        check(&format!("{too_soon} 99999999999s left to wait."), Ruling::TooSoon, 0);
    }

    #[test]
    fn the_quoted_guess_decides_nothing() {
        check("That's not the right answer. (You guessed answer is too low.)", Ruling::Wrong, 0);
        check("Hm. (You guessed That's the right answer.)", Ruling::Unrecognised, 0);
    }
}
