//! One round of `watch`: the examples, and then the input.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use aoc_core::Part;
use aoc_core::harness::cases::Kind;
use aoc_core::harness::planning::{Job, Plan, Reason, Skipped, Step};
use aoc_core::harness::running::{Cause, Report, Verdict};
use aoc_core::harness::terminal::{advice_on_guesses, console};
use aoc_workspace::{DayCrate, Runner};

/// What came of a round.
#[derive(Default)]
pub struct Results {
    /// For each example that was compared with an answer, whether it passes.
    pub examples: Vec<bool>,
    pub skipped: Vec<Skipped>,
    /// The reports of every case that is no example.
    pub reports: Vec<Report>,
}

pub struct Round {
    pub runner: Runner,
    pub day: DayCrate,
    pub plan: Plan,
    /// The user named the cases with `--case`, so each runs to its end whatever the others do.
    pub is_named: bool,
}

/// A round that runs on a thread of its own, so that `watch` goes on noticing keys and saves.
pub struct Running {
    is_cancelled: Arc<AtomicBool>,
    thread: JoinHandle<Results>,
}

impl Running {
    pub fn has_ended(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits for the round's end. It has no results if its thread panicked.
    pub fn results(self) -> Option<Results> {
        self.thread.join().ok()
    }

    /// Ends the solver, and waits until the round can print nothing more.
    pub fn stop(self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
        self.results();
    }
}

impl Round {
    pub fn start(self) -> Running {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_cancelled);
        let thread = thread::spawn(move || self.run(&|| flag.load(Ordering::Relaxed)));
        Running { is_cancelled, thread }
    }

    /// If the round is cancelled, the remaining cases are left out.
    fn run(mut self, is_cancelled: &dyn Fn() -> bool) -> Results {
        let mut results = Results::default();
        let mut of_examples = Vec::new();
        for step in &self.plan.steps {
            let is_example = matches!(step, Step::Run(job) if job.kind == Kind::Example);
            let is_held_back = !is_example && !self.is_named && of_examples.iter().any(holds_back);
            if is_held_back || is_cancelled() {
                break;
            }
            match step {
                Step::Skip(skipped) => results.skipped.push(skipped.clone()),
                Step::Run(job) if is_example => {
                    let reports = self.run_example(job, &of_examples, is_cancelled);
                    results.examples.extend(passes(&reports));
                    of_examples.extend(reports);
                }
                Step::Run(job) => {
                    self.plan.notice.take().into_iter().for_each(console::note);
                    results.reports.extend(self.runner.run_unless(&self.day, job, is_cancelled));
                }
            }
        }
        if !is_cancelled() {
            let all = Vec::from_iter(of_examples.iter().chain(&results.reports));
            advice_on_guesses(&all).into_iter().for_each(console::note);
        }
        results
    }

    fn run_example(
        &self,
        job: &Job,
        earlier: &[Report],
        is_cancelled: &dyn Fn() -> bool,
    ) -> Vec<Report> {
        if self.is_named {
            return self.runner.run_unless(&self.day, job, is_cancelled);
        }
        let mut job = job.clone();
        let is_worth_running =
            |&part: &Part| job.expected(part).answer().is_some() || !has_given_up(earlier, part);
        job.parts = job.parts.iter().copied().filter(is_worth_running).collect();
        self.runner.with_short_limits().run_unless(&self.day, &job, is_cancelled)
    }
}

/// Whether a part has failed or been stopped on an example that has no answer for it. The part is
/// then not tried on further such examples.
fn has_given_up(earlier: &[Report], part: Part) -> bool {
    let mut verdicts = earlier.iter().filter(|report| report.part == part).map(Report::verdict);
    verdicts.any(|verdict| matches!(verdict, Verdict::Failed | Verdict::Skipped(Reason::Stopped)))
}

/// `None` for an example that was compared with no answer.
fn passes(reports: &[Report]) -> Option<bool> {
    if reports.iter().any(|report| matches!(report.verdict(), Verdict::Wrong { .. })) {
        return Some(false);
    }
    reports.iter().any(|report| report.verdict() == Verdict::Right).then_some(true)
}

/// Whether this result of an example keeps the input from being run. A guessed answer does not,
/// and nor does a further variant.
fn holds_back(report: &Report) -> bool {
    matches!(report.verdict(), Verdict::Wrong { is_guess: false, .. })
        && report.variant.is_none()
        && report.cause() != Some(Cause::NotRun)
}
