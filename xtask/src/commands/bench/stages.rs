//! A benchmark's figures, stage by stage, and the three ways to show them.

use aoc_core::Part;
use aoc_core::harness::planning::Job;
use aoc_core::harness::running::{Heap, Report, Timing, duration};
use aoc_core::harness::terminal::JsonLine;
use aoc_core::harness::terminal::console::{self, BAD, BOLD, DIM, GOOD, paint};
use serde::Serialize;

use super::baseline::{Change, Entry, Subject};
use crate::summary::{Row, case_name, parse_ns, total_ns, why_no_answer, with_timed_parse};
use crate::table::{Table, escaped};

/// The parse, or one variant of a part.
pub struct Stage {
    /// For the parse, the report of the first part that was timed.
    pub report: Report,
    is_parse: bool,
    /// `None` for a part that gave no answer.
    pub timing: Option<Entry>,
    pub change: Option<Change>,
    heap: Option<Heap>,
}

impl Stage {
    /// The stages of one job, with the parse first.
    pub fn all(job: &Job, package: &str, reports: &[Report]) -> Vec<Self> {
        let stage = |report: &Report, is_parse, subject, time: Option<Timing>| {
            let timing = time.map(|time| Entry::new(subject, time));
            Self { report: report.clone(), is_parse, timing, change: None, heap: None }
        };
        let parse = Subject::parse(job, package);
        let has_part1 = reports.iter().any(|it| it.part == Part::One && it.time().is_some());
        let mut stages = Vec::new();
        if let Some(report) = with_timed_parse(reports) {
            stages.push(stage(report, true, parse.clone(), report.parse));
        }
        for report in reports {
            let subject = parse.part(report.part, report.variant.clone(), has_part1);
            stages.push(stage(report, false, subject, report.time()));
        }
        stages
    }

    /// `counted` are the same job's reports from the build that counts allocations.
    pub fn take_heap_from(&mut self, counted: &[Report]) {
        let same = counted.iter().find(|other| other.stage() == self.report.stage());
        let timing = same.and_then(|same| if self.is_parse { same.parse } else { same.time() });
        self.heap = timing.and_then(|timing| timing.heap);
    }

    fn is_first(&self) -> bool {
        self.is_parse || self.report.variant.is_none()
    }
}

/// Prints the stages of one job. The parse has no line of its own.
pub fn print_json(stages: &[Stage]) {
    #[derive(Serialize)]
    struct Line<'a> {
        #[serde(flatten)]
        report: JsonLine<'a>,
        #[serde(flatten)]
        heap: Option<Heap>,
        #[serde(flatten)]
        change: Option<Change>,
        #[serde(skip_serializing_if = "Option::is_none")]
        parse_peak_bytes: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        parse_allocations: Option<u64>,
    }
    let parse_heap = stages.iter().find(|stage| stage.is_parse).and_then(|parse| parse.heap);
    for stage in stages.iter().filter(|stage| !stage.is_parse) {
        let parse_heap = stage.heap.and(parse_heap);
        console::json(&Line {
            report: JsonLine::of(&stage.report),
            heap: stage.heap,
            change: stage.change,
            parse_peak_bytes: parse_heap.map(|heap| heap.peak_bytes),
            parse_allocations: parse_heap.map(|heap| heap.allocations),
        });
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
    for stage @ Stage { report, is_parse, timing, change, heap } in stages {
        let name = if *is_parse { "parse".to_owned() } else { report.stage() };
        let subject = (report.id, &report.name);
        let mut cells = match previous.replace(subject) == Some(subject) && !is_parse {
            true => vec![String::new(), String::new(), name],
            false => vec![report.id.to_string(), case_name(report), name],
        };
        if stage.is_first() {
            first_ns = timing.as_ref().map(|timing| timing.ns);
        }
        match timing {
            None => cells.push(why_no_answer(report)),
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
    if report.is_failure() { paint(BAD, "✗ wrong") } else { String::new() }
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
        let time = |part: Part| {
            let Some(report) = reports.iter().find(|report| report.part == part) else {
                return String::new();
            };
            match report.time() {
                Some(time) => {
                    format!("{} {}", duration(time.ns), wrong_mark(report)).trim_end().into()
                }
                None => why_no_answer(report),
            }
        };
        let total = total_ns(reports);
        table.row([
            day.info.id.to_string(),
            escaped(&day.info.title),
            escaped(&console::unpainted(&case_name(first))),
            parse_ns(reports).map(duration).unwrap_or_default(),
            time(Part::One),
            time(Part::Two),
            total.map(duration).unwrap_or_default(),
        ]);
    }
    let total = duration(rows.iter().filter_map(|row| total_ns(&row.reports)).sum());
    table.row(["Total", "", "", "", "", "", &total].map(String::from));
    console::out(table.markdown());
}
