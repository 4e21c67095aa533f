//! The hidden command that reads a README for `cargo xtask readme`. It is here so that `run` never
//! waits for a Markdown parser to build.

use std::io;

use aoc_core::harness::terminal::console;
use aoc_workspace::{Failure, Result};
use pulldown_cmark::{Event, Parser};

/// Prints the byte ranges of standard input that are HTML, and so neither code nor text.
pub fn print_html_ranges() -> Result {
    let text = io::read_to_string(io::stdin()).map_err(Failure::failed)?;
    let events = Parser::new(&text).into_offset_iter();
    let html = events.filter(|(event, _)| matches!(event, Event::Html(_) | Event::InlineHtml(_)));
    console::json(&html.map(|(_, range)| (range.start, range.end)).collect::<Vec<_>>());
    Ok(())
}
