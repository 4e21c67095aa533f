//! Benchmarks a job: one ordinary run for its answers and output, and then the timing.

use std::time::Duration;

use aoc_core::harness::cases::Record;
use aoc_core::harness::running::{Cause, Job, MIN_SAMPLES, Mode, Report, Status, Timing};
use aoc_core::harness::terminal::console;
use itertools::Itertools;

use super::runner::{Printing, Runner};
use crate::finding::DayCrate;

/// How many times the time-out of one run the sampling may take.
const TIMEOUTS: u32 = 10;

/// The timings of the parse and of each part, or the report of what failed.
type Sampled = Result<Vec<Timing>, Box<Report>>;

impl Runner {
    /// Like [`Runner::run`], but the times of the solved parts are medians.
    pub fn bench(&self, day: &DayCrate, job: &Job) -> Vec<Report> {
        let mut reports = self.run(day, job);
        let mut solved = reports.iter_mut().filter(|r| r.status == Status::Solved).collect_vec();
        if solved.is_empty() {
            return reports;
        }
        let parts = solved.iter().map(|report| report.part).collect();
        let job =
            Job { parts, overrides: job.settings(), record: Record::default(), ..job.clone() };
        let timings = self.sample(day, job, &stages(solved.iter().map(|report| &**report)));
        for (nth, report) in (1..).zip(&mut solved) {
            match &timings {
                Ok(timings) => {
                    (report.parse_ns, report.parse_spread_ns) =
                        (timings[0].ns, timings[0].spread_ns);
                    (report.ns, report.spread_ns) = (timings[nth].ns, timings[nth].spread_ns);
                }
                Err(failed) => {
                    (report.status, report.ns) = (Status::Failed, 0);
                    (report.answer, report.letters) = (None, None);
                    report.correct = report.correct.map(|_| false);
                    report.cause = failed.cause.or(Some(Cause::Solver));
                    let error = failed.error.as_deref().unwrap_or("it was unsolved");
                    report.error = Some(format!("when run again, {error}"));
                }
            }
        }
        reports
    }

    /// A `static` outlives a fresh parse. Where the first run was far slower than the later ones,
    /// or those fail, each sample gets a process of its own.
    fn sample(&self, day: &DayCrate, job: Job, first: &[Timing]) -> Sampled {
        let mut runner = self.silent().printing(Printing::Never);
        runner.timeout = self.timeout.map(|limit| limit.saturating_mul(TIMEOUTS));
        let run = |mode| -> Sampled {
            let reports = runner.run(day, &Job { mode, ..job.clone() });
            match reports.iter().find(|report| report.status != Status::Solved) {
                Some(failed) => Err(failed.clone().into()),
                None => Ok(stages(&reports)),
            }
        };
        let warm = run(Mode::Bench);
        let stands = |cold: &[Timing]| match &warm {
            Ok(warm) => !cold.iter().zip(warm).any(|(cold, warm)| is_far_slower(cold.ns, warm.ns)),
            Err(failed) => failed.cause == Some(Cause::Timeout),
        };
        if stands(first) {
            return warm;
        }
        let runs: Vec<_> = (0..MIN_SAMPLES).map(|_| run(Mode::Solve)).try_collect()?;
        let stage = |nth: usize| runs.iter().map(move |run| Duration::from_nanos(run[nth].ns));
        let mut cold = (0..first.len()).map(|nth| Timing::of(stage(nth), 1)).collect_vec();
        // A day with no parse has no spread of it either.
        cold[0].spread_ns = cold[0].spread_ns.filter(|_| cold[0].ns > 0);
        if stands(&cold) {
            return warm;
        }
        console::note(format_args!(
            "{day} differs on a second run in one process, so each sample had a new process"
        ));
        Ok(cold)
    }
}

/// By more than cold caches and first allocations explain.
fn is_far_slower(cold_ns: u64, warm_ns: u64) -> bool {
    cold_ns > (2 * warm_ns + 1_000_000).min(50 * warm_ns + 200_000)
}

fn stages<'a>(reports: impl IntoIterator<Item = &'a Report>) -> Vec<Timing> {
    let mut timings = Vec::new();
    for report in reports {
        if timings.is_empty() {
            timings.push(Timing {
                ns: report.parse_ns,
                spread_ns: report.parse_spread_ns,
                heap: None,
            });
        }
        timings.push(Timing { ns: report.ns, spread_ns: report.spread_ns, heap: None });
    }
    timings
}
