//! Runs one job in a day's own process, and accounts for every part however that process ends.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use aoc_core::harness::cases::Kind;
use aoc_core::harness::planning::{Expected, Job, Mode};
use aoc_core::harness::protocol::{BELL, WORKER_FLAG};
use aoc_core::harness::running::{Cause, Ending, Event, STACK_BYTES};

use super::process_group::ProcessGroup;
use crate::secret::without_token;
use crate::storing::store;

const POLL: Duration = Duration::from_millis(50);
/// If two polls of a solver are further apart than this, xtask itself was suspended or blocked on
/// its output. The excess does not count towards a time-out.
const LONGEST_POLL: Duration = Duration::from_millis(150);
/// How long to wait for the output of a dead process. Only a child that left its process group can
/// keep the pipe open.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(2);
/// A solver may well loop for ever on the empty text.
const BLANK_TIMEOUT: Duration = Duration::from_secs(5);
/// What Rust's runtime prints before it aborts on a stack overflow.
const OVERFLOW_MESSAGE: &str = "has overflowed its stack";

#[derive(Clone, Copy)]
pub struct Supervisor<'a> {
    pub executable: &'a Path,
    /// A folder for the file that holds the job and its events.
    pub scratch: &'a Path,
    pub timeout: Option<Duration>,
    /// Whether [`short_limit`] limits each part.
    pub has_short_limits: bool,
    /// Once this returns true, the remaining parts get no report.
    pub is_cancelled: &'a dyn Fn() -> bool,
}

/// A program that runs a solver. The threads that this starts get as much stack as it has itself.
pub fn solver_command(program: &Path) -> Command {
    let mut command = without_token(Command::new(program));
    if std::env::var_os("RUST_MIN_STACK").is_none() {
        command.env("RUST_MIN_STACK", STACK_BYTES.to_string());
    }
    command
}

/// Why a process left parts of its job undone, with the message.
enum Stop {
    Failed(Cause, String),
    /// The part passed its [`short_limit`], and nothing was expected of it.
    GaveUp(String),
}

/// How far a process has got.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Starting,
    Parsing,
    Solving,
}

fn overflow(output_tail: &[u8]) -> Option<Stop> {
    let stop = Stop::Failed(Cause::StackOverflow, "overflowed its stack".into());
    String::from_utf8_lossy(output_tail).contains(OVERFLOW_MESSAGE).then_some(stop)
}

/// The time limit in `watch` for the job's next part, and how the part ends if it passes the limit.
/// It then fails only if it has a guessed answer, and is otherwise just stopped.
fn short_limit(job: &Job) -> Option<(Duration, Stop)> {
    let part = *job.parts.first()?;
    let (seconds, why, stop): (_, _, fn(String) -> Stop) = match job.expected(part) {
        _ if job.variant.is_some() => (10, "it is not the part's first variant", Stop::GaveUp),
        Expected::Nothing | Expected::Waived(_) => (2, "it has no answer here", Stop::GaveUp),
        Expected::Guess(_) | Expected::EarlyGuess(_) => {
            (10, "this example was only guessed", |words| Stop::Failed(Cause::Timeout, words))
        }
        Expected::Answer(_) => return None,
    };
    Some((Duration::from_secs(seconds), stop(format!("stopped after {seconds} s, as {why}"))))
}

/// The endings of the unfinished parts, in order. Any part that gets none is run in a new process.
fn endings(stop: Stop, phase: Phase, parts: usize) -> Vec<Ending> {
    let (cause, words) = match stop {
        Stop::GaveUp(words) => return vec![Ending::Stopped(words)],
        Stop::Failed(cause, words) => (cause, words),
    };
    match phase {
        Phase::Starting => vec![Ending::failed(cause, format!("the day {words}")); parts],
        Phase::Parsing => vec![Ending::failed(cause, format!("the parser {words}")); parts],
        Phase::Solving if cause == Cause::Timeout && parts > 1 => {
            let not_run = Ending::failed(Cause::NotRun, format!("not run: part 1 {words}"));
            vec![Ending::failed(cause, words), not_run]
        }
        Phase::Solving => vec![Ending::failed(cause, words)],
    }
}

