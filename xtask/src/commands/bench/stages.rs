//! A benchmark's figures, stage by stage, and the three ways to show them.

use aoc_core::Part;
use aoc_core::harness::running::{Heap, Job, Report, duration};
use aoc_core::harness::terminal::console::{self, BAD, BOLD, DIM, GOOD, paint};
use serde::Serialize;

use super::baseline::{Change, Entry, Subject};
use crate::summary::{Row, case_name, lack, total_ns};
use crate::table::{Table, escaped};

/// The parse, or one variant of a part.
pub struct Stage {
    /// For the parse, the report of the first part.
    pub report: Report,
    is_parse: bool,
    /// There is none without an answer.
    pub timing: Option<Entry>,
    pub change: Option<Change>,
}

impl Stage {
    pub fn all(job: &Job, package: &str, reports: &[Report]) -> Vec<Self> {
        let stage = |report: &Report, is_parse: bool| {
            let (name, variant, ns, spread_ns) = match is_parse {
                true => ("parse".to_owned(), None, report.parse_ns, report.parse_spread_ns),
                false => (
                    format!("part{}", report.part),
                    report.variant.clone(),
                    report.ns,
                    report.spread_ns,
                ),
            };
            let subject = Subject::new(job, package, name, variant);
            let timing = spread_ns.map(|spread_ns| Entry { subject, ns, spread_ns });
            Self { report: report.clone(), is_parse, timing, change: None }
        };
        let parse = reports.iter().find(|report| report.parse_spread_ns.is_some());
        let parts = reports.iter().map(|report| stage(report, false));
        parse.map(|report| stage(report, true)).into_iter().chain(parts).collect()
    }

    fn is_first(&self) -> bool {
        self.is_parse || self.report.variant.is_none()
    }
}

pub fn print_json(stages: &[Stage]) {
    #[derive(Serialize)]
    struct Line<'a> {
        #[serde(flatten)]
        report: &'a Report,
        #[serde(flatten)]
        change: Option<Change>,
        #[serde(skip_serializing_if = "Option::is_none")]
        parse_peak_bytes: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        parse_allocations: Option<u64>,
    }
    for Stage { report, change, .. } in stages.iter().filter(|stage| !stage.is_parse) {
        let (parse_peak_bytes, parse_allocations) =
            report.parse_heap.map(|heap| (heap.peak_bytes, heap.allocations)).unzip();
        console::json(&Line { report, change: *change, parse_peak_bytes, parse_allocations });
    }
}

pub fn print_table(stages: &[Stage]) {
    let mut table = Table::new(&[
        "Day",
        "Input",
        "Stage",
        ">Median",
        ">Spread",
        ">Peak heap",
        ">Allocations",
        "Against the first",
        "Against baseline",
        "Answer",
    ]);
    let (mut previous, mut first_ns) = (None, None);
    for stage @ Stage { report, is_parse, timing, change } in stages {
        let (name, heap) = match is_parse {
            true => ("parse".to_owned(), report.parse_heap),
            false => (report.stage(), report.heap),
        };
        let subject = (report.id, &report.input);
        let mut cells = match previous.replace(subject) == Some(subject) && !is_parse {
            true => vec![String::new(), String::new(), name],
            false => vec![report.id.to_string(), case_name(report), name],
        };
        if stage.is_first() {
            first_ns = timing.as_ref().map(|timing| timing.ns);
        }
        match timing {
            None => cells.push(lack(report)),
            Some(Entry { ns, spread_ns, .. }) => cells.extend([
                duration(*ns),
                paint(DIM, format_args!("± {}", duration(*spread_ns))),
                heap.map(size).unwrap_or_default(),
                heap.map(|heap| heap.allocations.to_string()).unwrap_or_default(),
                first_ns
                    .filter(|_| !stage.is_first())
                    .map(|first| ratio(*ns, first))
                    .unwrap_or_default(),
                change.map(|change| describe(*ns, change)).unwrap_or_default(),
                if *is_parse { String::new() } else { wrong_mark(report) },
            ]),
        }
        table.row(cells);
    }
    let firsts = stages.iter().filter(|stage| stage.is_first());
    let total = firsts.filter_map(|stage| Some(stage.timing.as_ref()?.ns)).sum();
    table.row([paint(BOLD, "Total"), String::new(), String::new(), paint(BOLD, duration(total))]);
    table.print();
}

fn size(Heap { peak_bytes, .. }: Heap) -> String {
    match peak_bytes {
        ..1024 => format!("{peak_bytes} B"),
        1024..0x10_0000 => format!("{:.1} KiB", peak_bytes as f64 / 1024.0),
        _ => format!("{:.1} MiB", peak_bytes as f64 / f64::from(0x10_0000)),
    }
}

fn ratio(ns: u64, first_ns: u64) -> String {
    match ns.max(1) as f64 / first_ns.max(1) as f64 {
        ratio @ 1.0.. => format!("{ratio:.2}× as slow"),
        ratio => format!("{:.2}× as fast", ratio.recip()),
    }
}

fn wrong_mark(report: &Report) -> String {
    if report.correct == Some(false) { paint(BAD, "✗ wrong") } else { String::new() }
}

fn describe(ns: u64, Change { baseline_ns, within_noise }: Change) -> String {
    let percent = (ns as f64 - baseline_ns as f64) / baseline_ns.max(1) as f64 * 100.0;
    let (style, word) = match () {
        () if within_noise => (DIM, "within noise"),
        () if ns < baseline_ns => (GOOD, "faster"),
        () => (BAD, "slower"),
    };
    paint(style, format_args!("{percent:+.1}% {word}"))
}

pub fn print_markdown(rows: &[Row<'_>]) {
    let mut table =
        Table::new(&["Day", "Title", "Input", ">Parse", ">Part 1", ">Part 2", ">Total"]);
    for Row { day, reports } in rows {
        let Some(first) = reports.first() else { continue };
        let time = |part: Part| match reports.iter().find(|report| report.part == part) {
            Some(report) if report.answer.is_none() => lack(report),
            Some(report) => {
                format!("{} {}", duration(report.ns), wrong_mark(report)).trim_end().into()
            }
            None => String::new(),
        };
        let total = total_ns(reports);
        let parse = reports.iter().find(|report| report.parse_spread_ns.is_some());
        table.row([
            day.info.id.to_string(),
            escaped(&day.info.title),
            escaped(&console::unpainted(&case_name(first))),
            parse.map(|report| duration(report.parse_ns)).unwrap_or_default(),
            time(Part::One),
            time(Part::Two),
            total.map(duration).unwrap_or_default(),
        ]);
    }
    let total = duration(rows.iter().filter_map(|row| total_ns(&row.reports)).sum());
    table.row(["Total", "", "", "", "", "", &total].map(String::from));
    console::out(table.markdown());
}
