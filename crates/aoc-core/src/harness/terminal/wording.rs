//! The words for one report.

use super::console::{self, BAD, BOLD, DIM, GOOD, paint};
use crate::harness::running::{Cause, Report, Skip, Status, duration};

pub const LAST_STAR: &str = "a year's last day has one part. Its second star is claimed on the \
    puzzle's page, in a browser, once you have all the others";

/// Prints what a row has no room for. An error that the report before it had is not repeated.
pub fn explain(report: &Report, previous: Option<&Report>) {
    if let Some(printed) = &report.printed {
        console::say(format_args!("{}: {}: {printed}", report.input, report.stage()));
    }
    let previous = previous.filter(|p| (p.id, &p.input) == (report.id, &report.input));
    let is_repeat =
        previous.is_some_and(|p| (&p.error, &p.variant) == (&report.error, &report.variant));
    match report.error.as_ref().filter(|_| !is_repeat) {
        Some(error) if concerns_whole_case(report) => console::error(error),
        Some(error) => {
            console::error(format_args!("{}: {}: {error}", report.input, report.stage()))
        }
        None => {}
    }
    if let Some(advice) = report.advice() {
        console::note(advice);
    }
}

/// Such an error is said once, and gets no row for each part.
pub(super) fn concerns_whole_case(report: &Report) -> bool {
    matches!(report.cause, Some(Cause::Input | Cause::Usage | Cause::Build))
}

pub(super) fn clock(ns: u64) -> String {
    paint(DIM, format_args!("{:>8}", duration(ns)))
}

/// A part's line, under its case's heading.
pub fn row(report: &Report) -> String {
    let time = if report.status == Status::Solved { clock(report.ns) } else { " ".repeat(8) };
    let variant = report.variant.as_ref().map(|name| paint(DIM, format_args!("{name}: ")));
    format!("  part {}  {time}  {}{}", report.part, variant.unwrap_or_default(), verdict(report))
}

/// The answer and how it compares with the record. Multi-line answers go below, indented.
pub fn verdict(report: &Report) -> String {
    let block =
        |text: &str| -> String { text.lines().map(|line| format!("\n    {line}")).collect() };
    let is_block = |text: &str| text.trim_end().contains('\n');
    match &report.skip {
        Some(Skip::Stopped(why)) => return paint(DIM, why),
        Some(Skip::EarlyGuess(guess)) if !is_block(guess) => {
            return paint(DIM, format_args!("unsolved  expected {} (guessed)", guess.trim_end()));
        }
        _ => {}
    }
    let mark = match (report.correct, report.expected.as_deref()) {
        (Some(true), _) => paint(GOOD, "✓ right"),
        (_, Some(expected)) if is_block(expected) => paint(BAD, "✗ wrong"),
        (_, Some(expected)) if report.status == Status::Unsolved => {
            paint(DIM, format_args!("expected {}", expected.trim_end()))
        }
        (_, Some(expected)) => {
            paint(BAD, format_args!("✗ wrong, expected {}", expected.trim_end()))
        }
        (_, None) => String::new(),
    };
    let mark = if report.misses_a_guess() { mark + &paint(DIM, " (guessed)") } else { mark };
    let mut text = match (report.answer.as_deref(), report.status) {
        (Some(answer), _) if is_block(answer) => {
            let letters = report.letters.as_ref().map(|letters| paint(BOLD, letters) + "  ");
            format!("{}{}", (letters.unwrap_or_default() + &mark).trim_end(), block(answer))
        }
        (Some(answer), _) => format!("{}  {mark}", paint(BOLD, answer.trim_end())),
        (None, Status::Unsolved) => format!("{}  {mark}", paint(DIM, "unsolved")),
        (None, _) => format!("{}  {mark}", paint(BAD, "failed")),
    };
    if let Some(expected) = report.expected.as_deref().filter(|e| is_block(e))
        && report.correct == Some(false)
    {
        text += &format!("\n  expected:{}", block(expected));
    }
    text.trim_end().to_owned()
}
