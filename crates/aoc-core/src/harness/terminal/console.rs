//! All output to the terminal. Nothing here panics on a closed pipe, as `println!` does.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;

use anstream::stream::{AsLockedWrite, RawStream};
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

use crate::harness::{Exit, Result, json};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTE: Style = AnsiColor::Yellow.on_default();

/// Text in a style. The style is dropped where colour is not wanted.
pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn has_colour(is_terminal: bool) -> bool {
    is_terminal && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Painted text without its styles.
pub fn unpainted(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

/// A line on standard output. If the reader has gone, the command still ends with its own code.
pub fn out(line: impl Display) {
    match write_line(io::stdout(), line) {
        Err(failure) if failure.kind() != io::ErrorKind::BrokenPipe => {
            error(format_args!("cannot write to standard output: {failure}"));
            std::process::exit(Exit::Failed as i32);
        }
        _ => {}
    }
}

/// A value as one line of JSON on standard output.
pub fn json(value: &impl serde::Serialize) {
    // JSON allows a bare DEL, but the filter that drops colour would drop that too.
    out(json::to_line(value).replace('\x7f', "\\u007f"));
}

/// A line on standard error.
pub fn say(line: impl Display) {
    let _ = write_line(io::stderr(), line);
}

pub fn note(message: impl Display) {
    say(format_args!("{} {message}", paint(NOTE, "note:")));
}

pub fn error(message: impl Display) {
    say(format_args!("{} {message}", paint(BAD, "error:")));
}

/// Shows the failure, if there is one, and returns the exit code.
pub fn conclude(outcome: Result<Exit>) -> Exit {
    outcome.inspect_err(|failure| error(failure)).unwrap_or_else(|failure| failure.exit)
}

/// `1 day`, `2 days`.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Passes on, to standard error, what a solver printed.
pub fn forward(bytes: &[u8]) {
    let mut last = last_line();
    last.erase();
    last.unfinished = !bytes.ends_with(b"\n");
    let _ = io::stderr().write_all(bytes);
}

/// Shows a line of progress on a terminal, until the next output takes its place.
pub fn status(text: &str) {
    let mut last = last_line();
    if io::stderr().is_terminal() && !last.unfinished {
        // Short enough not to wrap, so that a carriage return erases all of it.
        let text: String = text.chars().take(60).collect();
        let _ = write!(io::stderr(), "\r{text:width$}", width = last.status_width);
        last.status_width = last.status_width.max(text.chars().count());
    }
}

pub fn clear_status() {
    last_line().erase();
}

/// What stands on the terminal's last line.
struct LastLine {
    status_width: usize,
    /// A solver printed text without a line end.
    unfinished: bool,
}

impl LastLine {
    fn erase(&mut self) {
        let width = std::mem::take(&mut self.status_width);
        if width > 0 {
            let _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
    }
}

fn last_line() -> std::sync::MutexGuard<'static, LastLine> {
    static LAST: Mutex<LastLine> = Mutex::new(LastLine { status_width: 0, unfinished: false });
    LAST.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

fn write_line(stream: impl RawStream + AsLockedWrite, line: impl Display) -> io::Result<()> {
    let mut last = last_line();
    last.erase();
    if std::mem::take(&mut last.unfinished) {
        let _ = writeln!(io::stderr());
    }
    let choice =
        if has_colour(stream.is_terminal()) { ColorChoice::Auto } else { ColorChoice::Never };
    AutoStream::new(stream, choice).write_all(format!("{line}\n").as_bytes())
}
