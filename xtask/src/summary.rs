//! The table of answers that `run --all` and `check` print.

use std::path::Path;

use aoc_core::Part;
use aoc_core::harness::cases::Kind;
use aoc_core::harness::running::{Cause, Cut, Report, duration};
use aoc_core::harness::terminal::console::{self, BAD, BOLD, DIM, GOOD, paint};
use aoc_core::harness::terminal::{explain, verdict};
use aoc_workspace::DayCrate;

use crate::table::Table;

/// A longer answer goes under the table.
const WIDEST_ANSWER: usize = 32;

/// One day on one input. With no reports, the day had nothing to run.
pub struct Row<'a> {
    pub day: &'a DayCrate,
    pub reports: Vec<Report>,
}

pub fn reports<'a>(rows: &'a [Row<'_>]) -> impl Iterator<Item = &'a Report> + Clone {
    rows.iter().flat_map(|row| &row.reports)
}

pub fn print(rows: &[Row<'_>]) {
    let mut table = Table::new(&["Day", "Title", "Input", "Part 1", "Part 2", ">Time"]);
    let mut total = 0;
    for Row { day, reports } in rows {
        let mut cells = vec![day.info.id.to_string(), day.info.title.clone()];
        if let Some(first) = reports.first() {
            let part = |part| reports.iter().find(|r| r.part == part).map(cell).unwrap_or_default();
            cells.extend([case_name(first), part(Part::One), part(Part::Two)]);
            if let Some(ns) = total_ns(reports) {
                cells.push(duration(ns));
                total += ns;
            }
        } else {
            cells.push(paint(DIM, "nothing recorded"));
        }
        table.row(cells);
    }
    table.row([
        paint(BOLD, "Total"),
        "".into(),
        "".into(),
        "".into(),
        "".into(),
        paint(BOLD, duration(total)),
    ]);
    table.print();

    for report in reports(rows).filter(|report| !fits(report)) {
        let (id, name, part) = (report.id, case_name(report), report.part);
        console::out(format_args!("\n{id} {name}, part {part}: {}", verdict(report)));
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
    let solved = reports.iter().filter(|report| report.answer.is_some());
    Some(solved.clone().next()?.parse_ns + solved.map(|report| report.ns).sum::<u64>())
}

pub fn case_name(report: &Report) -> String {
    match report.case {
        Kind::Blank => paint(DIM, "none"),
        Kind::Given => report.input.clone(),
        _ => Path::new(&report.input).file_stem().unwrap_or_default().display().to_string(),
    }
}

/// In a word or two, why a part has no answer.
pub fn lack(report: &Report) -> String {
    let Some(cause) = report.cause else { return paint(DIM, "unsolved") };
    let words = match cause {
        Cause::Solver => "failed",
        Cause::Panic => "panicked",
        Cause::Crash if report.cut == Some(Cut::StackOverflow) => "stack overflow",
        Cause::Crash => "crashed",
        Cause::Timeout if report.cut == Some(Cut::NotRun) => "not run",
        Cause::Timeout => "timed out",
        Cause::Build => "did not build",
        Cause::Usage => "bad setting",
        Cause::Input if report.case == Kind::Blank => "no input",
        Cause::Input => "bad input",
    };
    paint(BAD, words)
}

fn fits(report: &Report) -> bool {
    let is_short = |text: &String| text.len() <= WIDEST_ANSWER && !text.contains(char::is_control);
    report.answer.iter().chain(&report.expected).all(is_short)
}

fn cell(report: &Report) -> String {
    let answer = match &report.answer {
        None => lack(report),
        Some(answer) if fits(report) => answer.clone(),
        Some(_) => paint(DIM, "see below"),
    };
    match (report.correct, &report.expected) {
        (Some(true), _) => format!("{answer} {}", paint(GOOD, "✓")),
        (_, Some(expected)) if fits(report) => {
            format!("{answer} {}", paint(BAD, format_args!("✗ expected {expected}")))
        }
        (_, Some(_)) => format!("{answer} {}", paint(BAD, "✗")),
        (_, None) => answer,
    }
}
