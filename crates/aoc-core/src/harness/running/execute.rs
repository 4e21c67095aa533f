//! Runs a job in this process. `run`, `check`, `bench` and a day's tests all come through here.

use std::io::{self, BufWriter, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use itertools::Itertools;

use super::event::{Cause, Ending, Event, Setup};
use super::heap::{Heap, IS_HARNESS};
use super::measure::{self, Timing};
use super::report::Report;
use super::solver::{Batch, DayError, Solver};
use super::{blame, current, panics};
use crate::harness::planning::{Job, Mode};
use crate::{Input, Part, Setting, SettingError, Trace};

/// Recursive solvers are common, and a stack costs nothing until it is touched.
pub const STACK_BYTES: usize = 256 << 20;
const TICK: Duration = Duration::from_millis(100);

impl Solver {
    /// Runs the job. Each event is delivered before the work goes on, so that a crash loses none.
    pub fn execute(self, job: &Job, emit: &(dyn Fn(Event) + Sync)) {
        let is_debugging = (job.is_example || job.is_verbose) && job.mode != Mode::Bench;
        IS_HARNESS.set(true);
        current::solving(job.is_example, is_debugging, || self.supervise(job, emit));
    }

    fn supervise(self, job: &Job, emit: &(dyn Fn(Event) + Sync)) {
        let fail_all = |ending: Ending| {
            for &part in &job.parts {
                emit(Event::Finished { part, ending: ending.clone() });
            }
        };
        let run = match self.input_of(job) {
            Ok(input) => Run { solver: self, job, input, emit },
            Err(ending) => return fail_all(ending),
        };
        let (alive, ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let solver = thread::Builder::new().name("solver".into()).stack_size(STACK_BYTES);
            let started = solver.spawn_scoped(scope, || {
                let _alive = alive;
                (self.with_batch)(&run.input, &mut |batch| match job.mode {
                    Mode::Bench => run.benchmark(batch),
                    Mode::Solve | Mode::Trace { .. } => run.once(batch),
                });
            });
            if let Err(error) = started {
                fail_all(Ending::failed(Cause::Crash, format!("cannot start the solver: {error}")));
            }
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                emit(Event::Working { steps: run.input.progress().get() });
            }
        });
    }

    /// Runs the job and shows nothing.
    pub fn reports(self, job: &Job) -> Vec<Report> {
        let (sender, events) = mpsc::channel();
        self.execute(job, &|event| drop(sender.send(event)));
        let (mut setup, mut reports) = (Setup::about(job), Vec::new());
        for event in events.try_iter() {
            match event {
                Event::Setup(told) => setup = told,
                Event::Working { .. } => {}
                Event::Finished { part, ending } => {
                    reports.push(Report::new(job, part, &setup, ending))
                }
            }
        }
        reports
    }

    fn input_of(self, job: &Job) -> Result<Input, Ending> {
        let names = || job.parts.iter().flat_map(|&part| self.variants[part as usize]);
        if let Some(name) = job.variant.as_ref().filter(|&name| !names().contains(&name.as_str())) {
            let known = job.parts.iter().map(|&part| match self.variants[part as usize] {
                [] => format!("part {part} has none"),
                names => format!("part {part} has {}", names.join(", ")),
            });
            let error = format!("there is no variant `{name}`: {}", known.format("; "));
            return Err(Ending::failed(Cause::Usage, error));
        }
        let text = job.text.clone().map_err(|error| Ending::failed(Cause::Input, error))?;
        job.settings().into_iter().try_fold(Input::new(text), |input, (name, value)| {
            if self.settings.iter().any(|setting| setting.name() == name) {
                return Ok(input.with(name, value));
            }
            let unknown = SettingError::Unknown { name, known: self.settings };
            Err(Ending::failed(Cause::Usage, unknown.to_string()))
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
        self.tell_setup(None);
        let parsed = self.guarded(Cause::Input, || batch.parse(1).map(Timing::once));
        self.tell_setup(parsed.as_ref().ok().copied());
        for &part in &self.job.parts {
            self.input.progress().set(0);
            let ending = parsed.clone().and_then(|_| {
                self.guarded(Cause::Solver, || match self.job.mode {
                    Mode::Trace { depth } => trace(batch, part, depth),
                    _ => solve(batch, part, self.variant(part)),
                })
            });
            self.finish(part, ending);
        }
    }

    /// The reports of a benchmark have times but no answers. The caller gets those from an ordinary
    /// run.
    fn benchmark(&self, batch: &mut dyn Batch) {
        let parts = &self.job.parts;
        let chosen = parts.iter().map(|&part| (part, self.variant(part))).collect_vec();
        let timings = self.guarded(Cause::Solver, || measure::benchmark(batch, &chosen));
        self.tell_setup(timings.as_ref().ok().map(|timings| timings[0]));
        for (nth, &part) in (1..).zip(parts) {
            let ending = timings.clone().map(|times| unanswered(times[nth]));
            self.finish(part, ending);
        }
    }

    /// The index of the job's variant among those of this part.
    fn variant(&self, part: Part) -> usize {
        let mut names = self.solver.variants[part as usize].iter();
        names.position(|&name| Some(name) == self.job.variant.as_deref()).unwrap_or(0)
    }

    fn finish(&self, part: Part, ending: Result<Ending, Ending>) {
        (self.emit)(Event::Finished { part, ending: ending.unwrap_or_else(|stop| stop) });
    }

    fn tell_setup(&self, parse: Option<Timing>) {
        let rules = || self.solver.settings.iter().copied().filter(|own| own.changes_answers());
        let recorded = |own: Setting| {
            self.job.recorded_settings.get(own.name()).map_or(own.default(), String::as_str)
        };
        (self.emit)(Event::Setup(Setup {
            record_applies: rules().all(|own| self.input.has_setting(own, recorded(own))),
            default_settings: rules().all(|own| self.input.has_setting(own, own.default())),
            is_parsed: parse.is_some(),
            parse: parse.filter(|_| self.solver.has_parse),
            variants: self
                .solver
                .variants
                .map(|names| names.iter().skip(1).map(|&name| name.into()).collect()),
        }));
    }

    fn guarded<T>(
        &self,
        cause: Cause,
        work: impl FnOnce() -> Result<T, DayError>,
    ) -> Result<T, Ending> {
        let work = || {
            Heap::start_stage();
            work()
        };
        match panics::catch(work) {
            Ok(result) => result.map_err(|error| blame::classify(&error, cause, &self.job.name)),
            Err(None) => Err(Ending::Unsolved),
            Err(Some(panic)) => Err(Ending::failed(Cause::Panic, panic)),
        }
    }
}

fn solve(batch: &dyn Batch, part: Part, variant: usize) -> Result<Ending, DayError> {
    let mut ending = Ending::Unsolved;
    batch.solve(part, variant, &mut |time, answer| {
        let time = Timing::once(time);
        ending = Ending::Solved { answer: answer.to_string(), time };
    })?;
    Ok(ending)
}

/// A trace and a benchmark succeed with the empty answer.
fn unanswered(time: Timing) -> Ending {
    Ending::Solved { answer: String::new(), time }
}

fn trace(batch: &dyn Batch, part: Part, depth: Option<usize>) -> Result<Ending, DayError> {
    let mut out = BufWriter::new(io::stdout());
    let traced = batch.trace(part, &mut Trace::new(&mut out, depth)).map_err(|e| e as DayError);
    match traced.and(out.flush().map_err(DayError::from)) {
        Err(error) if !blame::is_closed_pipe(&error) => Err(error),
        _ => Ok(unanswered(Timing::default())),
    }
}
