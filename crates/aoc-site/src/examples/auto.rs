//! Saves the example that a page leaves no real doubt about, and marks it as guessed.

use std::collections::BTreeMap;

use aoc_core::Part;
use aoc_core::harness::cases::Case;
use aoc_core::harness::terminal::console;
use aoc_workspace::{Failure, Result};

use super::reading::Reading;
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
    let reading = Reading::for_day(day, page);
    let Some((text, answer)) = reading.guess(part) else { return Ok(false) };
    let (text, answers) = (text.to_owned(), vec![(part, answer.to_owned())]);
    let mut example = Example { text, answers, settings: settings.clone(), is_guess: true };
    let has_part = |case: &Case| case.record.as_ref().is_ok_and(|it| it.answer(part).is_some());
    let mut with_this_text = day.folder.examples()?;
    with_this_text.retain(|case| has_text(case, &example.text));
    if with_this_text.iter().any(has_part) {
        // Other settings are no reason to guess the same again.
        example.settings.clear();
    } else if guessed::proved_wrong(day, &example, part)? {
        return Ok(false);
    }
    if let Some(case) = with_this_text.iter().find(|case| has_dropped_guess(case)) {
        return Err(Failure::failed(format!(
            "{} was guessed before and then dropped, and is left alone",
            case.name()
        )));
    }
    let saved = example.save(&day.lock()?, &day.folder, None)?;
    console::out(example.describe(&saved));
    if with_this_text.is_empty() {
        show::preview(&example.text);
    }
    Ok(true)
}

/// The user has deleted a guessed answer, and left its part in `guessed`.
fn has_dropped_guess(case: &Case) -> bool {
    let Ok(record) = &case.record else { return false };
    record.guessed.iter().any(|&part| record.answer(part).is_none())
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
