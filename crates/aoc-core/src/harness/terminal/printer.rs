//! Shows one job's events as they come: as text, or as JSON.

use std::time::{Duration, Instant};

use itertools::Itertools;

use super::console::{self, BOLD, DIM, paint};
use super::json_line::JsonLine;
use super::wording::{answer_with_verdict, clock, concerns_whole_case, explain, row};
use crate::Part;
use crate::harness::cases::{DayInfo, Kind, LAST_STAR, short_name};
use crate::harness::planning::{Job, Mode};
use crate::harness::running::{Ending, Event, Report, Setup, Tail};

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

/// Shows a finished report by itself, under the heading that was printed last.
pub fn show(report: &Report, format: Format) {
    match format {
        Format::Text => console::out(row(report)),
        Format::Json => console::json(&JsonLine::of(report)),
        Format::Silent => return,
    }
    explain(report, None);
}

pub struct Printer<'a> {
    day: &'a DayInfo,
    job: &'a Job,
    format: Format,
    started: Instant,
    setup: Setup,
    is_headed: bool,
    reports: Vec<Report>,
    /// What the solver printed and is not shown yet. It goes into the report of the next part that
    /// fails.
    pub held: Tail,
}

impl<'a> Printer<'a> {
    pub fn new(day: &'a DayInfo, job: &'a Job, format: Format) -> Self {
        Self {
            day,
            job,
            format,
            started: Instant::now(),
            setup: Setup::about(job),
            is_headed: false,
            reports: Vec::new(),
            held: Tail::default(),
        }
    }

    pub fn show(&mut self, event: Event) {
        match event {
            Event::Working { steps } => self.progress(steps),
            Event::Setup(setup) => {
                self.setup = setup;
                if self.setup.is_parsed && self.job.kind != Kind::Blank && !self.waits() {
                    self.head();
                }
            }
            Event::Finished { part, ending } => {
                self.add(Report::new(self.job, part, &self.setup, ending))
            }
        }
    }

    fn add(&mut self, mut report: Report) {
        if self.is_no_part(&report) {
            if report.ending == Ending::Unsolved && self.job.parts == [Part::Two] {
                console::note(LAST_STAR);
            }
            return;
        } else if report.is_failure() {
            report.printed = std::mem::take(&mut self.held).text();
        }
        self.reports.push(report);
        if !self.waits() {
            self.print(self.reports.len() - 1);
        }
    }

    pub fn finish(mut self) -> Vec<Report> {
        console::clear_status();
        let is_brief = |report: &Report| {
            let is_line = report.answer().is_none_or(|answer| !answer.contains('\n'));
            is_line && !report.is_failure()
        };
        if self.waits() && self.reports.iter().all(is_brief) && !self.reports.is_empty() {
            let parts =
                self.reports.iter().map(|r| format!("{}: {}", r.stage(), answer_with_verdict(r)));
            let name = paint(DIM, short_name(&self.job.name));
            console::out(format_args!("{name}  {}", parts.format("   ")));
        } else if self.waits() {
            (0..self.reports.len()).for_each(|nth| self.print(nth));
        }
        let is_recorded =
            |r: &Report| self.job.expected(r.part).answer().is_some() && !concerns_whole_case(r);
        if !self.setup.record_applies && self.reports.iter().any(is_recorded) {
            console::note(format_args!(
                "--set changes the puzzle, so the answers recorded for {} were not compared",
                self.job.name
            ));
        }
        self.reports
    }

    fn is_text(&self) -> bool {
        self.format == Format::Text && self.job.mode == Mode::Solve
    }

    /// A `[[case]]` is shown at its end, as it gets just one line if it passes.
    fn waits(&self) -> bool {
        self.is_text() && self.job.is_table
    }

    /// Part 2 of a year's last day counts only where a day has written it, or recorded its answer.
    fn is_no_part(&self, report: &Report) -> bool {
        let adds_nothing = match report.ending {
            Ending::Solved { .. } => false,
            Ending::Unsolved | Ending::Stopped(_) => true,
            // Part 1 has just failed in the same way.
            Ending::Failed { cause, .. } => {
                self.reports.last().and_then(Report::cause) == Some(cause)
            }
        };
        let is_recorded = report.expected.answer().is_some();
        !report.id.parts().contains(&report.part) && !is_recorded && adds_nothing
    }

    fn print(&mut self, nth: usize) {
        if self.format == Format::Json {
            console::json(&JsonLine::of(&self.reports[nth]));
        } else if self.is_text() && !concerns_whole_case(&self.reports[nth]) {
            self.head();
            console::out(row(&self.reports[nth]));
        }
        // A part that is still to be written needs no advice on each example, at each save.
        let is_to_be_written = self.reports[nth].ending == Ending::Unsolved && self.job.is_example;
        if self.format != Format::Silent && !is_to_be_written {
            explain(&self.reports[nth], self.reports[..nth].last());
        }
    }

    /// The heading and the time of the parse, once.
    fn head(&mut self) {
        if !self.is_text() || std::mem::replace(&mut self.is_headed, true) {
            return;
        }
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
        if let Some(parse) = self.setup.parse.filter(|_| self.job.kind != Kind::Blank) {
            console::out(format_args!("  parse   {}", clock(parse.ns)));
        }
    }

    fn progress(&self, steps: u64) {
        let elapsed = self.started.elapsed();
        if elapsed < PATIENCE || matches!(self.job.mode, Mode::Trace { .. }) {
            return;
        }
        let stage = match self.job.parts.get(self.reports.len()) {
            Some(part) if self.setup.is_parsed => format!("part {part}"),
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
