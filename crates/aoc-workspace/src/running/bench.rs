//! Benchmarks a job: one ordinary run for its answers and output, and then the timing.

use std::time::Duration;

use aoc_core::harness::planning::{Job, Mode};
use aoc_core::harness::running::{Cause, Ending, MIN_SAMPLES, Report, Timing, duration};
use aoc_core::harness::terminal::console;
use itertools::Itertools;

use super::runner::{Printing, Runner};
use crate::finding::DayCrate;

/// The sampling may take this many times the time-out of one run.
const TIMEOUTS: u32 = 10;

/// The timings of one run or of many: first the parse, and then each part of the job.
type Timings = Vec<Timing>;

/// How a part that was solved in the first run failed in a later one.
struct Relapse {
    cause: Cause,
    error: String,
}

impl Runner {
    /// Like [`Runner::run`], but the times of the solved parts are medians.
    pub fn bench(&self, day: &DayCrate, job: &Job) -> Vec<Report> {
        self.with_variants(job, |runner, own| runner.time(day, &after_earlier_parts(own, job)))
    }

    /// Runs the stages once, in the order in which [`Runner::bench`] times them.
    pub fn run_as_benchmarked(&self, day: &DayCrate, job: &Job) -> Vec<Report> {
        self.with_variants(job, |runner, own| {
            runner.run_once(day, &after_earlier_parts(own, job), &|| false)
        })
    }

    fn time(&self, day: &DayCrate, job: &Job) -> Vec<Report> {
        let mut reports = self.run_once(day, job, &|| false);
        let solved = reports.iter().filter(|report| report.time().is_some()).cloned().collect_vec();
        if solved.is_empty() {
            return reports;
        }
        let job = Job { parts: solved.iter().map(|report| report.part).collect(), ..job.clone() };
        let medians = self.medians(day, &job, &solved);
        // Only the ending changes. The verdict follows from it.
        for (nth, report) in (1..).zip(reports.iter_mut().filter(|it| it.time().is_some())) {
            report.ending = match &medians {
                Ok(medians) => {
                    report.parse = report.parse.map(|_| medians[0]);
                    let answer = report.answer().unwrap_or_default().to_owned();
                    Ending::Solved { answer, time: medians[nth] }
                }
                Err(Relapse { cause, error }) => {
                    Ending::failed(*cause, format!("when run again, {error}"))
                }
            };
        }
        reports
    }

    /// Repeats the job in one process. What a solver caches in a `static` is computed only once
    /// there, so a stage whose `first_run` was far slower is also timed in new processes.
    fn medians(&self, day: &DayCrate, job: &Job, first_run: &[Report]) -> Result<Timings, Relapse> {
        let warm = match self.sample(day, job, Mode::Bench) {
            Ok(warm) => warm,
            Err(relapse) if relapse.cause == Cause::Timeout => return Err(relapse),
            Err(Relapse { error, .. }) => {
                let cold = self.in_new_processes(day, job)?;
                console::note(format_args!(
                    "{day} is timed in {MIN_SAMPLES} new processes, as it gave no answer when \
                     repeated in one: {error}"
                ));
                return Ok(cold);
            }
        };
        let first = timings(first_run);
        let suspects = (0..warm.len()).filter(|&nth| is_far_slower(first[nth], warm[nth]));
        let suspects = suspects.collect_vec();
        if suspects.is_empty() {
            return Ok(warm);
        }

        let cold = self.in_new_processes(day, job)?;
        let mut medians = warm.clone();
        for nth in suspects.into_iter().filter(|&nth| is_far_slower(cold[nth], warm[nth])) {
            medians[nth] = cold[nth];
            let stage = if nth == 0 { "parse".into() } else { first_run[nth - 1].stage() };
            // The stages before a variant have had their note with the part's first variant.
            if job.variant.is_none() || nth == job.parts.len() {
                console::note(format_args!(
                    "{day} {stage} takes {} in a new process, and {} when repeated in one; \
                     the first of these times is reported",
                    duration(cold[nth].ns),
                    duration(warm[nth].ns)
                ));
            }
        }
        Ok(medians)
    }

    fn in_new_processes(&self, day: &DayCrate, job: &Job) -> Result<Timings, Relapse> {
        let runs: Vec<Timings> =
            (0..MIN_SAMPLES).map(|_| self.sample(day, job, Mode::Solve)).try_collect()?;
        let stage = |nth: usize| runs.iter().map(move |run| Duration::from_nanos(run[nth].ns));
        Ok((0..=job.parts.len()).map(|nth| Timing::of(stage(nth), 1)).collect())
    }

    /// Runs the job in one process, and shows nothing of it.
    fn sample(&self, day: &DayCrate, job: &Job, mode: Mode) -> Result<Timings, Relapse> {
        let mut runner = self.silent().printing(Printing::Never);
        runner.timeout = self.timeout.map(|limit| limit.saturating_mul(TIMEOUTS));
        let job = Job { mode, expected: Default::default(), ..job.clone() };
        let reports = runner.run_once(day, &job, &|| false);
        match reports.iter().find(|report| report.time().is_none()) {
            None => Ok(timings(&reports)),
            Some(failed) => Err(Relapse {
                cause: failed.cause().unwrap_or(Cause::Solver),
                error: failed.error().unwrap_or("it was unsolved").into(),
            }),
        }
    }
}

/// Part 1 may do work that both parts share. So a variant of part 2 runs after part 1, just as the
/// first variant does in the `whole` job.
fn after_earlier_parts(job: &Job, whole: &Job) -> Job {
    let mut parts = whole.parts.clone();
    parts.retain(|part| Some(part) <= job.parts.last());
    Job { parts, ..job.clone() }
}

/// Whether the difference is more than cold processor caches and first allocations explain.
fn is_far_slower(cold: Timing, warm: Timing) -> bool {
    cold.ns > (2 * warm.ns + 1_000_000).min(50 * warm.ns + 200_000)
}

/// A day with no separate parse gets a time of zero for it.
fn timings(solved: &[Report]) -> Timings {
    let parse = solved.first().and_then(|report| report.parse).unwrap_or_default();
    std::iter::once(parse).chain(solved.iter().filter_map(Report::time)).collect()
}
