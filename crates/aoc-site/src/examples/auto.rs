//! Saves the examples whose answers are known, and marks them as guessed.

use std::collections::BTreeMap;

use aoc_core::Part;
use aoc_core::harness::cases::{Case, same_answer};
use aoc_core::harness::terminal::console;
use aoc_workspace::{Failure, Result};
use itertools::Itertools;

use super::reading::{Block, Reading};
use super::show;
use super::writer::{Example, has_text};
use crate::day::Day;
use crate::html::Page;

/// Returns false where no example of the part is known. One that cannot be saved does not keep the
/// others from it.
pub fn save(
    day: &Day,
    reading: &Reading,
    part: Part,
    settings: &BTreeMap<String, String>,
) -> Result<bool> {
    if day.folder.has_no_example() {
        console::note("no example was guessed, as example.toml says that there is none");
        return Ok(true);
    }
    let blocks = reading.examples(part);
    let save = |block: &Block| -> Result {
        let is_new = with_text_of(day, block)?.is_empty();
        guess(day, block, part, settings)?.save_and_say(day, None)?;
        if is_new {
            show::preview(&block.text);
        }
        Ok(())
    };
    let (saved, failures): (Vec<_>, Vec<_>) =
        blocks.iter().map(|&block| save(block).map(|()| block)).partition_result();
    show::note_other_numbers(&saved, part);
    match failures.iter().unique_by(|it: &&Failure| it.to_string()).join("\n") {
        all if all.is_empty() => Ok(!blocks.is_empty()),
        all => Err(Failure::new(failures[0].exit, all)),
    }
}

/// A block with the answer that the reading has for it.
///
/// A case that already holds the page's answer is the page's example, with the settings that it
/// needs. So the same answer is not saved again with others, and part 2 joins part 1.
pub fn guess(
    day: &Day,
    block: &Block,
    part: Part,
    given: &BTreeMap<String, String>,
) -> Result<Example> {
    let cases = with_text_of(day, block)?;
    let settings_of = |part| {
        let answer = block.answer(part)?;
        let mut records = cases.iter().filter_map(|case| case.record.as_ref().ok());
        let same = records.find(|it| it.answer(part).is_some_and(|own| same_answer(own, answer)));
        Some(&same?.settings)
    };
    let inherited = settings_of(Part::One).filter(|_| given.is_empty());
    let example = block.example(settings_of(part).or(inherited).unwrap_or(given));
    let answers = Vec::from_iter(block.answer(part).map(|answer| (part, answer.to_owned())));
    Ok(Example { answers, is_guess: true, ..example })
}

fn with_text_of(day: &Day, block: &Block) -> Result<Vec<Case>> {
    Ok(day.folder.examples()?.into_iter().filter(|case| has_text(case, &block.text)).collect())
}

/// For a command that has done its own work by now, so that a failure is only a note.
pub fn save_in_passing(day: &Day, page: Result<Page>, part: Part) {
    let settings = &BTreeMap::new();
    let reading = page.and_then(|page| Reading::for_day(day, &page, settings));
    match reading.and_then(|reading| save(day, &reading, part, settings)) {
        Ok(true) => {}
        Ok(false) => console::note(format_args!(
            "no example of part {part} is known for sure; to choose one, type `c` in `watch`, \
             or run `cargo xtask examples {}`",
            day.id
        )),
        Err(failure) => console::note(format_args!("an example was not saved: {failure}")),
    }
}
