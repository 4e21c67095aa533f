//! Saves the example that a page leaves no real doubt about, and marks it as guessed.

use std::collections::BTreeMap;

use aoc_core::Part;
use aoc_core::harness::cases::Case;
use aoc_core::harness::terminal::console;
use aoc_workspace::Result;

use super::guess::{Guess, guess};
use super::writer::{Example, has_text};
use super::{guessed, show};
use crate::day::Day;
use crate::html::Page;

/// Returns false, and saves nothing, where the page leaves doubt.
pub fn save(
    day: &Day,
    page: &Page,
    part: Part,
    settings: &BTreeMap<String, String>,
) -> Result<bool> {
    if day.folder.has_no_example() {
        console::note("no example was guessed, as example.toml says that there is none");
        return Ok(true);
    }
    let input = day.folder.input().text().ok();
    let Some(Guess { text, answer }) = guess(page, day.id.year, part, input.as_deref()) else {
        return Ok(false);
    };
    let mut example =
        Example { text, answers: vec![(part, answer)], settings: settings.clone(), is_guess: true };
    let has_part = |case: &Case| case.record.as_ref().is_ok_and(|it| it.answer(part).is_some());
    let mut with_this_text = day.folder.examples()?;
    with_this_text.retain(|case| has_text(case, &example.text));
    if with_this_text.iter().any(has_part) {
        // Other settings are no reason to guess the same again.
        example.settings.clear();
    } else if guessed::proved_wrong(day, &example, part)? {
        return Ok(false);
    }
    let saved = example.save(&day.lock()?, &day.folder, None)?;
    console::out(example.describe(&saved));
    if with_this_text.is_empty() {
        show::preview(&example.text);
    }
    Ok(true)
}

/// For a command that has done its own work by now, so that a failure is only a note.
pub fn save_in_passing(day: &Day, page: Result<Page>, part: Part) {
    match page.and_then(|page| save(day, &page, part, &BTreeMap::new())) {
        Ok(true) => {}
        Ok(false) => console::note(format_args!(
            "the page leaves doubt about part {part}'s example; to choose one, type `c` in \
             `watch`, or run `cargo xtask examples {}`",
            day.id
        )),
        Err(failure) => console::note(format_args!("no example was saved: {failure}")),
    }
}
