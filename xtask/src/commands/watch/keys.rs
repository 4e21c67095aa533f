//! What the user types: a letter, and Enter.

use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use aoc_core::harness::terminal::console;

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
            #[cfg(unix)]
            stay_awake_in_the_background();
            thread::spawn(move || while sender.send(read_line()).is_ok() {});
        }
        Self { are_read, lines, _open }
    }

    /// The next line, trimmed and in lower case, if it comes within this time.
    pub fn next(&self, wait: Duration) -> Option<String> {
        self.lines.recv_timeout(wait).ok()
    }
}

/// `q` and Ctrl-D end the program here, whatever it is doing. Its solver and `submit` end with it.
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

/// A background job that reads the terminal is stopped, unless it ignores SIGTTIN. Safe code cannot
/// ask for that, so the program starts afresh from a shell that does.
#[cfg(unix)]
fn stay_awake_in_the_background() {
    use std::os::unix::process::CommandExt;
    const MARK: &str = "AOC_IGNORES_TTIN";
    if let (None, Ok(program)) = (std::env::var_os(MARK), std::env::current_exe()) {
        let mut shell = std::process::Command::new("/bin/sh");
        shell.args(["-c", r#"trap '' TTIN; exec "$0" "$@""#]).arg(program).env(MARK, "1");
        let _ = shell.args(std::env::args_os().skip(1)).exec();
    }
}
