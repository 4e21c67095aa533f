//! Runs a job in this process. `run`, `check`, `bench` and a day's tests all come through here.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::guard;
use super::job::{Event, Job, Mode};
use super::measure::{self, Timing};
use super::report::{Cause, Report, Status};
use crate::harness::cases::{Kind, same_answer};
use crate::solution::Unsolved;
use crate::trace::NoTrace;
use crate::{Error, Input, ParseError, Part, Result, Setting, SettingError, Solution, Trace};

/// Recursive solvers are common, and a stack costs nothing until it is touched.
const STACK_BYTES: usize = 256 << 20;
const TICK: Duration = Duration::from_millis(100);

/// A [`Solution`] with its type erased. What takes this is compiled once, here, and not again in
/// each day on each save.
#[derive(Clone, Copy)]
pub struct Solver {
    pub settings: &'static [Setting],
    all_parts: fn(&Run<'_>, &dyn Fn(Event)),
}

impl Solver {
    pub fn of<S: Solution>() -> Self {
        Self { settings: S::SETTINGS, all_parts: |run, emit| run.all_parts::<S>(emit) }
    }

    /// Runs the job. Each event is delivered before the work goes on, so that a crash loses none.
    pub fn execute(self, job: &Job, emit: &(dyn Fn(Event) + Sync)) {
        let fail_all = |cause: Cause, error: &str| {
            for &part in &job.parts {
                emit(Event::Finished(job.failed(part, cause, error).into()));
            }
        };
        let run = match Run::new(job, self.settings) {
            Ok(run) => run,
            Err((cause, error)) => return fail_all(cause, &error),
        };
        let (alive, ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let solver = thread::Builder::new().name("solver".into()).stack_size(STACK_BYTES);
            let started = solver.spawn_scoped(scope, || {
                let _alive = alive;
                (self.all_parts)(&run, emit);
            });
            if let Err(error) = started {
                fail_all(Cause::Crash, &format!("cannot start the solver: {error}"));
            }
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                emit(Event::Working { steps: run.input.progress().get() });
            }
        });
    }
}

/// Why there is no answer.
#[derive(Clone)]
enum Stop {
    Unsolved,
    Failed(Cause, String),
}

struct Run<'a> {
    job: &'a Job,
    input: Input,
    /// Whether `--set` left the puzzle as the record describes it.
    record_applies: bool,
    default_settings: bool,
}

impl<'a> Run<'a> {
    fn new(job: &'a Job, known: &'static [Setting]) -> Result<Self, (Cause, String)> {
        let text = job.text.clone().map_err(|error| (Cause::Input, error))?;
        let set = |input: Input, (name, value): (&String, &String)| {
            if known.iter().any(|setting| setting.name() == name) {
                return Ok(input.with(name, value));
            }
            let unknown = SettingError::Unknown { name: name.clone(), known };
            Err((Cause::Usage, unknown.to_string()))
        };
        let rules = || known.iter().copied().filter(|setting| setting.changes_answers());
        let values = |input: &Input| -> Vec<String> {
            rules().map(|setting| input.raw_setting(setting).to_owned()).collect()
        };

        let input = job.record.settings.iter().try_fold(Input::new(text), set)?;
        let recorded = values(&input);
        let input = job.overrides.iter().map(|(name, value)| (name, value)).try_fold(input, set)?;
        Ok(Self {
            job,
            record_applies: values(&input) == recorded,
            default_settings: values(&input) == values(&Input::new("")),
            input,
        })
    }

    fn all_parts<S: Solution>(&self, emit: &dyn Fn(Event)) {
        let parsed = self.timed(Cause::Input, &self.input, S::parse, Ok);
        let parse_time = parsed.as_ref().map(|&(_, time)| time).unwrap_or_default();
        if parsed.is_ok() {
            emit(Event::Parsed(parse_time));
        }
        for &part in &self.job.parts {
            self.input.progress().set(0);
            let result = match (&parsed, self.job.mode, part) {
                (Err(stop), ..) => Err(stop.clone()),
                (Ok((day, _)), Mode::Trace { depth }, _) => self.trace(day, part, depth),
                (Ok((day, _)), _, Part::One) => self.timed(Cause::Solver, day, S::part1, shown),
                (Ok((day, _)), _, Part::Two) => self.timed(Cause::Solver, day, S::part2, shown),
            };
            emit(Event::Finished(self.report(part, parse_time, result).into()));
        }
    }

