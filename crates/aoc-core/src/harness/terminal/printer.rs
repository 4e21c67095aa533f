//! Shows one job's events as they come: as text, or as JSON.

use std::time::{Duration, Instant};

use super::console::{self, BAD, BOLD, DIM, GOOD, paint};
use crate::harness::cases::{DayInfo, Kind};
use crate::harness::running::{Cause, Event, Job, Mode, Report, Status, duration};
use crate::harness::shown;

/// Work that ends sooner than this shows no progress.
pub const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
    /// Progress only. The caller makes a table of the reports.
    Silent,
}

impl Format {
    /// JSON where `--json` was given, and this format otherwise.
    #[must_use]
    pub fn or_json(self, json: bool) -> Self {
        if json { Self::Json } else { self }
    }
}

pub struct Printer<'a> {
    day: &'a DayInfo,
    job: &'a Job,
    format: Format,
    started: Instant,
    parsed: bool,
    reports: Vec<Report>,
}

impl<'a> Printer<'a> {
    pub fn new(day: &'a DayInfo, job: &'a Job, format: Format) -> Self {
        Self { day, job, format, started: Instant::now(), parsed: false, reports: Vec::new() }
    }

    pub fn show(&mut self, event: Event) {
        let as_text = self.format == Format::Text && self.job.mode == Mode::Solve;
        match event {
            Event::Working { steps } => self.progress(steps),
            Event::Parsed(time) => {
                if as_text && !self.parsed && self.job.kind != Kind::Blank {
                    self.heading();
                    console::out(format_args!("  parse   {}", clock(time.ns)));
                }
                self.parsed = true;
            }
            Event::Finished(report) => {
                if self.format == Format::Json {
                    console::json(&report);
                } else if as_text && !concerns_whole_case(&report) {
                    let headed = self.parsed && self.job.kind != Kind::Blank;
                    if !headed && self.reports.iter().all(concerns_whole_case) {
                        self.heading();
                    }
                    console::out(row(&report));
                }
                if self.format != Format::Silent {
                    explain(&report, self.reports.last());
                }
                self.reports.push(*report);
            }
        }
    }

    pub fn finish(self) -> Vec<Report> {
        console::clear_status();
        self.reports
    }

    fn heading(&self) {
        let input = match self.job.kind {
            Kind::Blank => "no input yet",
            _ if self.job.name == "-" => "standard input",
            _ => &self.job.name,
        };
        console::out(format_args!(
            "{}  {}",
            paint(BOLD, self.day),
            paint(DIM, format_args!("({input})"))
        ));
    }

    fn progress(&self, steps: u64) {
        let elapsed = self.started.elapsed();
        if elapsed < PATIENCE || matches!(self.job.mode, Mode::Trace { .. }) {
            return;
        }
        let stage = match self.job.parts.get(self.reports.len()) {
            Some(part) if self.parsed => format!("part {part}"),
            _ => "parse".into(),
        };
        let steps = match steps {
            0 => String::new(),
            1..1_000_000 => format!(", {steps} steps"),
            _ => format!(", {} million steps", steps / 1_000_000),
        };
        console::status(&format!("  {} {stage}: {} s{steps}", self.job.id, elapsed.as_secs()));
    }
}

/// Says so where the case is not the user's own input, and where that goes.
pub fn announce_stand_in(kind: Kind, own_input: &std::path::Path) {
    let own = shown(own_input);
    match kind {
        Kind::Sample => console::note(format_args!(
            "this is the shipped sample, so these are not your answers. Your own input goes in {own}"
        )),
        Kind::Blank => console::note(format_args!("your input goes in {own}")),
        _ => {}
    }
}

/// Prints a report's error, unless the report before it had the same one.
pub fn explain(report: &Report, previous: Option<&Report>) {
    let Some(error) = &report.error else { return };
    if previous
        .is_some_and(|p| (p.id, &p.input, &p.error) == (report.id, &report.input, &report.error))
    {
        return;
    }
    match report.cause {
        Some(Cause::Input | Cause::Usage | Cause::Build) => console::error(error),
        _ => console::error(format_args!("{}: part {}: {error}", report.input, report.part)),
    }
}

/// Such an error is said once, and gets no row for each part.
fn concerns_whole_case(report: &Report) -> bool {
    matches!(report.cause, Some(Cause::Input | Cause::Usage | Cause::Build))
}

fn clock(ns: u64) -> String {
    paint(DIM, format_args!("{:>8}", duration(ns)))
}

fn row(report: &Report) -> String {
    let time = if report.status == Status::Solved { clock(report.ns) } else { " ".repeat(8) };
    format!("  part {}  {time}  {}", report.part, verdict(report))
}

/// The answer and how it compares with the record. Multi-line answers go below, indented.
pub fn verdict(report: &Report) -> String {
    let block =
        |text: &str| -> String { text.lines().map(|line| format!("\n    {line}")).collect() };
    let is_block = |text: &str| text.trim_end().contains('\n');
    let mark = match (report.correct, report.expected.as_deref()) {
        (Some(true), _) => paint(GOOD, "✓ right"),
        (_, Some(expected)) if is_block(expected) => paint(BAD, "✗ wrong"),
        (_, Some(expected)) => {
            paint(BAD, format_args!("✗ wrong, expected {}", expected.trim_end()))
        }
        (_, None) => String::new(),
    };
    let mut text = match (report.answer.as_deref(), report.status) {
        (Some(answer), _) if is_block(answer) => format!("{mark}{}", block(answer)),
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
