//! The plans of all the days that a command is about.

use aoc_core::harness::planning::{Job, Plan, Purpose, Request, Skipped};
use aoc_core::harness::running::Report;
use aoc_core::harness::terminal::{advice_on_guesses, console, note_skipped};
use aoc_workspace::{DayCrate, Exit, Failure, Result, Runner, Workspace};

pub struct Plans<'a> {
    pub days: Vec<(&'a DayCrate, Plan)>,
    /// Why the other days have no plan. Each of them fails alone.
    failures: Vec<Failure>,
    request: Request,
}

impl<'a> Plans<'a> {
    /// For a day that is asked for alone, a failure to plan is the command's own.
    pub fn new(workspace: &Workspace, days: &[&'a DayCrate], request: Request) -> Result<Self> {
        let mut plans = Self { days: Vec::new(), failures: Vec::new(), request };
        for &day in days {
            match workspace.plan(day, &plans.request) {
                Ok(plan) => {
                    plan.notice.iter().for_each(console::note);
                    plans.days.push((day, plan));
                }
                Err(failure) if plans.request.is_alone => return Err(failure),
                Err(failure) => plans.failures.push(failure),
            }
        }
        Ok(plans)
    }

    /// A day that did not build must fail even if it has nothing to run. So it gets the job of a
    /// plain `run`, which the runner reports as failed.
    pub fn add_jobs_for_failed_builds(&mut self, workspace: &Workspace, runner: &Runner) {
        let run = Request { is_alone: true, part: self.request.part, ..Request::new(Purpose::Run) };
        for (day, plan) in &mut self.days {
            if runner.executable(day).is_none() && plan.jobs().next().is_none() {
                plan.steps.extend(workspace.plan(day, &run).unwrap_or_default().steps);
            }
        }
    }

    pub fn jobs(&self) -> impl Iterator<Item = (&'a DayCrate, &Job)> {
        self.days.iter().flat_map(|(day, plan)| plan.jobs().map(|job| (*day, job)))
    }

    /// The days that have something to run.
    pub fn days_with_jobs(&self) -> Vec<&'a DayCrate> {
        let busy = self.days.iter().filter(|(_, plan)| plan.jobs().next().is_some());
        busy.map(|&(day, _)| day).collect()
    }

    pub fn skipped(&self) -> Vec<Skipped> {
        self.days.iter().flat_map(|(_, plan)| plan.skipped()).cloned().collect()
    }

    /// Ends a command: says what was skipped, what to do about a failed guess, and why a day had no
    /// plan. Returns the exit code for those days.
    pub fn conclude<'b>(&self, reports: impl IntoIterator<Item = &'b Report>) -> Exit {
        let (mut skipped, reports) = (self.skipped(), Vec::from_iter(reports));
        // The rows of a day that runs alone say this themselves, but JSON does not for a variant.
        let is_news = |one: &Skipped| !self.request.is_alone || one.variant.is_some();
        skipped.extend(reports.iter().filter_map(|report| report.skipped()).filter(is_news));
        note_skipped(&skipped);
        advice_on_guesses(&reports).into_iter().for_each(console::note);
        self.failures.iter().for_each(console::error);
        self.failures.iter().map(|failure| failure.exit).max().unwrap_or_default()
    }
}
