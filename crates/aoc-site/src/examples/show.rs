//! Prints what was read from a page.

use aoc_core::Part;
use aoc_core::harness::terminal::console::{self, BOLD, DIM, paint};
use itertools::Itertools;
use serde::Serialize;

use super::index;
use super::reading::{Block, Reading};
use crate::html::Page;

const PREVIEW_LINES: usize = 12;

/// The blocks, and the candidate answers to each part, with the numbers that choose them.
pub fn list(reading: &Reading) {
    for (number, block) in (1..).zip(&reading.blocks) {
        let name = paint(BOLD, format_args!("Block {number}"));
        let size = console::counted(block.text.lines().count(), "line");
        console::out(format_args!("{name} (in part {}, {size}{})", block.part, likely(block)));
        preview(&block.text);
        console::out("");
    }
    for (part, answers) in &reading.candidates {
        console::out(paint(BOLD, format_args!("Candidate answers to part {part}")));
        for (number, answer) in (1..).zip(answers) {
            let aligned = answer.replace('\n', "\n        ");
            console::out(format_args!("    @{number}  {aligned}"));
        }
        if answers.is_empty() {
            console::out("    none");
        }
    }
}

/// An answer's part is named only where the block stands in another.
fn likely(block: &Block) -> String {
    let mut answers = block.answers.iter().map(|(&part, answer)| match part == block.part {
        true => format!(", likely answer {}", answer.text),
        false => format!(", likely answer {} to part {part}", answer.text),
    });
    answers.join("")
}

/// One line of JSON for each block.
pub fn json(reading: &Reading) {
    #[derive(Serialize)]
    struct Line<'a> {
        block: usize,
        text: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        part1: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        part2: Option<&'a str>,
    }
    for (number, block) in (1..).zip(&reading.blocks) {
        let [part1, part2] = Part::BOTH.map(|part| block.answer(part));
        console::json(&Line { block: number, text: &block.text, part1, part2 });
    }
}

/// Each block and piece of code, with the checksum that names it in the index.
pub fn checksums(page: &Page) {
    for article in &page.articles {
        for text in article.code.iter().unique() {
            console::out(format_args!("{} (in part {})", index::checksum(text), article.part));
            preview(text);
        }
    }
}

/// For blocks that were saved with their answer to this part.
pub fn note_other_numbers(blocks: &[&Block], part: Part) {
    if blocks.iter().filter_map(|block| block.answers.get(&part)).any(|it| it.has_other_numbers) {
        console::note(format_args!(
            "the example of part {part} uses other numbers than the real puzzle; choose them with \
             `aoc_core::is_example()`"
        ));
    }
}

/// For a block that was saved as the case of this name.
pub fn note_if_wrapped(block: &Block, name: &str) {
    if block.is_wrapped && block.answers.is_empty() {
        console::note(format_args!(
            "the page says that it wraps long lines; join those of {name} as your input has them"
        ));
    }
}

/// The start of an example.
pub fn preview(text: &str) {
    for line in text.lines().take(PREVIEW_LINES) {
        console::out(format!("    {line}").trim_end());
    }
    if let more @ 1.. = text.lines().count().saturating_sub(PREVIEW_LINES) {
        console::out(paint(DIM, format_args!("    ({more} more)")));
    }
}