impl Supervisor<'_> {
    pub fn run(&self, job: &Job, emit: &mut dyn FnMut(Piece)) {
        let mut job = job.clone();
        while !job.parts.is_empty() {
            let mut phase = Phase::Starting;
            let stop = match Worker::start(self, &job) {
                Ok(mut worker) => self.follow(&mut worker, &mut job, &mut phase, emit),
                Err(error) => {
                    Some(Stop::Failed(Cause::Crash, format!("cannot be started: {error}")))
                }
            };
            let Some(stop) = stop else { break };
            for ending in endings(stop, phase, job.parts.len()) {
                emit(Piece::Event(Event::Finished { part: job.parts.remove(0), ending }));
            }
        }
    }

    /// Passes on events and takes finished parts off the job. Returns what cut it short, if anything.
    fn follow(
        &self,
        worker: &mut Worker,
        job: &mut Job,
        phase: &mut Phase,
        emit: &mut dyn FnMut(Piece),
    ) -> Option<Stop> {
        let timeout = self.timeout.or((job.kind == Kind::Blank).then_some(BLANK_TIMEOUT));
        // The time that counts against the limits, and what it was when this phase began.
        let mut spent = Duration::ZERO;
        let mut phase_started = spent;
        let mut looked = Instant::now();
        let mut output_tail = Vec::new();
        while !job.parts.is_empty() {
            spent += std::mem::replace(&mut looked, Instant::now()).elapsed().min(LONGEST_POLL);
            let is_dead = !matches!(worker.group.root.try_wait(), Ok(None));
            let short_limit =
                short_limit(job).filter(|_| self.has_short_limits && *phase != Phase::Starting);
            if (self.is_cancelled)() {
                return None;
            } else if is_dead {
                worker.group.end();
            } else if let Some(limit) = timeout.filter(|&limit| spent > limit) {
                let words = format!("timed out after {} s (see --timeout)", limit.as_secs_f64());
                // A crashed process may linger while the system reports on it.
                return overflow(&output_tail).or(Some(Stop::Failed(Cause::Timeout, words)));
            } else if let Some((_, stop)) =
                short_limit.filter(|&(limit, _)| spent - phase_started > limit)
            {
                return Some(stop);
            }
            match worker.output.recv_timeout(if is_dead { DRAIN_TIMEOUT } else { POLL }) {
                Ok(Piece::Printed(bytes)) => {
                    output_tail.extend_from_slice(&bytes[bytes.len().saturating_sub(256)..]);
                    output_tail.drain(..output_tail.len().saturating_sub(256));
                    emit(Piece::Printed(bytes));
                }
                Ok(Piece::Event(event)) => {
                    match &event {
                        Event::Setup(told) => {
                            *phase = if told.is_parsed { Phase::Solving } else { Phase::Parsing };
                            phase_started = spent;
                        }
                        Event::Finished { part, .. } => {
                            job.parts.retain(|other| other != part);
                            phase_started = spent;
                        }
                        Event::Working { .. } => {}
                    }
                    emit(Piece::Event(event));
                }
                Err(RecvTimeoutError::Timeout) if !is_dead => {}
                Err(_) => return Some(worker.cause_of_death(&output_tail)),
            }
        }
        None
    }
}

pub enum Piece {
    Event(Event),
    /// What the solver printed.
    Printed(Vec<u8>),
}

struct Worker {
    group: ProcessGroup,
    output: Receiver<Piece>,
    _file: JobFile,
}

/// The day removes the file once it has it open. This is for a day that never gets so far.
struct JobFile(PathBuf);

impl Drop for JobFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

impl Worker {
    fn start(supervisor: &Supervisor<'_>, job: &Job) -> io::Result<Self> {
        let file = JobFile(store::scratch_name(supervisor.scratch));
        let mut events = File::create_new(&file.0)?;
        events.write_all((serde_json::to_string(job)? + "\n").as_bytes())?;

        // One pipe for both streams keeps `println!`, `dbg!` and events in their true order.
        let (reader, writer) = io::pipe()?;
        let stdout = match job.mode {
            Mode::Trace { .. } => Stdio::inherit(),
            Mode::Solve | Mode::Bench => writer.try_clone()?.into(),
        };
        let mut command = solver_command(supervisor.executable);
        command.arg(WORKER_FLAG).arg(&file.0).stdin(Stdio::null()).stdout(stdout).stderr(writer);
        let group = ProcessGroup::spawn(&mut command)?;
        let (sender, output) = mpsc::sync_channel(16);
        thread::spawn(move || listen(reader, BufReader::new(events), &sender));
        Ok(Self { group, output, _file: file })
    }

    fn cause_of_death(&mut self, output_tail: &[u8]) -> Stop {
        if let Some(stop) = overflow(output_tail) {
            return stop;
        }
        // A process closes its output a moment before it has an exit status.
        let closed = Instant::now();
        while matches!(self.group.root.try_wait(), Ok(None)) && closed.elapsed() < DRAIN_TIMEOUT {
            thread::sleep(POLL / 10);
        }
        self.group.end();
        let status =
            self.group.root.wait().map_or_else(|error| error.to_string(), |s| s.to_string());
        Stop::Failed(Cause::Crash, format!("ended without a result ({status})"))
    }
}

/// Splits the output at each [`BELL`], and reads an event there. If no event is waiting, the solver
/// printed that byte itself.
fn listen(
    mut output: PipeReader,
    mut events: BufReader<File>,
    to: &SyncSender<Piece>,
) -> Option<()> {
    let (mut buffer, mut line) = (vec![0; 1 << 16], Vec::new());
    loop {
        let length = output.read(&mut buffer).ok().filter(|&length| length > 0)?;
        let mut rest = &buffer[..length];
        while !rest.is_empty() {
            let mut printed = Vec::new();
            rest.read_until(BELL, &mut printed).ok()?;
            let mut event = None;
            if printed.ends_with(&[BELL])
                && events.read_until(b'\n', &mut line).is_ok()
                && line.ends_with(b"\n")
            {
                printed.pop();
                event = Some(serde_json::from_str(str::from_utf8(&line).ok()?).ok()?);
                line.clear();
            }
            let printed = (!printed.is_empty()).then_some(Piece::Printed(printed));
            printed.into_iter().chain(event.map(Piece::Event)).try_for_each(|p| to.send(p)).ok()?;
        }
    }
}
