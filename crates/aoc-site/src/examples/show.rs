//! Prints what a page offers.

use aoc_core::Part;
use aoc_core::harness::terminal::console::{self, BOLD, DIM, paint};

use super::offer;
use crate::html::Page;

const PREVIEW_LINES: usize = 12;

/// The blocks, and the candidate answers to these parts, with the numbers that choose them.
pub fn list(page: &Page, parts: &[Part]) {
    for (number, block) in (1..).zip(offer::blocks(page)) {
        let name = paint(BOLD, format_args!("Block {number}"));
        let size = console::counted(block.text.lines().count(), "line");
        let likely = block.likely.map(|answer| format!(", likely answer {answer}"));
        let likely = likely.unwrap_or_default();
        console::out(format_args!("{name} (in part {}, {size}{likely})", block.part));
        preview(&block.text);
        console::out("");
    }
    for &part in parts.iter().take(page.articles.len()) {
        console::out(paint(BOLD, format_args!("Candidate answers to part {part}")));
        let answers = offer::answers(page, part);
        for (number, answer) in (1..).zip(&answers) {
            let aligned = answer.replace('\n', "\n        ");
            console::out(format_args!("    @{number}  {aligned}"));
        }
        if answers.is_empty() {
            console::out("    none");
        }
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
