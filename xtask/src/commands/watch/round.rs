//! One round of `watch`: the examples, and then the input.

use aoc_core::Part;
use aoc_core::harness::cases::{Case, Folder, Kind};
use aoc_core::harness::running::{Cause, Job, Mode, Report, Skip};
use aoc_core::harness::terminal::{Choice, console, explain, row};
use aoc_workspace::{DayCrate, Exit, Result, Runner};

use crate::flags::SolveArgs;

/// What came of a round.
#[derive(Default)]
pub struct Results {
    /// For each example that was compared with an answer, whether it passes.
    pub examples: Vec<bool>,
    /// The parts that were not rerun on the input.
    pub spared: Vec<Part>,
    /// Of every case that is no example.
    pub reports: Vec<Report>,
}

pub struct Round<'a> {
    pub runner: &'a Runner,
    pub day: &'a DayCrate,
    pub folder: Folder,
    pub solve: &'a SolveArgs,
    /// The parts to leave out on the input.
    pub spared: Vec<Part>,
    pub is_cancelled: &'a dyn Fn() -> bool,
}

impl Round<'_> {
    /// Runs `only` these cases, or else everything. If it is cancelled, the rest is left out.
    pub fn run(&self, only: Option<&Choice>) -> Result<Results> {
        let part = self.solve.part;
        let cases = match only {
            Some(choice) => choice.announced_cases(&self.folder)?,
            None => Choice { examples: true, part, ..Choice::default() }.cases(&self.folder)?,
        };
        let is_named = only.is_some_and(|choice| !choice.names.is_empty());
        let runner = &if is_named { self.runner.clone() } else { self.runner.on_trial() };

        let mut results = Results::default();
        let mut is_blocked = false;
        // A part that failed or was stopped where nothing is expected of it is not tried on more
        // such cases.
        let mut given_up = Vec::new();
        for mut case in cases {
            let has_answer =
                |part| case.record.as_ref().is_ok_and(|own| own.answer(part).is_some());
            case.parts
                .retain(|&part: &Part| has_answer(part) || is_named || !given_up.contains(&part));
            let reports = self.run_case(runner, &case);
            if case.kind != Kind::Example {
                results.reports.extend(reports);
                continue;
            }
            let mut judged = reports.iter().filter(|report| report.correct.is_some()).peekable();
            if judged.peek().is_some() {
                results.examples.push(judged.all(|report| report.correct == Some(true)));
            }
            for report in &reports {
                let has_failed = report.exit() != Exit::Fine;
                let is_stopped = matches!(report.skip, Some(Skip::Stopped(_)));
                if (has_failed || is_stopped) && report.expected.is_none() {
                    given_up.push(report.part);
                }
                is_blocked |= has_failed && blocks(report);
            }
        }
        if only.is_none() && !is_blocked && !(self.is_cancelled)() {
            for mut case in (Choice { part, ..Choice::default() }).announced_cases(&self.folder)? {
                results.spared.extend(case.parts.extract_if(.., |part| self.spared.contains(part)));
                results.reports.extend(self.run_case(self.runner, &case));
            }
        }
        Ok(results)
    }

    /// An example gets every variant, and keeps its own settings, or its answers would not apply.
    fn run_case(&self, runner: &Runner, case: &Case) -> Vec<Report> {
        if (self.is_cancelled)() {
            return Vec::new();
        }
        let is_example = case.kind == Kind::Example;
        let settings = if is_example { &[][..] } else { &self.solve.settings };
        let job = Job::load(&self.day.info, case, settings, Mode::Solve);
        let mut reports = runner.run_unless(self.day, &job, self.is_cancelled);
        for first in reports.clone().iter().filter(|_| is_example) {
            for variant in job.variants_of(first) {
                for own in runner.silent().run_unless(self.day, &variant, self.is_cancelled) {
                    let own = own.held_to(first);
                    if self.solve.json {
                        console::json(&own)
                    } else {
                        console::out(row(&own))
                    }
                    explain(&own, None);
                    reports.push(own);
                }
            }
        }
        reports
    }
}

/// Only an answer that somebody vouched for holds the input back.
fn blocks(failed: &Report) -> bool {
    failed.expected.is_some()
        && !failed.guessed
        && failed.variant.is_none()
        && failed.cause != Some(Cause::NotRun)
}
