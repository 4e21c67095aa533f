//! What the user types: a letter, and Enter.

use std::io::{self, BufRead, IsTerminal};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use aoc_core::harness::terminal::console;
use aoc_workspace::{ProcessGroup, Result, cannot};

use super::watcher::POLL;

pub const HELP: &str = "Type a letter and Enter: s submit, p puzzle, c choose an example, \
    e examples or all, v verbose, r rerun, n next day, q quit";

/// The key whose command reads the terminal itself.
pub const CHOOSE: &str = "c";

pub struct Line {
    /// Trimmed, and in lower case.
    pub text: String,
    /// After [`CHOOSE`], no further line is read until this is dropped. The reader of keys would
    /// otherwise take the first reply that is meant for the command.
    _pause: Sender<()>,
}

pub struct Keys {
    pub are_read: bool,
    lines: Receiver<Line>,
    /// This keeps the channel open, so that [`Keys::next`] waits even where no key is read.
    _open: Sender<Line>,
}

impl Keys {
    /// Keys are read only if they are `wanted`, and a person is there.
    pub fn new(wanted: bool) -> Self {
        let are_read = wanted && io::stdin().is_terminal() && io::stdout().is_terminal();
        let (sender, lines) = mpsc::channel();
        let _open = sender.clone();
        if are_read {
            #[cfg(any(target_os = "linux", target_os = "macos"))]
            stay_awake_in_the_background();
            thread::spawn(move || pass_on_lines(&sender));
        }
        Self { are_read, lines, _open }
    }

    /// The next line, if it comes within this time.
    pub fn next(&self, wait: Duration) -> Option<Line> {
        self.lines.recv_timeout(wait).ok()
    }

    /// Runs a command that ends when `watch` does, and returns whether it succeeded. Meanwhile
    /// `attend` is called many times a second, with any line that was typed.
    pub fn run_attended(
        &self,
        command: &mut Command,
        mut attend: impl FnMut(&mut Child, Option<&str>),
    ) -> Result<bool> {
        let failed = cannot("run", "aoc-site".as_ref());
        let mut group = ProcessGroup::spawn(command).map_err(&failed)?;
        loop {
            if let Some(status) = group.root.try_wait().map_err(&failed)? {
                return Ok(status.success());
            }
            attend(&mut group.root, self.next(POLL).as_ref().map(|line| line.text.as_str()));
        }
    }
}

fn pass_on_lines(to: &Sender<Line>) {
    loop {
        let (text, (_pause, resumed)) = (read_line(), mpsc::channel());
        let pauses = text == CHOOSE;
        if to.send(Line { text, _pause }).is_err() {
            return;
        } else if pauses {
            let _ = resumed.recv();
        }
    }
}

/// `q` and the end of input end the program here, whatever it is doing. Its solver and `submit` end
/// with it.
fn read_line() -> String {
    let mut line = Vec::new();
    // In the background, reading fails until the job is brought back.
    while io::stdin().lock().read_until(b'\n', &mut line).is_err() {
        thread::sleep(Duration::from_millis(200));
    }
    let key = String::from_utf8_lossy(&line).trim().to_lowercase();
    if line.is_empty() || key == "q" {
        console::clear_status();
        std::process::exit(0);
    }
    key
}

/// A background job that reads the terminal is stopped, unless it ignores the signal SIGTTIN.
#[cfg(any(target_os = "linux", target_os = "macos"))]
#[allow(unsafe_code)]
fn stay_awake_in_the_background() {
    // The crate libc has these too, but would lengthen every first build.
    const SIGTTIN: std::ffi::c_int = 21;
    const SIG_IGN: usize = 1;
    unsafe extern "C" {
        fn signal(number: std::ffi::c_int, handler: usize) -> usize;
    }
    // SAFETY: Ignoring a signal installs no handler, so no code of ours runs for it. The standard
    // library has no safe call for this.
    unsafe { signal(SIGTTIN, SIG_IGN) };
}
