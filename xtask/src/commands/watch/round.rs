//! One round of `watch`: the examples, and then the input.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use aoc_core::Part;
use aoc_core::harness::cases::Kind;
use aoc_core::harness::planning::{Expected, Job, Plan, Reason, Skipped};
use aoc_core::harness::running::{Cause, Report, Verdict};
use aoc_core::harness::terminal::{advice_on_guesses, console, note_skipped};
use aoc_workspace::{DayCrate, Runner};

/// What came of a round.
#[derive(Default)]
pub struct Results {
    /// For each example that was compared with an answer, whether it passes.
    pub examples: Vec<bool>,
    /// What was left out of the cases that are no examples.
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
    fn run(self, is_cancelled: &dyn Fn() -> bool) -> Results {
        let skipped = self.plan.skipped().cloned().collect();
        let mut results = Results { skipped, ..Results::default() };
        let (mut of_examples, mut skipped_examples) = (Vec::new(), Vec::new());
        for job in self.plan.jobs().take_while(|_| !is_cancelled()) {
            if job.kind == Kind::Example {
                let job = self.narrow(job, &of_examples, &mut skipped_examples);
                let reports = self.run_job(&job, is_cancelled);
                results.examples.extend(passes(&reports));
                of_examples.extend(reports);
            } else {
                let job = self.narrow(job, &of_examples, &mut results.skipped);
                self.plan.notice.iter().for_each(console::note);
                results.reports.extend(self.run_job(&job, is_cancelled));
            }
        }
        if !is_cancelled() {
            note_skipped(&skipped_examples);
            let all = Vec::from_iter(of_examples.iter().chain(&results.reports));
            advice_on_guesses(&all).into_iter().for_each(console::note);
        }
        results
    }

    /// Takes the parts that are not worth running out of a job, and adds them to `skipped`.
    fn narrow(&self, job: &Job, of_examples: &[Report], skipped: &mut Vec<Skipped>) -> Job {
        let mut parts = Vec::new();
        for &part in &job.parts {
            match why_not(job, part, of_examples).filter(|_| !self.is_named) {
                Some(reason) => {
                    let case = Some((job.name.clone(), part));
                    skipped.push(Skipped { reason, id: job.id, case, variant: None });
                }
                None => parts.push(part),
            }
        }
        Job { parts, ..job.clone() }
    }

    fn run_job(&self, job: &Job, is_cancelled: &dyn Fn() -> bool) -> Vec<Report> {
        if job.kind == Kind::Example && !self.is_named {
            self.runner.with_short_limits().run_unless(&self.day, job, is_cancelled)
        } else {
            self.runner.run_unless(&self.day, job, is_cancelled)
        }
    }
}

/// Why a part is not run on a case, after these results on the examples before it.
fn why_not(job: &Job, part: Part, of_examples: &[Report]) -> Option<Reason> {
    let mut earlier = of_examples.iter().filter(|it| it.part == part && it.variant.is_none());
    match job.expected(part) {
        _ if job.kind != Kind::Example => earlier.any(holds_back).then_some(Reason::ExampleFails),
        Expected::Answer(_) => None,
        Expected::Guess(_) | Expected::EarlyGuess(_) => {
            earlier.any(|it| it.cause() == Some(Cause::Timeout)).then_some(Reason::GivenUp)
        }
        Expected::Nothing | Expected::Waived(_) => earlier
            .any(|it| matches!(it.verdict(), Verdict::Failed | Verdict::Skipped(Reason::Stopped)))
            .then_some(Reason::GivenUp),
    }
}

/// `None` for an example that was compared with no answer.
fn passes(reports: &[Report]) -> Option<bool> {
    if reports.iter().any(|report| matches!(report.verdict(), Verdict::Wrong { .. })) {
        return Some(false);
    }
    reports.iter().any(|report| report.verdict() == Verdict::Right).then_some(true)
}

/// Whether this result of an example keeps its part from the input. A guessed answer does not.
fn holds_back(report: &Report) -> bool {
    matches!(report.verdict(), Verdict::Wrong { is_guess: false, .. })
        && report.cause() != Some(Cause::NotRun)
}

#[cfg(test)]
mod tests {
    use aoc_core::harness::cases::PuzzleId;
    use aoc_core::harness::planning::Mode;
    use aoc_core::harness::running::{Ending, Setup};

    use super::*;

    fn job(kind: Kind, expected: &Expected) -> Job {
        Job {
            id: PuzzleId { year: 2019, day: 1 },
            name: String::new(),
            kind,
            is_example: kind == Kind::Example,
            is_table: false,
            text: Ok(String::new()),
            parts: Part::BOTH.to_vec(),
            expected: [expected.clone(), expected.clone()],
            recorded_settings: Default::default(),
            overrides: Default::default(),
            variant: None,
            wants_variants: false,
            mode: Mode::Solve,
            is_verbose: false,
        }
    }

    #[test]
    fn an_example_holds_back_only_its_own_part() {
        use Reason::{ExampleFails, GivenUp};
        let (none, answer, guess) =
            (&Expected::Nothing, &Expected::Answer("7".into()), &Expected::Guess("7".into()));
        let failed = |cause| Ending::failed(cause, "oh");
        let next = [(Kind::Example, none), (Kind::Example, guess), (Kind::Example, answer)];
        let next = next.into_iter().chain([(Kind::Personal, none)]).map(|it| job(it.0, it.1));
        // How part 2 ended on an example, and then what that means for each of the `next`.
        for (expected, ending, reasons) in [
            (answer, Ending::Unsolved, [None, None, None, Some(ExampleFails)]),
            (answer, failed(Cause::NotRun), [None; 4]),
            (guess, failed(Cause::Panic), [None; 4]),
            (guess, failed(Cause::Timeout), [None, Some(GivenUp), None, None]),
            (none, failed(Cause::Panic), [Some(GivenUp), None, None, None]),
            (none, Ending::Stopped(String::new()), [Some(GivenUp), None, None, None]),
            (none, Ending::Unsolved, [None; 4]),
        ] {
            let example = job(Kind::Example, expected);
            let earlier = [Report::new(&example, Part::Two, &Setup::about(&example), ending)];
            for (job, reason) in next.clone().zip(reasons) {
                let found = Part::BOTH.map(|part| why_not(&job, part, &earlier));
                assert_eq!(found, [None, reason], "{earlier:?}\n{job:?}");
            }
        }
    }
}
