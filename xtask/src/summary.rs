//! The table of answers that `run --all` and `check` print.

use aoc_core::Part;
use aoc_core::harness::cases::{Kind, short_name};
use aoc_core::harness::planning::Skipped;
use aoc_core::harness::running::{Cause, Report, Verdict, duration};
use aoc_core::harness::terminal::console::{self, BAD, BOLD, DIM, GOOD, paint};
use aoc_core::harness::terminal::{answer_with_verdict, explain};
use aoc_workspace::DayCrate;

use crate::table::Table;

/// A longer answer goes under the table.
const WIDEST_ANSWER: usize = 32;

/// One day on one input.
#[derive(Clone)]
pub struct Row<'a> {
    pub day: &'a DayCrate,
    pub reports: Vec<Report>,
}

pub fn reports<'a>(rows: &'a [Row<'_>]) -> impl Iterator<Item = &'a Report> + Clone {
    rows.iter().flat_map(|row| &row.reports)
}

pub fn print(rows: &[Row<'_>], skipped: &[Skipped], with_total: bool) {
    let mut table = Table::new(&["Day", "Title", "Input", "Part 1", "Part 2", ">Time"]);
    for Row { day, reports } in rows {
        let Some(first) = reports.first() else { continue };
        let is_skipped = |part| {
            let case = Some((first.name.clone(), part));
            skipped.iter().any(|skipped| skipped.case == case)
        };
        let part = |part| match reports.iter().find(|report| report.part == part) {
            Some(report) => cell(report),
            None if is_skipped(part) => paint(DIM, "skipped"),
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
        console::out(format_args!("\n{id} {name}, {stage}: {}", answer_with_verdict(report)));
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
    let firsts = reports.iter().filter(|report| report.variant.is_none());
    let parts_ns =
        firsts.filter_map(|report| Some(report.time()?.ns)).reduce(u64::saturating_add)?;
    Some(parse_ns(reports).unwrap_or_default() + parts_ns)
}

/// The parse is timed only together with a part that gives an answer.
pub fn with_timed_parse(reports: &[Report]) -> Option<&Report> {
    reports.iter().find(|report| report.time().is_some() && report.parse.is_some())
}

pub fn parse_ns(reports: &[Report]) -> Option<u64> {
    Some(with_timed_parse(reports)?.parse?.ns)
}

pub fn case_name(report: &Report) -> String {
    match report.kind {
        Kind::Blank => paint(DIM, "none"),
        Kind::Given => report.name.clone(),
        _ => short_name(&report.name),
    }
}

/// In a word or two, why a part has no answer.
pub fn why_no_answer(report: &Report) -> String {
    let Some(cause) = report.cause() else { return paint(DIM, "unsolved") };
    let words = match cause {
        Cause::Solver => "failed",
        Cause::Panic => "panicked",
        Cause::StackOverflow => "stack overflow",
        Cause::Crash => "crashed",
        Cause::NotRun => "not run",
        Cause::Timeout => "timed out",
        Cause::Build => "did not build",
        Cause::Usage => "bad setting",
        Cause::Input if report.kind == Kind::Blank => "no input",
        Cause::Input => "bad input",
    };
    paint(BAD, words)
}

/// Whether the answer and the expected one are short enough to stand within a line.
pub fn fits(report: &Report) -> bool {
    let is_short = |text: &str| text.len() <= WIDEST_ANSWER && !text.contains(char::is_control);
    report.spelled().as_deref().into_iter().chain(report.expected.answer()).all(is_short)
}

fn cell(report: &Report) -> String {
    let answer = match report.spelled() {
        None => why_no_answer(report),
        Some(answer) if fits(report) => answer,
        Some(_) => paint(DIM, "see below"),
    };
    match report.verdict() {
        Verdict::Right => format!("{answer} {}", paint(GOOD, "✓")),
        Verdict::Wrong { expected, is_guess } if fits(report) => {
            let guessed = if is_guess { " (guessed)" } else { "" };
            format!("{answer} {}", paint(BAD, format_args!("✗ expected {expected}{guessed}")))
        }
        Verdict::Wrong { .. } => format!("{answer} {}", paint(BAD, "✗")),
        Verdict::Failed | Verdict::Unchecked | Verdict::Skipped(_) => answer,
    }
}
