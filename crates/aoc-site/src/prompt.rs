//! Questions to the user.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use aoc_core::harness::terminal::console;
use aoc_workspace::{Failure, Result};

const MAX_LINE: u64 = 8192;

/// The trimmed reply, or `None` at the end of standard input.
pub fn ask(question: &str) -> Result<Option<String>> {
    let _ = write!(io::stderr(), "{question} ");
    let reply = trimmed_line()?;
    if reply.is_none() || !io::stdin().is_terminal() {
        console::say("");
    }
    Ok(reply)
}

/// Like [`ask`], without echo.
pub fn ask_secret(question: &str) -> Result<Option<String>> {
    if !io::stdin().is_terminal() {
        return trimmed_line();
    }
    match rpassword::prompt_password(format!("{question} ")) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(None),
        reply => reply.map(Some).map_err(unreadable),
    }
}

/// Several lines. An empty line does not end them, as a text that is pasted may hold one.
pub fn ask_text() -> Result<String> {
    console::say("Type or paste the text, and then a line with only a dot:");
    let mut text = String::new();
    while let Some(line) = line()?.filter(|line| line.trim() != ".") {
        text += &format!("{}\n", line.trim_end_matches(['\r', '\n']));
    }
    Ok(text)
}

fn trimmed_line() -> Result<Option<String>> {
    Ok(line()?.map(|line| line.trim_start_matches('\u{feff}').trim().to_owned()))
}

fn line() -> Result<Option<String>> {
    let mut line = String::new();
    match io::stdin().lock().take(MAX_LINE).read_line(&mut line).map_err(unreadable)? as u64 {
        0 => Ok(None),
        MAX_LINE => Err(Failure::failed("the line on standard input is too long")),
        _ => Ok(Some(line)),
    }
}

fn unreadable(error: io::Error) -> Failure {
    Failure::failed(format!("cannot read standard input: {error}"))
}
