//! What the user types: a letter, and Enter.

use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

pub const HELP: &str =
    "Type a letter and Enter: s submit, p puzzle, e examples or all, r rerun, q quit";

pub struct Keys {
    pub are_read: bool,
    lines: Receiver<String>,
    /// So that a wait takes its time even where no line can come.
    _open: Sender<String>,
}

impl Keys {
    /// It reads none unless they are `wanted`, and a person is there.
    pub fn new(wanted: bool) -> Self {
        let are_read = wanted && io::stdin().is_terminal() && io::stdout().is_terminal();
        let (sender, lines) = mpsc::channel();
        let _open = sender.clone();
        if are_read {
            thread::spawn(
                move || while read_line().is_some_and(|line| sender.send(line).is_ok()) {},
            );
        }
        Self { are_read, lines, _open }
    }

    /// The next line, trimmed and in lower case, if it comes within this time.
    pub fn next(&self, wait: Duration) -> Option<String> {
        self.lines.recv_timeout(wait).ok()
    }
}

/// Ctrl-D is a `q`.
fn read_line() -> Option<String> {
    let mut line = Vec::new();
    io::stdin().lock().read_until(b'\n', &mut line).ok()?;
    Some(if line.is_empty() {
        "q".into()
    } else {
        String::from_utf8_lossy(&line).trim().to_lowercase()
    })
}
