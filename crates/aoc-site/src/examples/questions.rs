//! Asks which blocks to save, and with which answers. Each answer is saved as soon as it is given.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use aoc_core::Part;
use aoc_core::harness::terminal::console;
use aoc_workspace::Result;

use super::reading::{Block, Reading};
use super::writer::{Example, Saved, brief};
use super::{choice, show};
use crate::day::Day;
use crate::prompt;

pub struct Questions<'a> {
    pub day: &'a Day,
    pub reading: &'a Reading,
    /// For every example that is saved.
    pub settings: &'a BTreeMap<String, String>,
    /// The name of the case. With a name, only one block is saved.
    pub name: Option<&'a str>,
}

/// A reply to the question for an answer.
enum Reply {
    Enter,
    /// `-`, which declines the likely answer.
    NoAnswer,
    Typed(String),
}

/// Whether the user goes on, or has ended the questions.
#[derive(PartialEq, Eq)]
enum Next {
    Continue,
    Quit,
}

impl Questions<'_> {
    pub fn ask(&self) -> Result {
        let mut question = "Save which block? (its number, a range such as 1-5, or Enter for none)";
        while let Some(numbers) = ask_until(question, |typed| self.block_numbers(typed))?.flatten()
        {
            let is_range = numbers.start() != numbers.end();
            for number in numbers {
                if self.save_block(number, is_range)? == Next::Quit {
                    return Ok(());
                }
            }
            if self.name.is_some() {
                break;
            }
            question = "Save another block? (its number, a range, or Enter to finish)";
        }
        Ok(())
    }

    /// `None` for Enter.
    fn block_numbers(&self, typed: &str) -> Result<Option<RangeInclusive<usize>>, String> {
        if typed.is_empty() {
            return Ok(None);
        }
        let numbers = choice::range(typed).ok_or_else(|| choice::no_block(self.reading, typed))?;
        choice::block(self.reading, *numbers.end())?;
        if self.name.is_some() && numbers.start() != numbers.end() {
            return Err("--name names one case, so choose one block".into());
        }
        Ok(Some(numbers))
    }

    /// In a range, a block that has a likely answer is saved as if Enter had been the reply.
    fn save_block(&self, number: usize, is_in_range: bool) -> Result<Next> {
        let block = &self.reading.blocks[number - 1];
        let takes_defaults = is_in_range && !block.likely.is_empty();
        let mut saved = None;
        for part in self.reading.parts_for(block) {
            let recorded = self.example(block).recorded(&self.day.folder, self.name, part)?;
            let recorded = recorded.as_ref().map(|(_, answer)| answer.as_str());
            let reply = match takes_defaults {
                true => Some(Reply::Enter),
                false => self.ask_answer(number, part, recorded, block.likely_answer(part))?,
            };
            let (answer, is_guess) = match (reply, recorded, block.likely_answer(part)) {
                (None, ..) => return Ok(Next::Quit),
                (Some(Reply::Typed(answer)), ..) => (answer, false),
                (Some(Reply::Enter), None, Some(likely)) => (likely.to_owned(), true),
                _ => continue,
            };
            let answers = vec![(part, answer)];
            saved = Some(self.save(Example { answers, is_guess, ..self.example(block) })?);
        }
        let saved = match saved {
            Some(saved) => saved,
            None => self.save(self.example(block))?,
        };
        show::note_if_wrapped(block, &saved.name);
        Ok(Next::Continue)
    }

    fn ask_answer(
        &self,
        number: usize,
        part: Part,
        recorded: Option<&str>,
        likely: Option<&str>,
    ) -> Result<Option<Reply>> {
        let replies = match (recorded, likely) {
            (Some(recorded), _) => {
                format!("Enter keeps {}; or type another, or @N", brief(recorded))
            }
            (None, Some(likely)) => {
                format!("Enter takes {likely}; or type another, @N, or - for none")
            }
            (None, None) => "the answer, @N, or Enter for none".into(),
        };
        let question = format!("Block {number}'s answer to part {part}? ({replies})");
        ask_until(&question, |typed| match typed {
            "" => Ok(Reply::Enter),
            "-" if recorded.is_some() => {
                Err("to remove a saved answer, delete it in the example's .toml file".into())
            }
            "-" => Ok(Reply::NoAnswer),
            _ => choice::answer(self.reading, part, typed).map(Reply::Typed),
        })
    }

    /// The block, as yet without an answer.
    fn example(&self, block: &Block) -> Example {
        let (text, settings) = (block.text.clone(), self.settings.clone());
        Example { text, answers: Vec::new(), settings, is_guess: false }
    }

    fn save(&self, example: Example) -> Result<Saved> {
        let saved = example.save_or_change(&self.day.lock()?, &self.day.folder, self.name)?;
        console::out(example.describe(&saved));
        Ok(saved)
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
