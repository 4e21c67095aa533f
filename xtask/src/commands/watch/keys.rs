//! What the user types: a letter, perhaps an argument, and Enter.

use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use aoc_core::harness::terminal::console;
use aoc_workspace::DayRef;

pub const HELP: &str = "\
Type a key and Enter:
  s [ANSWER]  submit      p  show the puzzle      e  examples alone, or all    r  rerun
  n [DAY]     next day    c  choose an example    v  verbose on or off         q  quit";

/// `q` is not among these. It ends the program as soon as it is read, even during a build.
#[derive(Debug, PartialEq)]
pub enum Key {
    Submit(Option<String>),
    Next(Option<DayRef>),
    Puzzle,
    Choose,
    Examples,
    Verbose,
    Rerun,
    Help,
    /// Enter alone.
    None,
}

impl Key {
    pub fn parse(line: &str) -> Result<Self, String> {
        let (key, argument) = match line.split_once(char::is_whitespace) {
            Some((key, rest)) => (key, Some(rest.trim())),
            None => (line, None),
        };
        Ok(match (key.to_lowercase().as_str(), argument) {
            ("s", answer) => Self::Submit(answer.map(str::to_owned)),
            ("n", day) => Self::Next(day.map(str::parse).transpose()?),
            ("p", None) => Self::Puzzle,
            ("c", None) => Self::Choose,
            ("e", None) => Self::Examples,
            ("v", None) => Self::Verbose,
            ("r", None) => Self::Rerun,
            ("?", None) => Self::Help,
            ("", None) => Self::None,
            _ => return Err("that is no key; ? lists the keys".into()),
        })
    }
}

pub struct Line {
    /// Without the spaces around it.
    pub text: String,
    /// After `c`, no further line is read until this is dropped. The command behind that key reads
    /// the terminal itself, and would otherwise lose its first reply.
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
}

fn pass_on_lines(to: &Sender<Line>) {
    loop {
        let (text, (_pause, resumed)) = (read_line(), mpsc::channel());
        let pauses = Key::parse(&text) == Ok(Key::Choose);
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
    let text = String::from_utf8_lossy(&line).trim().to_owned();
    if line.is_empty() || text.eq_ignore_ascii_case("q") {
        console::clear_status();
        std::process::exit(0);
    }
    text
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_keys_take_an_argument() {
        for (line, key) in [
            ("s", Some(Key::Submit(None))),
            ("S  Ab, -c", Some(Key::Submit(Some("Ab, -c".into())))),
            ("n", Some(Key::Next(None))),
            ("n 7", Some(Key::Next(Some(DayRef::Number(7))))),
            ("n 2018/10", Some(Key::Next("2018/10".parse().ok()))),
            ("R", Some(Key::Rerun)),
            ("n 2018/26", None),
            ("r 2", None),
            ("s1234", None),
        ] {
            assert_eq!(Key::parse(line).ok(), key, "{line}");
        }
    }
}
