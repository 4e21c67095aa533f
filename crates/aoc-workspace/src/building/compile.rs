//! Runs one `cargo build`, and passes on what is worth reading of its output.

use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use aoc_core::harness::terminal::console;
use serde::Deserialize;

use crate::cargo::Target;

const ERASE_BAR: &str = "\x1b[K";

/// Which of the compiler's messages are shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Diagnostics {
    All,
    /// Errors, and the warnings of what is compiled now. cargo would repeat the others too.
    New,
    None,
}

/// What cargo built, or found `fresh`, of one target.
#[derive(Deserialize)]
pub struct Artifact {
    pub manifest_path: PathBuf,
    pub target: Target,
    pub filenames: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
    pub fresh: bool,
}

#[derive(Deserialize)]
struct Remark {
    target: Target,
    message: Message,
}

#[derive(Deserialize)]
struct Message {
    level: String,
    rendered: String,
}

/// Builds as much as will build. Returns what was made of the packages that are on this disk.
pub fn compile(mut build: Command, shown: Diagnostics) -> io::Result<Vec<Artifact>> {
    // cargo writes to a pipe here, so it must be told what the terminal takes.
    let terminal = io::stderr().is_terminal();
    if terminal {
        build.args(["--config=term.progress.when='always'", "--config=term.progress.width=80"]);
    }
    build.arg("--keep-going").args(match console::has_colour(terminal) {
        true => ["--color=always", "--message-format=json-diagnostic-rendered-ansi"],
        false => ["--color=never", "--message-format=json"],
    });
    let (reader, writer) = io::pipe()?;
    let mut cargo =
        build.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // It holds the pipe open.
    drop(build);

    let show = |text: &str| {
        if shown != Diagnostics::None {
            let _ = io::stderr().write_all(text.as_bytes());
        }
    };
    let (mut artifacts, mut warnings) = (Vec::new(), Vec::new());
    let mut reader = BufReader::new(reader);
    while let Some(line) = next_line(&mut reader)? {
        let (words, json) = line.split_at(line.find("{\"reason\":").unwrap_or(line.len()));
        for piece in words.split_inclusive('\r') {
            if !console::unpainted(piece).trim_start().starts_with("Finished `") {
                show(piece);
            } else if piece.starts_with(ERASE_BAR) {
                show(ERASE_BAR);
            }
        }
        if json.starts_with("{\"reason\":\"compiler-message\"")
            && let Ok(remark) = serde_json::from_str::<Remark>(json)
        {
            match shown == Diagnostics::New && remark.message.level == "warning" {
                true => warnings.push(remark),
                false => show(&remark.message.rendered),
            }
        } else if json.contains("\"path+file:")
            && let Ok(artifact) = serde_json::from_str::<Artifact>(json)
        {
            let is_own = |remark: &mut Remark| remark.target.src_path == artifact.target.src_path;
            for remark in warnings.extract_if(.., is_own).filter(|_| !artifact.fresh) {
                show(&remark.message.rendered);
            }
            artifacts.push(artifact);
        }
    }
    cargo.wait()?;
    Ok(artifacts)
}

/// A line of the progress bar ends in a carriage return, and must be shown at once.
fn next_line(reader: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    while !line.ends_with(b"\n") && !line.ends_with(b"\r") {
        let mut waiting = reader.fill_buf()?;
        let length = waiting.read_until(b'\n', &mut line)?;
        reader.consume(length);
        if length == 0 {
            break;
        }
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}
