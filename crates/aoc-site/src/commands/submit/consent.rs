//! The user's yes to an answer, and the ways to take it back.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, TryRecvError};
use std::thread;
use std::time::{Duration, SystemTime};

use aoc_core::harness::terminal::console;
use aoc_workspace::{Failure, Result};

use crate::clock::{Clock, spoken};
use crate::prompt;

const SAVED: &str = "not sent: a file was saved meanwhile";
const NOBODY: &str = "not sent: nobody confirmed; --yes sends without asking";

pub enum Consent {
    /// `--yes`
    Given,
    /// A script's reply waits on standard input.
    Piped,
    /// A person types the reply. Their lines are read as they come, so that one which was typed
    /// before the question is not taken for its reply.
    Typed { lines: Receiver<String>, at_end: &'static str },
}

impl Consent {
    /// `watch` passes on what the user types, and closes standard input when a file is saved.
    pub fn new(is_given: bool, is_from_watch: bool) -> Self {
        if is_given {
            return Self::Given;
        } else if !is_from_watch && !io::stdin().is_terminal() {
            return Self::Piped;
        }
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let typed = io::BufRead::split(io::stdin().lock(), b'\n').map_while(Result::ok);
            typed
                .map(|line| String::from_utf8_lossy(&line).into_owned())
                .try_for_each(|line| sender.send(line))
        });
        Self::Typed { lines, at_end: if is_from_watch { SAVED } else { NOBODY } }
    }

    /// Returns whether the reply is yes.
    pub fn ask(&self, question: &str) -> Result<bool> {
        let reply = match self {
            Self::Given => return Ok(true),
            Self::Piped => prompt::ask(question)?.ok_or(NOBODY),
            Self::Typed { lines, at_end } => {
                self.check_open()?;
                console::say(question);
                lines.recv().map_err(|_| *at_end)
            }
        };
        Ok(matches!(&*reply.map_err(Failure::failed)?.trim().to_lowercase(), "y" | "yes"))
    }

    /// Waits for the end of a cooldown. Returns false if a person calls it off.
    pub fn wait_until(&self, end: SystemTime, clock: Clock) -> Result<bool> {
        let Self::Typed { lines, at_end } = self else {
            clock.count_down(end, "the cooldown ends");
            return Ok(true);
        };
        while let Some(left) = clock.until(end) {
            console::status(&format!("Sending in {}; Enter calls it off", spoken(left)));
            match lines.recv_timeout(left.min(Duration::from_millis(200))) {
                Ok(_) => return Ok(false),
                Err(RecvTimeoutError::Disconnected) => return Err(Failure::failed(at_end)),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        console::clear_status();
        Ok(true)
    }

    /// Drops the lines that were typed so far, and fails if standard input has ended.
    pub fn check_open(&self) -> Result {
        let Self::Typed { lines, at_end } = self else { return Ok(()) };
        loop {
            match lines.try_recv() {
                Ok(_) => {}
                Err(TryRecvError::Empty) => return Ok(()),
                Err(TryRecvError::Disconnected) => return Err(Failure::failed(at_end)),
            }
        }
    }
}
