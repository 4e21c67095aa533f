//! Asks which blocks to save, and with which answers. Each answer is saved as soon as it is given.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use aoc_core::Part;
use aoc_core::harness::cases::{Case, has_star};
use aoc_core::harness::terminal::console;
use aoc_workspace::{Result, records};
use itertools::Itertools;

use super::reading::{Block, Reading};
use super::writer::{Example, brief};
use super::{auto, choice, guessed, lines, show};
use crate::day::Day;
use crate::prompt;

pub struct Questions<'a> {
    pub day: &'a Day,
    pub reading: &'a Reading,
    /// For every example that is saved.
    pub settings: &'a BTreeMap<String, String>,
    /// The name of the case. With a name, only one block is saved.
    pub name: Option<&'a str>,
    /// What ending the questions does, as in "to finish".
    pub way_out: &'a str,
}

/// A reply to the question for a block.
enum Choice {
    Blocks(RangeInclusive<usize>),
    /// `t`, to type a text.
    Text,
    Enter,
}

/// A reply to the question for an answer.
enum Reply {
    Enter,
    /// `-`
    NoAnswer,
    Typed(String),
}

impl Questions<'_> {
    pub fn ask(&self) -> Result {
        let mut left = BTreeSet::from_iter(1..=self.reading.blocks.len());
        let question = format!(
            "Save which block? (its number, a range such as 1-5, t to type a text, or Enter {})",
            self.way_out
        );
        loop {
            let goes_on = match ask_until(&question, |typed| self.choice(typed))? {
                None | Some(Choice::Enter) => false,
                Some(Choice::Text) => self.save_typed_text()?,
                Some(Choice::Blocks(numbers)) => {
                    left.retain(|number| !numbers.contains(number));
                    self.save_blocks(numbers)? && !left.is_empty()
                }
            };
            if !goes_on || self.name.is_some() {
                return Ok(());
            }
        }
    }

    fn choice(&self, typed: &str) -> Result<Choice, String> {
        let numbers = match typed {
            "" => return Ok(Choice::Enter),
            "t" | "T" => return Ok(Choice::Text),
            _ => lines::range(typed).ok_or_else(|| choice::no_block(self.reading, typed))?,
        };
        choice::block(self.reading, *numbers.end())?;
        if self.name.is_some() && numbers.start() != numbers.end() {
            return Err("--name names one case, so choose one block".into());
        }
        Ok(Choice::Blocks(numbers))
    }

    /// Returns false if the user ends the questions, as the next two do.
    fn save_blocks(&self, numbers: RangeInclusive<usize>) -> Result<bool> {
        let is_range = numbers.start() != numbers.end();
        for number in numbers {
            let block = &self.reading.blocks[number - 1];
            let takes_defaults = is_range && !block.answers.is_empty();
            let is_short = self.reading.is_one_of_several_lines(block);
            let subject = (!takes_defaults).then(|| format!("Block {number}"));
            if !self.save(block, is_short, subject.as_deref())? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn save_typed_text(&self) -> Result<bool> {
        let text = prompt::ask_text()?;
        if text.trim().is_empty() {
            return Ok(true);
        }
        let block = Block { part: Part::One, text, answers: BTreeMap::new(), is_wrapped: false };
        self.save(&block, block.text.lines().count() == 1, Some("The text"))
    }

    /// Without a `subject` to ask about, each reply is Enter.
    fn save(&self, block: &Block, is_short: bool, subject: Option<&str>) -> Result<bool> {
        let Self { day, reading, settings, name, .. } = *self;
        let example = || Example { is_short, ..Example::new(block.text.clone(), settings) };
        let mut saved_as = None;
        for &part in reading.candidates.keys().filter(|&&part| part >= block.part) {
            let recorded = example().recorded(&day.folder, name, part)?;
            if self.is_done_with(part, recorded.as_ref().map(|(case, _)| case))? {
                continue;
            }
            let old = recorded.as_ref().map(|(_, answer)| answer.as_str());
            let reply = match subject {
                Some(subject) => self.ask_answer(subject, part, old, block.answer(part))?,
                None => Some(Reply::Enter),
            };
            let Some(reply) = reply else { return Ok(false) };
            saved_as = Some(match (reply, recorded) {
                (reply, Some((case, _))) => self.change(&case, part, reply)?,
                (Reply::Typed(answer), None) => {
                    Example { answers: vec![(part, answer)], ..example() }
                        .save_and_say(day, name)?
                }
                (Reply::Enter, None) if block.answer(part).is_some() => {
                    let guess = auto::guess(day, reading, block, part, settings)?;
                    guess
                        .save_and_say(day, name)
                        .inspect(|_| show::note_other_numbers(&[block], part))?
                }
                (_, None) => continue,
            });
        }
        let saved_as = saved_as.map_or_else(|| example().save_and_say(day, name), Ok)?;
        show::note_if_wrapped(block, &saved_as);
        Ok(true)
    }

    /// Whether the user has the star of part 1 and is now at part 2. A guess can still be mended.
    fn is_done_with(&self, part: Part, case: Option<&Case>) -> Result<bool> {
        let has_star = |part| has_star(self.day.id, &self.day.folder, part);
        let is_guess = case.into_iter().flat_map(guessed::answers).any(|(own, _)| own == part);
        let is_at_part2 = self.reading.candidates.contains_key(&Part::Two) && !has_star(Part::Two)?;
        Ok(has_star(part)? && is_at_part2 && !is_guess)
    }

    /// Changes an answer that the user has seen. Returns the name of its case.
    fn change(&self, case: &Case, part: Part, reply: Reply) -> Result<String> {
        let (lock, name) = (self.day.lock()?, case.name());
        match reply {
            Reply::Enter => console::out(format_args!("Already there: {name}, part {part}")),
            Reply::NoAnswer => {
                records::withdraw(&lock, case, part)?;
                console::out(format_args!("Removed the answer to part {part} from {name}"));
            }
            Reply::Typed(answer) => {
                records::set_answers(&lock, case, &[(part, &answer)], false)?;
                console::out(format_args!("Saved {name}, part {part} = {}", brief(&answer)));
            }
        }
        Ok(name)
    }

    fn ask_answer(
        &self,
        subject: &str,
        part: Part,
        recorded: Option<&str>,
        known: Option<&str>,
    ) -> Result<Option<Reply>> {
        let replies = match (recorded, known) {
            (Some(old), _) => format!("Enter keeps {}; type another, - to remove it", brief(old)),
            (None, Some(known)) => format!("Enter takes {known}; type another, - for none"),
            (None, None) => {
                let numbered = (1..).zip(&self.reading.candidates[&part]);
                let mut candidates =
                    numbered.map(|(n, text)| format!("@{n} for {}, ", brief(text)));
                format!("type it, {}Enter for none", candidates.join(""))
            }
        };
        let way_out = self.way_out;
        let question = format!("{subject}'s answer to part {part}? ({replies}, or q {way_out})");
        ask_until(&question, |typed| match typed {
            "" => Ok(Reply::Enter),
            "-" => Ok(Reply::NoAnswer),
            _ => choice::answer(self.reading, part, typed).map(Reply::Typed),
        })
    }
}

/// Asks until `read` accepts the reply. `None` for `q`, and at the end of standard input.
fn ask_until<T>(question: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<Option<T>> {
    while let Some(typed) = prompt::ask(question)?.filter(|own| !own.eq_ignore_ascii_case("q")) {
        match read(&typed) {
            Ok(value) => return Ok(Some(value)),
            Err(why) => console::say(why),
        }
    }
    Ok(None)
}
