//! How xtask and a day's process talk.
//!
//! xtask starts the day with [`WORKER_FLAG`] and sends one job, a line of JSON, on standard input.
//! The day writes events to standard error, each behind a marker, among whatever its solver
//! prints. Standard input then stays open, and the day exits when it closes: however xtask ends,
//! no solver outlives it.

use std::io::{self, Write};

use super::Exit;
use super::running::{Event, Job, Solver};

pub const WORKER_FLAG: &str = "--xtask-worker";
/// Makes the day print its list of settings.
pub const SETTINGS_FLAG: &str = "--xtask-settings";

const MARKER: &[u8] = b"\0\x1eaoc-event\x1f";

/// The day's side.
pub(super) fn serve(solver: Solver) -> Exit {
    let mut line = String::new();
    let job = io::stdin().read_line(&mut line).map(|_| serde_json::from_str::<Job>(&line));
    let Ok(Ok(job)) = job else { return Exit::Usage };
    std::thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        std::process::exit(Exit::Failed as i32);
    });
    solver.execute(&job, &|event| {
        // A failed write means that xtask is gone, which the thread above deals with.
        let _ = io::stdout().flush();
        let _ = io::stderr().write_all(&encode(&event));
    });
    Exit::Fine
}

fn encode(event: &Event) -> Vec<u8> {
    [MARKER, &serde_json::to_vec(event).unwrap_or_default(), b"\n"].concat()
}

#[derive(Debug)]
pub enum Piece {
    Event(Event),
    /// What the solver printed.
    Printed(Vec<u8>),
}

/// xtask's side: splits a day's output into events and the rest, without waiting for line ends.
#[derive(Default)]
pub struct Decoder {
    pending: Vec<u8>,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Piece> {
        self.pending.extend_from_slice(bytes);
        std::iter::from_fn(|| self.next_piece()).collect()
    }

    fn next_piece(&mut self) -> Option<Piece> {
        let pending = &self.pending;
        let may_start_event = |at: &usize| pending[*at..].iter().zip(MARKER).all(|(a, b)| a == b);
        let printed = (0..pending.len()).find(may_start_event).unwrap_or(pending.len());
        if printed > 0 {
            return Some(Piece::Printed(self.pending.drain(..printed).collect()));
        }
        let end = pending.iter().position(|&byte| byte == b'\n')?;
        let line: Vec<u8> = self.pending.drain(..=end).collect();
        let event = serde_json::from_slice(&line[MARKER.len()..]);
        Some(event.map_or(Piece::Printed(line), Piece::Event))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_are_found_in_any_chunks_among_any_output() {
        let event = encode(&Event::Working { steps: 7 });
        let stream =
            [b"{\"part\":1}\n\0no newline", &event[..], b"\xFF\0\x1e", &event[..]].concat();
        for size in 1..stream.len() {
            let mut decoder = Decoder::default();
            let (mut printed, mut events) = (Vec::new(), 0);
            for piece in stream.chunks(size).flat_map(|chunk| decoder.feed(chunk)) {
                match piece {
                    Piece::Printed(bytes) => printed.extend(bytes),
                    Piece::Event(event) => {
                        events += usize::from(matches!(event, Event::Working { steps: 7 }))
                    }
                }
            }
            assert_eq!((&printed[..], events), (&b"{\"part\":1}\n\0no newline\xFF\0\x1e"[..], 2));
        }
    }
}
