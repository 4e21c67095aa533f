//! The words for a report, and for what was skipped.

use super::console::{self, BAD, BOLD, DIM, GOOD, paint};
use crate::harness::cases::Kind;
use crate::harness::planning::{Reason, Skipped};
use crate::harness::running::{Cause, Ending, Report, Verdict, duration};

/// Prints one note for each reason, with all that was skipped for it.
pub fn note_skipped(skipped: &[Skipped]) {
    // Each reason with its subjects, in the order in which they first appear.
    let mut notes: Vec<(Reason, Vec<String>)> = Vec::new();
    for one in skipped {
        match notes.iter_mut().find(|(reason, _)| *reason == one.reason) {
            Some((_, subjects)) if subjects.contains(&one.subject()) => {}
            Some((_, subjects)) => subjects.extend([one.subject()]),
            None => notes.push((one.reason, vec![one.subject()])),
        }
    }
    for (reason, subjects) in notes {
        console::note(format_args!("skipped, {}: {}", reason.message(), subjects.join(", ")));
    }
}

/// Prints the details of a failure that its row has no room for. An error that the previous report
/// had too is not repeated.
pub fn explain(report: &Report, previous: Option<&Report>) {
    if !report.is_failure() {
        return;
    }
    if let Some(printed) = &report.printed {
        console::say(format_args!("{}: {}: {printed}", report.name, report.stage()));
    }
    let previous = previous.filter(|p| (p.id, &p.name) == (report.id, &report.name));
    let is_repeat =
        previous.is_some_and(|p| (p.error(), &p.variant) == (report.error(), &report.variant));
    match report.error().filter(|_| !is_repeat) {
        Some(error) if concerns_whole_case(report) => console::error(error),
        Some(error) => console::error(format_args!("{}: {}: {error}", report.name, report.stage())),
        None => {}
    }
    if let Some(advice) = advice(report) {
        console::note(advice);
    }
}

/// Advice for a part that has a recorded answer and no solution.
pub fn advice(report: &Report) -> Option<String> {
    let Report { id, part, .. } = report;
    let is_unsolved = report.ending == Ending::Unsolved && report.variant.is_none();
    (is_unsolved && report.is_failure()).then(|| {
        format!(
            "if you solved {id} part {part} by hand, add `by-hand = [\"part{part}\"]` under \
             [package.metadata.aoc] in the day's Cargo.toml"
        )
    })
}

/// The one note on the guesses that failed in a run. A guess is not in doubt where the input fails
/// in the same way.
pub fn advice_on_guesses(reports: &[&Report]) -> Option<String> {
    let fails_on_input = |guess: &Report| {
        let mut inputs = reports.iter().filter(|report| report.kind != Kind::Example);
        let way = |report: &Report| (report.id, report.part, report.cause());
        guess.cause().is_some() && inputs.any(|input| way(input) == way(guess))
    };
    let doubted = reports.iter().find(|report| {
        let has_run = report.ending != Ending::Unsolved && report.cause() != Some(Cause::Build);
        let is_wrong = matches!(report.verdict(), Verdict::Wrong { is_guess: true, .. });
        is_wrong && has_run && !fails_on_input(report)
    })?;
    Some(format!(
        "a guessed example may need `is_example()`, or be wrong; to change it, type `c` in \
         `watch`, or run `cargo xtask examples {}`",
        doubted.id
    ))
}

/// Whether the error is the same for both parts. Such an error is printed once, with no rows.
pub(super) fn concerns_whole_case(report: &Report) -> bool {
    matches!(report.cause(), Some(Cause::Input | Cause::Usage | Cause::Build))
}

pub(super) fn clock(ns: u64) -> String {
    paint(DIM, format_args!("{:>8}", duration(ns)))
}

/// A part's line, under its case's heading.
pub(super) fn row(report: &Report) -> String {
    let time = report.time().map_or(" ".repeat(8), |time| clock(time.ns));
    let variant = report.variant.as_ref().map(|name| paint(DIM, format_args!("{name}: ")));
    let answer = answer_with_verdict(report);
    format!("  part {}  {time}  {}{answer}", report.part, variant.unwrap_or_default())
}

/// The answer and how it compares with the record. An answer of several lines goes below, indented.
pub fn answer_with_verdict(report: &Report) -> String {
    let mark = mark(report);
    let mut text = match &report.ending {
        Ending::Solved { answer, .. } if is_block(answer) => {
            let letters = report.letters().map(|letters| paint(BOLD, letters) + "  ");
            format!("{}{}", (letters.unwrap_or_default() + &mark).trim_end(), indented(answer))
        }
        Ending::Solved { answer, .. } => format!("{}  {mark}", paint(BOLD, answer.trim_end())),
        Ending::Unsolved => format!("{}  {mark}", paint(DIM, "unsolved")),
        Ending::Stopped(why) => paint(DIM, why),
        Ending::Failed { .. } if !report.is_failure() => paint(DIM, "timed out"),
        Ending::Failed { .. } => format!("{}  {mark}", paint(BAD, "failed")),
    };
    if let Verdict::Wrong { expected, .. } = report.verdict()
        && is_block(expected)
    {
        text += &format!("\n  expected:{}", indented(expected));
    }
    text.trim_end().to_owned()
}

fn mark(report: &Report) -> String {
    let expected = report.expected.answer().unwrap_or_default().trim_end();
    let mark = match report.verdict() {
        Verdict::Right => return paint(GOOD, "✓ right"),
        Verdict::Wrong { .. } if is_block(expected) => paint(BAD, "✗ wrong"),
        Verdict::Wrong { .. } if report.is_unread_picture() => {
            paint(BAD, format_args!("✗ the picture could not be read, expected {expected}"))
        }
        Verdict::Wrong { .. } if report.ending != Ending::Unsolved => {
            paint(BAD, format_args!("✗ wrong, expected {expected}"))
        }
        Verdict::Wrong { .. } | Verdict::Skipped(Reason::EarlyGuess) if !is_block(expected) => {
            paint(DIM, format_args!("expected {expected}"))
        }
        _ => return String::new(),
    };
    if report.expected.is_guess() { mark + &paint(DIM, " (guessed)") } else { mark }
}

fn is_block(text: &str) -> bool {
    text.trim_end().contains('\n')
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("\n    {line}")).collect()
}
