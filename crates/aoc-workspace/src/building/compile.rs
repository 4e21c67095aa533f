//! Runs one `cargo build`, and passes on what is worth reading of its output.

use std::fs;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use aoc_core::harness::Result;
use aoc_core::harness::terminal::console;
use serde::Deserialize;

use crate::cargo::{Target, cannot_run};
use crate::storing::files;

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
    pub package_id: String,
    pub manifest_path: PathBuf,
    pub target: Target,
    pub filenames: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
    pub fresh: bool,
    /// For an executable, the files on this disk that went into it.
    #[serde(skip)]
    pub sources: Vec<PathBuf>,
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
/// `notice` is said before the first thing that is compiled.
pub fn compile(
    mut build: Command,
    root: &Path,
    shown: Diagnostics,
    notice: Option<String>,
) -> Result<Vec<Artifact>> {
    // Under a setting of the user's, cargo's lists of sources would start at an unknown folder.
    build.env("CARGO_BUILD_DEP_INFO_BASEDIR", root);
    let mut artifacts = follow(build, shown, notice).map_err(cannot_run)?;
    for Artifact { executable, sources, .. } in &mut artifacts {
        let list =
            executable.as_ref().and_then(|own| fs::read_to_string(own.with_extension("d")).ok());
        for path in prerequisites(&list.unwrap_or_default()).iter().map(|name| root.join(name)) {
            // A build script may name a folder.
            sources.extend(if path.is_dir() { files::under(&path) } else { vec![path] });
        }
    }
    Ok(artifacts)
}

/// The names after the colon of a makefile's first rule.
fn prerequisites(makefile: &str) -> Vec<String> {
    let (_, names) =
        makefile.lines().next().and_then(|rule| rule.split_once(": ")).unwrap_or_default();
    let names = names.replace("\\ ", "\0");
    names.split_terminator(' ').map(|name| name.replace('\0', " ")).collect()
}

fn follow(
    mut build: Command,
    shown: Diagnostics,
    mut notice: Option<String>,
) -> io::Result<Vec<Artifact>> {
    // cargo writes to a pipe here, so it must be told what the terminal takes.
    let terminal = io::stderr().is_terminal();
    if terminal {
        build.args(["--config=term.progress.when='always'", "--config=term.progress.width=60"]);
    }
    build.args(match console::has_colour(terminal) {
        true => ["--color=always", "--message-format=json-diagnostic-rendered-ansi"],
        false => ["--color=never", "--message-format=json"],
    });
    let (reader, writer) = io::pipe()?;
    let mut cargo =
        build.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // It holds the pipe open.
    drop(build);

    let show = |text: &str| {
        if shown != Diagnostics::None && !text.is_empty() {
            console::forward(text.as_bytes());
        }
    };
    let (mut artifacts, mut warnings) = (Vec::new(), Vec::new());
    let mut reader = BufReader::new(reader);
    while let Some(line) = next_line(&mut reader)? {
        let (words, json) = line.split_at(line.find("{\"reason\":").unwrap_or(line.len()));
        for piece in words.split_inclusive('\r') {
            let plain = console::unpainted(piece);
            if let Some(notice) = notice.take_if(|_| plain.contains("Compiling")) {
                console::say(notice);
            }
            // Without colour, cargo would never erase its progress bar.
            if terminal && piece.ends_with('\r') {
                console::status(plain.trim_end());
            } else if !plain.trim_start().starts_with("Finished `") {
                show(&piece.replace(ERASE_BAR, ""));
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
    console::clear_status();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_keep_their_spaces_and_drive_letters() {
        let names = prerequisites("C:\\t\\a.d: C:\\my\\ code\\lib.rs src/b.rs\n\nsrc/b.rs:\n");
        assert_eq!(names, ["C:\\my code\\lib.rs", "src/b.rs"]);
    }
}