    /// Times `work`, and then, off the clock, passes its value through `finish`.
    fn timed<'b, A, T, U>(
        &self,
        cause: Cause,
        argument: &'b A,
        work: impl Fn(&'b A) -> Result<T>,
        finish: impl FnOnce(T) -> Result<U>,
    ) -> Result<(U, Timing), Stop> {
        self.guarded(cause, || {
            let (value, mut time) = measure::once(|| work(argument));
            let value = finish(value?)?;
            if self.job.mode == Mode::Bench {
                time = measure::repeatedly(time, argument, work);
            }
            Ok((value, time))
        })
    }

    /// A trace has no answer: it succeeds with the empty one.
    fn trace(
        &self,
        day: &impl Solution,
        part: Part,
        depth: Option<usize>,
    ) -> Result<(String, Timing), Stop> {
        self.guarded(Cause::Solver, || {
            let mut out = BufWriter::new(io::stdout());
            let traced = day.trace(part, &mut Trace::new(&mut out, depth));
            let flushed = out.flush().map_err(Error::from);
            match traced.and(flushed) {
                Err(error) if !is_closed_pipe(&error) => Err(error),
                _ => Ok(Default::default()),
            }
        })
    }

    fn guarded<T>(&self, cause: Cause, work: impl FnOnce() -> Result<T>) -> Result<T, Stop> {
        let result = guard::catch(work).map_err(|panic| Stop::Failed(Cause::Panic, panic))?;
        result.map_err(|error| self.classify(cause, error))
    }

    fn classify(&self, cause: Cause, error: Error) -> Stop {
        let name = &self.job.name;
        if error.is::<Unsolved>() {
            Stop::Unsolved
        } else if error.is::<NoTrace>() || find::<SettingError>(&error).is_some() {
            Stop::Failed(Cause::Usage, explain(&error))
        } else if let Some(error) = find::<ParseError>(&error) {
            Stop::Failed(Cause::Input, error.in_file(name))
        } else if cause == Cause::Input {
            Stop::Failed(cause, format!("{name}: {}", explain(&error)))
        } else {
            Stop::Failed(cause, explain(&error))
        }
    }

    fn report(&self, part: Part, parse: Timing, result: Result<(String, Timing), Stop>) -> Report {
        let job = self.job;
        let mut report = match result {
            Err(Stop::Unsolved) => job.unsolved(part),
            Err(Stop::Failed(Cause::Usage, error)) => job.failed(part, Cause::Usage, error),
            // The blank case can show that a part is unwritten; any other result of it is noise.
            _ if job.kind == Kind::Blank => job.failed(part, Cause::Input, job.no_input()),
            Err(Stop::Failed(cause, error)) => job.failed(part, cause, error),
            Ok((answer, Timing { ns, spread_ns })) => Report {
                status: Status::Solved,
                answer: Some(answer),
                ns,
                spread_ns,
                ..job.unsolved(part)
            },
        };
        let judged = self.record_applies && !matches!(job.mode, Mode::Trace { .. });
        let expected = job.record.answer(part).filter(|_| judged);
        report.correct = expected
            .map(|expected| report.answer.as_ref().is_some_and(|own| same_answer(own, expected)));
        report.expected = expected.map(str::to_owned);
        report.default_settings = self.default_settings;
        report.parse_ns = parse.ns;
        report.parse_spread_ns = parse.spread_ns;
        report
    }
}

fn shown(answer: impl Display) -> Result<String> {
    Ok(answer.to_string())
}

fn chain(error: &Error) -> impl Iterator<Item = &(dyn std::error::Error + 'static)> {
    std::iter::successors(Some(error.as_ref() as &dyn std::error::Error), |error| error.source())
}

fn find<E: std::error::Error + 'static>(error: &Error) -> Option<&E> {
    chain(error).find_map(|error| error.downcast_ref())
}

fn is_closed_pipe(error: &Error) -> bool {
    find::<io::Error>(error).is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// The error, followed by those of its causes that it does not already quote.
fn explain(error: &Error) -> String {
    let messages = chain(error).map(ToString::to_string);
    messages
        .reduce(|text, cause| if text.contains(&cause) { text } else { format!("{text}: {cause}") })
        .unwrap_or_default()
}
