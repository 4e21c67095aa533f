//! What becomes of a guessed example: it is confirmed, set aside, or given the settings it needs.

use std::collections::BTreeMap;

use aoc_core::Part;
use aoc_core::harness::cases::{Case, Folder, RecordFile, same_answer};
use aoc_core::harness::planning::Job;
use aoc_core::harness::running::{Cause, Ending, Report, Verdict};
use aoc_core::harness::terminal::console;
use aoc_workspace::{Result, records, store};
use itertools::Itertools;

use super::writer::{Example, has_text, is_set};
use crate::day::Day;

/// The wrong guesses. They are cases like any other, in a folder where no command looks for one.
fn aside(day: &Day) -> Folder {
    Folder(day.folder.0.join("wrong-guesses"))
}

/// The answers of a case that were guessed.
pub fn answers(case: &Case) -> Vec<(Part, String)> {
    let Ok(record) = &case.record else { return Vec::new() };
    record.guessed.iter().filter_map(|&part| Some((part, record.answer(part)?.into()))).collect()
}

/// The examples that hold a guessed answer.
fn cases(day: &Day) -> Result<Vec<Case>> {
    Ok(day.folder.examples()?.into_iter().filter(|case| !answers(case).is_empty()).collect())
}

/// The guesses that have proved wrong. With new settings, one may yet be right.
pub fn wrong(day: &Day, settings: &BTreeMap<String, String>) -> Result<Vec<Case>> {
    let mut wrong = aside(day).examples()?;
    wrong.retain(|case| settings.is_empty() || is_set(case, settings));
    Ok(wrong)
}

/// Judges a guess by the report of a solver that the site has just accepted.
pub fn settle(day: &Day, tried: &Job, part: Part, report: Option<&Report>) -> Result {
    // A solver that did not run says nothing about the guess.
    if report.is_some_and(|own| own.ending == Ending::Unsolved || own.cause() == Some(Cause::Build))
    {
        return Ok(());
    }
    let lock = day.lock()?;
    // The user may have mended it while the question was open.
    let is_unchanged = |case: &Case| {
        let guess = (part, tried.expected(part).answer().unwrap_or_default().to_owned());
        case.name() == tried.name
            && answers(case).contains(&guess)
            && is_set(case, &tried.settings())
            && case.text().ok().as_ref() == tried.text.as_ref().ok()
    };
    let Some(case) = cases(day)?.into_iter().find(is_unchanged) else { return Ok(()) };
    if report.is_some_and(|report| report.verdict() == Verdict::Right) {
        return records::edit_marking(&lock, &case, [part], false, |_| ());
    }
    let record = case.record.clone()?;
    let answers = answers(&case).into_iter().filter(|&(own, _)| own == part).collect();
    let wrong = Example { answers, is_guess: true, ..Example::new(case.load()?, &record.settings) };
    let saved = wrong.save(&lock, &aside(day), None)?;
    records::withdraw(&lock, &case, part)?;
    // A text that the parser refuses would go on failing, even with no answer to compare.
    let is_refused = report.and_then(Report::cause) == Some(Cause::Input);
    let is_shared = case.table.is_some() || has_heirs(&case)?;
    if is_refused && !is_shared && record.parts() == [part] && !case.path.is_symlink() {
        store::replace(&case.path, b"")?;
    }
    console::note(format_args!(
        "the solver that earned the star fails the guess in {}, so that is set aside as {}",
        case.name(),
        saved.name
    ));
    Ok(())
}

/// Gives these settings to the guessed examples that are `meant`. Returns all the settings that the
/// last of them then has.
///
/// An answer that was not guessed holds with the old settings, and so may any `[[case]]` that
/// inherits them. The guess then moves to a case of its own.
pub fn mend(
    day: &Day,
    settings: &BTreeMap<String, String>,
    meant: impl Fn(&Case) -> bool,
) -> Result<Option<BTreeMap<String, String>>> {
    if settings.is_empty() {
        return Ok(None);
    }
    let (lock, mut last) = (&day.lock()?, None);
    for case in cases(day)?.iter().filter(|case| meant(case)) {
        let record = case.record.clone()?;
        let all = BTreeMap::from_iter(record.settings.clone().into_iter().chain(settings.clone()));
        let (mut name, answers) = (case.name(), answers(case));
        if answers.len() == record.parts().len() && !has_heirs(case)? {
            records::set_settings(lock, case, settings)?;
        } else if all != record.settings {
            let moved = Example { answers, is_guess: true, ..Example::new(case.load()?, &all) };
            name = moved.save(lock, &day.folder, None)?.name;
            for (part, _) in moved.answers {
                records::withdraw(lock, case, part)?;
            }
        }
        let said = settings.iter().map(|(key, value)| format!("{key}={value}")).join(", ");
        console::out(format_args!("Set {said} for the guess in {name}"));
        last = Some(all);
    }
    Ok(last)
}

/// Whether a chosen example is meant to mend this guessed case. One that has settings and another
/// answer is the same text under other rules, and so is left.
pub fn is_meant_by(case: &Case, example: &Example) -> bool {
    let has_settings = !is_set(case, &BTreeMap::new());
    let mut pairs = example.answers.iter().cartesian_product(answers(case));
    let agrees =
        pairs.any(|(new, old)| new.0 == old.0 && (!has_settings || same_answer(&new.1, &old.1)));
    has_text(case, &example.text) && (example.answers.is_empty() || agrees)
}

/// Whether a `[[case]]` inherits this case's settings, and perhaps its text.
fn has_heirs(case: &Case) -> Result<bool> {
    let file = RecordFile::load(&case.path.with_extension("toml"))?;
    Ok(case.table.is_none() && !file.cases.is_empty())
}
