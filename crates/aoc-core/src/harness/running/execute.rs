//! Runs a job in this process. `run`, `check`, `bench` and a day's tests all come through here.

use std::io::{self, BufWriter, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::job::{Event, Job, Known, Mode, Outcome};
use super::measure::{self, Timing};
use super::report::Cause;
use super::solver::{Batch, Fault, Solver};
use super::{fault, guard};
use crate::{Input, Part, Setting, SettingError, Trace};

/// Recursive solvers are common, and a stack costs nothing until it is touched.
const STACK_BYTES: usize = 256 << 20;
const TICK: Duration = Duration::from_millis(100);

impl Solver {
    /// Runs the job. Each event is delivered before the work goes on, so that a crash loses none.
    pub fn execute(self, job: &Job, emit: &(dyn Fn(Event) + Sync)) {
        let fail_all = |outcome: Outcome| {
            for &part in &job.parts {
                emit(Event::Finished(job.report(part, Known::about(job), outcome.clone()).into()));
            }
        };
        let run = match self.input_of(job) {
            Ok(input) => Run { solver: self, job, input, emit },
            Err(outcome) => return fail_all(outcome),
        };
        let (alive, ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let solver = thread::Builder::new().name("solver".into()).stack_size(STACK_BYTES);
            let started = solver.spawn_scoped(scope, || {
                let _alive = alive;
                (self.lend)(&run.input, &mut |batch| match job.mode {
                    Mode::Bench => run.benchmark(batch),
                    Mode::Solve | Mode::Trace { .. } => run.once(batch),
                });
            });
            if let Err(error) = started {
                fail_all(Outcome::Failed(
                    Cause::Crash,
                    format!("cannot start the solver: {error}"),
                ));
            }
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                emit(Event::Working { steps: run.input.progress().get() });
            }
        });
    }

    fn input_of(self, job: &Job) -> Result<Input, Outcome> {
        let text = job.text.clone().map_err(|error| Outcome::Failed(Cause::Input, error))?;
        job.settings().into_iter().try_fold(Input::new(text), |input, (name, value)| {
            if self.settings.iter().any(|setting| setting.name() == name) {
                return Ok(input.with(name, value));
            }
            let unknown = SettingError::Unknown { name, known: self.settings };
            Err(Outcome::Failed(Cause::Usage, unknown.to_string()))
        })
    }
}

struct Run<'a> {
    solver: Solver,
    job: &'a Job,
    input: Input,
    emit: &'a (dyn Fn(Event) + Sync),
}

impl Run<'_> {
    fn once(&self, batch: &mut dyn Batch) {
        (self.emit)(Event::Known(self.known(None)));
        let parsed = self.guarded(Cause::Input, || batch.parse(1));
        let known = self.known(parsed.as_ref().ok().map(|&time| Timing::once(time)));
        (self.emit)(Event::Known(known));
        for &part in &self.job.parts {
            self.input.progress().set(0);
            let outcome = parsed.clone().and_then(|_| {
                self.guarded(Cause::Solver, || match self.job.mode {
                    Mode::Trace { depth } => trace(batch, part, depth),
                    _ => solve(batch, part),
                })
            });
            self.finish(part, known, outcome.unwrap_or_else(|stop| stop));
        }
    }

    /// Its reports hold times alone. The answers are those of a plain run.
    fn benchmark(&self, batch: &mut dyn Batch) {
        let parts = &self.job.parts;
        let timings = self.guarded(Cause::Solver, || measure::benchmark(batch, parts));
        let known = self.known(timings.as_ref().ok().map(|timings| timings[0]));
        for (nth, &part) in (1..).zip(parts) {
            let outcome = timings.clone().map(|times| Outcome::Solved(String::new(), times[nth]));
            self.finish(part, known, outcome.unwrap_or_else(|stop| stop));
        }
    }

    fn finish(&self, part: Part, known: Known, outcome: Outcome) {
        (self.emit)(Event::Finished(self.job.report(part, known, outcome).into()));
    }

    fn known(&self, parse: Option<Timing>) -> Known {
        let rules = || self.solver.settings.iter().copied().filter(|own| own.changes_answers());
        let recorded = |own: Setting| {
            self.job.record.settings.get(own.name()).map_or(own.default(), String::as_str)
        };
        Known {
            record_applies: rules().all(|own| self.input.has_setting(own, recorded(own))),
            default_settings: rules().all(|own| self.input.has_setting(own, own.default())),
            is_parsed: parse.is_some(),
            parse: parse.filter(|_| self.solver.has_parse),
        }
    }

    fn guarded<T>(
        &self,
        cause: Cause,
        work: impl FnOnce() -> Result<T, Fault>,
    ) -> Result<T, Outcome> {
        match guard::catch(self.solver.todo_is_unsolved, work) {
            Ok(result) => result.map_err(|error| fault::classify(&error, cause, &self.job.name)),
            Err(None) => Err(Outcome::Unsolved),
            Err(Some(panic)) => Err(Outcome::Failed(Cause::Panic, panic)),
        }
    }
}

fn solve(batch: &dyn Batch, part: Part) -> Result<Outcome, Fault> {
    let mut outcome = Outcome::Unsolved;
    batch.solve(part, &mut |time, answer| {
        outcome = Outcome::Solved(answer.to_string(), Timing::once(time));
    })?;
    Ok(outcome)
}

/// A trace has no answer: it succeeds with the empty one.
fn trace(batch: &dyn Batch, part: Part, depth: Option<usize>) -> Result<Outcome, Fault> {
    let mut out = BufWriter::new(io::stdout());
    let traced = batch.trace(part, &mut Trace::new(&mut out, depth)).map_err(|e| e as Fault);
    match traced.and(out.flush().map_err(Fault::from)) {
        Err(error) if !fault::is_closed_pipe(&error) => Err(error),
        _ => Ok(Outcome::Solved(String::new(), Timing::default())),
    }
}
