//! The day's own code, which is built when it is first needed.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use aoc_core::Part;
use aoc_core::harness::planning::{Job, Purpose, Request};
use aoc_core::harness::running::Report;
use aoc_core::harness::terminal::Format;
use aoc_workspace::{Failure, Printing, Result, RunOptions, Runner, site};

use crate::day::Day;

pub struct Solver<'a> {
    pub day: &'a Day,
    runner: OnceCell<Runner>,
}

impl<'a> Solver<'a> {
    pub fn of(day: &'a Day) -> Self {
        Self { day, runner: OnceCell::new() }
    }

    pub fn runner(&self) -> Result<&Runner> {
        if let Some(runner) = self.runner.get() {
            return Ok(runner);
        }
        let (workspace, days) = (&self.day.workspace, self.day.package.as_ref());
        let built =
            Runner::build(workspace, days.as_slice(), RunOptions::default(), Format::Silent)?;
        Ok(self.runner.get_or_init(|| built.printing(Printing::OnFailure)))
    }

    /// The job that solves a part on the user's own input, or the reason why the solver's answer
    /// cannot be sent.
    pub fn job_for_input(&self, part: Part) -> Result<Job> {
        let Day { id, package, workspace, .. } = self.day;
        let package = package.as_ref().ok_or_else(|| {
            Failure::usage(format!(
                "there is no crate for {id}; create one with `cargo xtask new {id}`, or use --answer"
            ))
        })?;
        let request = Request { is_alone: true, part: Some(part), ..Request::new(Purpose::Answer) };
        let plan = (workspace.plan(package, &request))
            .map_err(|failure| Failure::new(failure.exit, format!("not sent: {failure}")))?;
        let job = plan.jobs().next().cloned();
        job.ok_or_else(|| {
            Failure::usage(plan.skipped().map(site::why_not_sent).collect::<String>())
        })
    }

    /// Runs a job of one part. Returns `None` if it had to be stopped at the `limit`.
    pub fn run(&self, job: &Job, limit: Option<Duration>) -> Result<Option<Report>> {
        let Some(package) = &self.day.package else { return Ok(None) };
        let runner = self.runner()?;
        // Only on the user's own input may the solver take as long as it likes.
        let runner = if job.is_example { &runner.unattended() } else { runner };
        let start = Instant::now();
        let is_late = || limit.is_some_and(|limit| start.elapsed() > limit);
        Ok(runner.run_unless(package, job, &is_late).pop())
    }
}
