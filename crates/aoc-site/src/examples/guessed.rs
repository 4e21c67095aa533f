//! What becomes of a guessed example: it is confirmed, set aside, or given the settings it needs.

use std::collections::BTreeMap;

use aoc_core::Part;
use aoc_core::harness::cases::{Case, Folder, RecordFile, same_answer};
use aoc_core::harness::planning::Job;
use aoc_core::harness::running::{Cause, Ending, Report, Verdict};
use aoc_core::harness::terminal::console;
use aoc_workspace::{Failure, Lock, Result, records, store};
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
pub fn cases(day: &Day) -> Result<Vec<Case>> {
    Ok(day.folder.examples()?.into_iter().filter(|case| !answers(case).is_empty()).collect())
}

/// The first part for which this text was a wrong guess. With new settings it may yet be right.
pub fn first_wrong_part(
    day: &Day,
    text: &str,
    settings: &BTreeMap<String, String>,
) -> Result<Option<Part>> {
    let mut wrong = aside(day).examples()?;
    wrong.retain(|case| has_text(case, text) && (settings.is_empty() || is_set(case, settings)));
    Ok(wrong.iter().flat_map(answers).map(|(part, _)| part).min())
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
    let is_shared = !RecordFile::load(&case.path.with_extension("toml"))?.cases.is_empty();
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

/// Gives a guessed example these settings, and returns all that it then has.
///
/// An answer that was not guessed holds with the old settings. So it stays, and the guess moves to
/// a case of its own.
pub fn mend(
    lock: &Lock,
    day: &Day,
    case: &Case,
    settings: &BTreeMap<String, String>,
) -> Result<BTreeMap<String, String>> {
    let record = case.record.clone()?;
    let all: BTreeMap<_, _> = record.settings.clone().into_iter().chain(settings.clone()).collect();
    let (mut name, answers) = (case.name(), answers(case));
    if answers.len() == record.parts().len() {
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
    Ok(all)
}

/// Mends the one guessed example, or the one of that name. Returns false where there is none.
pub fn mend_one(
    day: &Day,
    name: Option<&str>,
    settings: &BTreeMap<String, String>,
) -> Result<bool> {
    let lock = day.lock()?;
    match &cases(day)?.into_iter().filter(|case| is_named(case, name)).collect_vec()[..] {
        [] => Ok(false),
        [case] => mend(&lock, day, case, settings).map(|_| true),
        several => Err(Failure::usage(format!(
            "{} were guessed; choose one with --name or --block",
            several.iter().map(Case::name).join(" and ")
        ))),
    }
}

/// The guessed case that a chosen example is meant to mend. One that has settings and another
/// answer is the same text under other rules, and so is left.
pub fn meant_by(day: &Day, example: &Example, name: Option<&str>) -> Result<Option<Case>> {
    let is_meant = |case: &Case| {
        let has_settings = case.record.as_ref().is_ok_and(|record| !record.settings.is_empty());
        let mut pairs = example.answers.iter().cartesian_product(answers(case));
        example.answers.is_empty()
            || pairs
                .any(|(new, old)| new.0 == old.0 && (!has_settings || same_answer(&new.1, &old.1)))
    };
    let fits = |case: &Case| is_named(case, name) && has_text(case, &example.text);
    Ok(cases(day)?.into_iter().find(|case| fits(case) && is_meant(case)))
}

fn is_named(case: &Case, name: Option<&str>) -> bool {
    name.is_none_or(|name| case.path.file_stem().is_some_and(|stem| stem == name))
}
