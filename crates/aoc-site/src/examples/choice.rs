//! Reads what the user types to choose blocks and answers, in a flag or at a question.

use aoc_core::Part;

use super::reading::{Block, Reading};

/// The block that has this number on the list.
pub fn block(reading: &Reading, number: usize) -> Result<&Block, String> {
    numbered(&reading.blocks, number).ok_or_else(|| no_block(reading, &number.to_string()))
}

/// The error for a text that is the number of no block.
pub fn no_block(reading: &Reading, typed: &str) -> String {
    format!("there is no block {typed}: the page has {}", reading.blocks.len())
}

/// The text itself, or for `@N` that candidate of the list.
pub fn answer(reading: &Reading, part: Part, typed: &str) -> Result<String, String> {
    let typed = typed.trim();
    if typed.is_empty() {
        return Err(format!("the answer to part {part} is empty"));
    }
    let Some(Ok(number)) = typed.strip_prefix('@').map(str::parse) else {
        return Ok(typed.to_owned());
    };
    let candidate = reading.candidates.get(&part).and_then(|answers| numbered(answers, number));
    candidate.cloned().ok_or_else(|| format!("part {part} has no candidate {typed}"))
}

fn numbered<T>(list: &[T], number: usize) -> Option<&T> {
    list.get(number.checked_sub(1)?)
}
