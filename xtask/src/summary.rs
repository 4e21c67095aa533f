//! The table of answers that `run --all` and `check` print.

use aoc_core::Part;
use aoc_core::harness::cases::{Case, Kind, short_name};
use aoc_core::harness::running::{Cause, Report, duration};
use aoc_core::harness::terminal::console::{self, BAD, BOLD, DIM, GOOD, paint};
use aoc_core::harness::terminal::{explain, verdict};
use aoc_workspace::{DayCrate, Runner, Workspace};
use itertools::Itertools;

use crate::table::Table;

/// A longer answer goes under the table.
const WIDEST_ANSWER: usize = 32;

/// One day on one input.
pub struct Row<'a> {
    pub day: &'a DayCrate,
    pub reports: Vec<Report>,
}

pub fn reports<'a>(rows: &'a [Row<'_>]) -> impl Iterator<Item = &'a Report> + Clone {
    rows.iter().flat_map(|row| &row.reports)
}

/// The cases chosen for a day. One that did not build gets a case even if it has none, so that its
/// failure is reported.
pub fn cases_of(
    day: &DayCrate,
    mut chosen: Vec<Case>,
    part: Option<Part>,
    workspace: &Workspace,
    runner: &Runner,
) -> Vec<Case> {
    if chosen.is_empty() && runner.executable(day).is_none() {
        chosen.push(workspace.folder(day).default_case().only(part));
    }
    chosen
}

/// Names the days that a command has left out, as there is nothing to run them on.
pub fn note_no_input<'a>(days: impl IntoIterator<Item = &'a DayCrate>) {
    let names = days.into_iter().join(", ");
    if !names.is_empty() {
        console::note(format_args!("skipped, as they have no input: {names}"));
    }
}

/// Names the parts of these days that a command has left out, as they were solved by hand.
pub fn note_by_hand(days: &[&DayCrate], only: Option<Part>) {
    let parts =
        days.iter().flat_map(|day| day.info.by_hand.iter().map(|&part| (day.info.id, part)));
    let asked_for = parts.filter(|&(_, part)| only.is_none_or(|only| only == part));
    let names = asked_for.map(|(id, part)| format!("{id} part {part}")).join(", ");
    if !names.is_empty() {
        console::note(format_args!("skipped what is solved by hand: {names}"));
    }
}

pub fn print(rows: &[Row<'_>], with_total: bool) {
    let mut table = Table::new(&["Day", "Title", "Input", "Part 1", "Part 2", ">Time"]);
    for Row { day, reports } in rows {
        let Some(first) = reports.first() else { continue };
        let part = |part| match reports.iter().find(|report| report.part == part) {
            Some(report) => cell(report),
            None if day.info.is_by_hand(part) => paint(DIM, "by hand"),
            None => String::new(),
        };
        let (id, title) = (day.info.id.to_string(), day.info.title.clone());
        let time = total_ns(reports).map(duration).unwrap_or_default();
        let variant = first.variant.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
        table.row([id, title, case_name(first) + &variant, part(Part::One), part(Part::Two), time]);
    }
    if with_total {
        let total = duration(rows.iter().filter_map(|row| total_ns(&row.reports)).sum());
        table.row(["Total", "", "", "", "", &total].map(|cell| paint(BOLD, cell)));
    }
    table.print();

    for report in reports(rows).filter(|report| !fits(report)) {
        let (id, name, stage) = (report.id, case_name(report), report.stage());
        console::out(format_args!("\n{id} {name}, {stage}: {}", verdict(report)));
    }
    print_errors(rows);
}

pub fn print_errors(rows: &[Row<'_>]) {
    let mut previous = None;
    for report in reports(rows) {
        explain(report, previous.replace(report));
    }
}

/// The parse and the solved parts together, if any part is solved.
pub fn total_ns(reports: &[Report]) -> Option<u64> {
    let solved =
        reports.iter().filter(|report| report.answer.is_some() && report.variant.is_none());
    Some(solved.clone().next()?.parse_ns + solved.map(|report| report.ns).sum::<u64>())
}

pub fn case_name(report: &Report) -> String {
    match report.case {
        Kind::Blank => paint(DIM, "none"),
        Kind::Given => report.input.clone(),
        _ => short_name(&report.input),
    }
}

/// In a word or two, why a part has no answer.
pub fn lack(report: &Report) -> String {
    let Some(cause) = report.cause else { return paint(DIM, "unsolved") };
    let words = match cause {
        Cause::Solver => "failed",
        Cause::Panic => "panicked",
        Cause::StackOverflow => "stack overflow",
        Cause::Crash => "crashed",
        Cause::NotRun => "not run",
        Cause::Timeout => "timed out",
        Cause::Build => "did not build",
        Cause::Usage => "bad setting",
        Cause::Input if report.case == Kind::Blank => "no input",
        Cause::Input => "bad input",
    };
    paint(BAD, words)
}

/// Whether the answer and the expected one are short enough to stand within a line.
pub fn fits(report: &Report) -> bool {
    let is_short = |text: &str| text.len() <= WIDEST_ANSWER && !text.contains(char::is_control);
    report.spelled().into_iter().chain(report.expected.as_deref()).all(is_short)
}

fn cell(report: &Report) -> String {
    let answer = match report.spelled() {
        None => lack(report),
        Some(answer) if fits(report) => answer.to_owned(),
        Some(_) => paint(DIM, "see below"),
    };
    match (report.correct, &report.expected) {
        (Some(true), _) => format!("{answer} {}", paint(GOOD, "✓")),
        (_, Some(expected)) if fits(report) => {
            let guessed = if report.guessed { " (guessed)" } else { "" };
            format!("{answer} {}", paint(BAD, format_args!("✗ expected {expected}{guessed}")))
        }
        (_, Some(_)) => format!("{answer} {}", paint(BAD, "✗")),
        (_, None) => answer,
    }
}
