//! Asks which blocks to save, and with which answers. Each answer is saved as soon as it is given.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use aoc_core::Part;
use aoc_core::harness::cases::{Case, has_star};
use aoc_core::harness::terminal::console;
use aoc_workspace::Result;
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

impl Questions<'_> {
    pub fn ask(&self) -> Result {
        let mut left = BTreeSet::from_iter(1..=self.reading.blocks.len());
        let replies = "its number, a range such as 1-5, t to type a text, or Enter";
        while let Some(typed) = ask(&format!("Save which block? ({replies} {})", self.way_out))? {
            let goes_on = match (typed.as_str(), self.block_numbers(&typed)) {
                ("", _) => false,
                ("t" | "T", _) => self.save_typed_text()?,
                (_, Ok(numbers)) => {
                    left.retain(|number| !numbers.contains(number));
                    self.save_blocks(numbers)? && !left.is_empty()
                }
                (_, Err(why)) => {
                    console::say(why);
                    continue;
                }
            };
            if !goes_on || self.name.is_some() {
                break;
            }
        }
        Ok(())
    }

    fn block_numbers(&self, typed: &str) -> Result<RangeInclusive<usize>, String> {
        let numbers = lines::range(typed).ok_or_else(|| choice::no_block(self.reading, typed))?;
        choice::block(self.reading, *numbers.end())?;
        if self.name.is_some() && numbers.start() != numbers.end() {
            return Err("--name names one case, so choose one block".into());
        }
        Ok(numbers)
    }

    /// Returns false if the user ends the questions, as the next two do.
    fn save_blocks(&self, numbers: RangeInclusive<usize>) -> Result<bool> {
        for number in numbers.clone() {
            let block = &self.reading.blocks[number - 1];
            let asks = numbers.start() == numbers.end() || block.answers.is_empty();
            if !self.save(block, asks.then_some(&format!("Block {number}")))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn save_typed_text(&self) -> Result<bool> {
        let text = prompt::ask_text()?;
        let (answers, is_short) = (BTreeMap::new(), text.lines().count() == 1);
        let block = Block { part: Part::One, text, answers, is_short, is_wrapped: false };
        Ok(block.text.trim().is_empty() || self.save(&block, Some("The text"))?)
    }

    /// Without a `subject` to ask about, each reply is Enter.
    fn save(&self, block: &Block, subject: Option<&str>) -> Result<bool> {
        let Self { day, reading, settings, name, .. } = *self;
        let example = block.example(settings);
        let mut saved_as = None;
        for &part in reading.candidates.keys().filter(|&&part| part >= block.part) {
            let recorded = example.recorded(&day.folder, name, part)?;
            if self.is_done_with(part, recorded.as_ref().map(|(case, _)| case))? {
                continue;
            }
            let (old, known) = (recorded.as_ref().map(|(_, old)| old.as_str()), block.answer(part));
            let reply = match subject {
                Some(subject) => self.ask_answer(subject, part, old, known)?,
                None => Some(String::new()),
            };
            saved_as = Some(match (reply.as_deref(), &recorded) {
                (None, _) => return Ok(false),
                (Some(""), Some((case, _))) => case.name(),
                (Some("-"), Some(_)) => example.change(day, name, part, None)?,
                (Some(answer), Some(_)) => example.change(day, name, part, Some(answer))?,
                (Some(""), None) if known.is_some() => {
                    show::note_other_numbers(&[block], part);
                    auto::guess(day, block, part, settings)?.save_and_say(day, name)?
                }
                (Some("" | "-"), None) => continue,
                (Some(answer), None) => {
                    let answers = vec![(part, answer.to_owned())];
                    let example = match part {
                        Part::One => block.example(settings),
                        Part::Two => auto::guess(day, block, part, settings)?,
                    };
                    Example { answers, is_guess: false, ..example }.save_and_say(day, name)?
                }
            });
        }
        let saved_as = saved_as.map_or_else(|| example.save_and_say(day, name), Ok)?;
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

    /// The reply, with the candidate in place of an `@N`.
    fn ask_answer(
        &self,
        subject: &str,
        part: Part,
        recorded: Option<&str>,
        known: Option<&str>,
    ) -> Result<Option<String>> {
        let numbered = (1..).zip(&self.reading.candidates[&part]);
        let candidates = numbered.map(|(n, text)| format!("@{n} for {}, ", brief(text))).join("");
        let replies = match (recorded, known) {
            (Some(old), _) => format!("Enter keeps {}; type another, - to remove it", brief(old)),
            (None, Some(known)) => format!("Enter takes {known}; type another, - for none"),
            (None, None) => format!("type it, {candidates}Enter for none"),
        };
        let way_out = self.way_out;
        loop {
            let reply =
                ask(&format!("{subject}'s answer to part {part}? ({replies}, or q {way_out})"))?;
            let Some(typed) = reply.as_ref().filter(|it| !it.is_empty()) else { return Ok(reply) };
            match choice::answer(self.reading, part, typed) {
                Ok(answer) => return Ok(Some(answer)),
                Err(why) => console::say(why),
            }
        }
    }
}

/// `None` for `q`, and at the end of standard input.
fn ask(question: &str) -> Result<Option<String>> {
    Ok(prompt::ask(question)?.filter(|typed| !typed.eq_ignore_ascii_case("q")))
}
