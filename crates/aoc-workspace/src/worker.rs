//! Runs one job in a day's own process, and accounts for every part however that process ends.

use std::io::{self, PipeReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use aoc_core::harness::cases::Kind;
use aoc_core::harness::protocol::{Decoder, Piece, WORKER_FLAG};
use aoc_core::harness::running::{Cause, Cut, Event, Job, Mode};
use aoc_core::harness::terminal::console;

use crate::secret::without_token;

const POLL: Duration = Duration::from_millis(50);
/// A solver may well loop for ever on the empty text.
const BLANK_TIMEOUT: Duration = Duration::from_secs(5);
/// What Rust's runtime prints before it aborts on a stack overflow.
const OVERFLOW_WORDS: &[u8] = b"has overflowed its stack";

/// The run was called off, and its remaining parts get no report.
pub struct Cancelled;

pub fn supervise(
    executable: &Path,
    job: &Job,
    timeout: Option<Duration>,
    is_cancelled: &dyn Fn() -> bool,
    emit: &mut dyn FnMut(Event),
) -> Result<(), Cancelled> {
    let timeout = timeout.or((job.kind == Kind::Blank).then_some(BLANK_TIMEOUT));
    let mut job = job.clone();
    while !job.parts.is_empty() {
        let ((cause, cut, error), parsed) = match Worker::start(executable, &job) {
            Ok(mut worker) => match worker.follow(&mut job, timeout, is_cancelled, emit)? {
                Some(end) => (end, worker.parsed),
                None => break,
            },
            Err(error) => ((Cause::Crash, None, format!("cannot start the day: {error}")), false),
        };
        // After a crash in one part, the next gets a process of its own.
        let lost = if parsed && cause == Cause::Crash { 1 } else { job.parts.len() };
        for (nth, part) in job.parts.drain(..lost).collect::<Vec<_>>().into_iter().enumerate() {
            let mut report = match job.kind {
                Kind::Blank => job.failed(part, Cause::Input, job.no_input()),
                _ if !parsed => job.failed(part, cause, format!("the parser {error}")),
                _ if nth > 0 => job.failed(part, cause, format!("not run: part 1 {error}")),
                _ => job.failed(part, cause, &error),
            };
            report.cut = if parsed && nth > 0 { Some(Cut::NotRun) } else { cut };
            emit(Event::Finished(report.into()));
        }
    }
    Ok(())
}

struct Worker {
    child: Child,
    output: Receiver<Piece>,
    /// Holds the day's standard input open. See `aoc_core::harness::protocol`.
    _lifeline: JoinHandle<Option<ChildStdin>>,
    parsed: bool,
}

impl Worker {
    fn start(executable: &Path, job: &Job) -> io::Result<Self> {
        // One pipe for both streams keeps `println!`, `dbg!` and events in their true order.
        let (reader, writer) = io::pipe()?;
        let stdout = match job.mode {
            Mode::Trace { .. } => Stdio::inherit(),
            Mode::Solve | Mode::Bench => writer.try_clone()?.into(),
        };
        let mut line = serde_json::to_vec(job)?;
        line.push(b'\n');
        let mut command = without_token(Command::new(executable));
        let mut child =
            command.arg(WORKER_FLAG).stdin(Stdio::piped()).stdout(stdout).stderr(writer).spawn()?;

        let mut stdin = child.stdin.take();
        let lifeline = thread::spawn(move || {
            stdin.as_mut()?.write_all(&line).ok()?;
            stdin
        });
        let (sender, output) = mpsc::sync_channel(16);
        thread::spawn(move || decode(reader, &sender));
        Ok(Self { child, output, _lifeline: lifeline, parsed: false })
    }

    /// Passes on events and takes finished parts off the job. Returns what cut it short, if anything.
    fn follow(
        &mut self,
        job: &mut Job,
        timeout: Option<Duration>,
        is_cancelled: &dyn Fn() -> bool,
        emit: &mut dyn FnMut(Event),
    ) -> Result<Option<(Cause, Option<Cut>, String)>, Cancelled> {
        let started = Instant::now();
        let mut last_words = Vec::new();
        while !job.parts.is_empty() {
            if is_cancelled() {
                return Err(Cancelled);
            } else if let Some(limit) = timeout.filter(|&limit| started.elapsed() > limit) {
                let error = format!("timed out after {} s (see --timeout)", limit.as_secs_f64());
                return Ok(Some((Cause::Timeout, None, error)));
            }
            match self.output.recv_timeout(POLL) {
                Ok(Piece::Printed(bytes)) => {
                    console::forward(&bytes);
                    last_words.extend(bytes);
                    last_words.drain(..last_words.len().saturating_sub(256));
                }
                Ok(Piece::Event(event)) => {
                    match &event {
                        Event::Parsed(_) => self.parsed = true,
                        Event::Finished(report) => job.parts.retain(|&part| part != report.part),
                        Event::Working { .. } => {}
                    }
                    emit(event);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Ok(Some(self.cause_of_death(&last_words)));
                }
            }
        }
        Ok(None)
    }

    fn cause_of_death(&mut self, last_words: &[u8]) -> (Cause, Option<Cut>, String) {
        if last_words.windows(OVERFLOW_WORDS.len()).any(|words| words == OVERFLOW_WORDS) {
            return (Cause::Crash, Some(Cut::StackOverflow), "overflowed its stack".into());
        }
        let status = self.child.wait().map_or_else(|error| error.to_string(), |s| s.to_string());
        (Cause::Crash, None, format!("ended without a result ({status})"))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // Either call fails only if the process is already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn decode(mut reader: PipeReader, sender: &SyncSender<Piece>) -> Option<()> {
    let mut decoder = Decoder::default();
    let mut buffer = vec![0; 1 << 16];
    loop {
        let length = reader.read(&mut buffer).ok().filter(|&length| length > 0)?;
        for piece in decoder.feed(&buffer[..length]) {
            sender.send(piece).ok()?;
        }
    }
}
