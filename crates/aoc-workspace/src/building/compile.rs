//! Runs one `cargo build`, and passes on what is worth reading of its output.

use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use aoc_core::harness::Result;
use aoc_core::harness::terminal::console;
use serde::Deserialize;

use crate::cargo::{Target, cannot_run};

const ERASE_BAR: &str = "\x1b[K";

/// Which of the compiler's messages are shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Diagnostics {
    All,
    /// Errors, and the warnings of crates that are compiled in this build. cargo also replays the
    /// warnings of fresh crates, which are left out.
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
}

impl Artifact {
    pub fn is_script(&self) -> bool {
        self.target.kind == ["custom-build"]
    }

    /// The folder of its package.
    pub fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(&self.manifest_path)
    }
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

/// Runs builds, and shows each message of the compiler only once among them.
pub struct Compiler {
    diagnostics: Diagnostics,
    /// A notice to print before the first crate is compiled.
    notice: Option<String>,
    said: Vec<String>,
}

impl Compiler {
    pub fn new(diagnostics: Diagnostics, notice: Option<String>) -> Self {
        Self { diagnostics, notice, said: Vec::new() }
    }

    /// Builds whatever compiles. Returns the artifacts of local packages, and not those from a
    /// registry or git.
    pub fn compile(&mut self, mut build: Command, root: &Path) -> Result<Vec<Artifact>> {
        // The paths in cargo's dep-info files must start at the root, whatever the user has set.
        // This is a flag because a variable would reach rustc, and change sccache's cache key.
        let basedir = toml_edit::Value::from(root.to_string_lossy().as_ref());
        build.arg(format!("--config=build.dep-info-basedir={basedir}"));
        // cargo writes to a pipe here, so it must be told what the terminal takes.
        let is_terminal = io::stderr().is_terminal();
        if is_terminal {
            build.args(["--config=term.progress.when='always'", "--config=term.progress.width=60"]);
        }
        if console::has_colour(is_terminal) {
            build.args(["--color=always", "--message-format=json-diagnostic-rendered-ansi"]);
        } else {
            build.args(["--color=never", "--message-format=json"]);
        }
        self.follow(build).map_err(cannot_run)
    }

    fn follow(&mut self, mut build: Command) -> io::Result<Vec<Artifact>> {
        let (reader, writer) = io::pipe()?;
        let mut cargo =
            build.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
        // `build` holds the writing end of the pipe. Until it is dropped, the reader never sees the
        // end.
        drop(build);

        let mut artifacts = Vec::new();
        // Warnings are held back until their crate's artifact says whether it was compiled or
        // fresh.
        let mut warnings = Vec::new();
        let mut reader = BufReader::new(reader);
        while let Some(line) = next_line(&mut reader)? {
            let (words, json) = line.split_at(line.find("{\"reason\":").unwrap_or(line.len()));
            words.split_inclusive('\r').for_each(|piece| self.show_cargos_words(piece));
            if json.starts_with("{\"reason\":\"compiler-message\"")
                && let Ok(remark) = serde_json::from_str::<Remark>(json)
            {
                if self.diagnostics == Diagnostics::New && remark.message.level == "warning" {
                    warnings.push(remark);
                } else {
                    self.show_once(remark.message.rendered);
                }
            } else if json.contains("\"path+file:")
                && let Ok(artifact) = serde_json::from_str::<Artifact>(json)
            {
                let is_own =
                    |remark: &mut Remark| remark.target.src_path == artifact.target.src_path;
                for remark in warnings.extract_if(.., is_own).filter(|_| !artifact.fresh) {
                    self.show_once(remark.message.rendered);
                }
                artifacts.push(artifact);
            }
        }
        console::clear_status();
        cargo.wait()?;
        Ok(artifacts)
    }

    fn show_cargos_words(&mut self, piece: &str) {
        let plain = console::unpainted(piece);
        if let Some(notice) = self.notice.take_if(|_| plain.contains("Compiling")) {
            console::say(notice);
        }
        // Without colour, cargo would never erase its progress bar.
        if piece.ends_with('\r') && io::stderr().is_terminal() {
            console::status(plain.trim_end());
        } else if !plain.trim_start().starts_with("Finished `") {
            self.show(&piece.replace(ERASE_BAR, ""));
        }
    }

    fn show_once(&mut self, message: String) {
        if !self.said.contains(&message) {
            self.show(&message);
            self.said.push(message);
        }
    }

    fn show(&self, text: &str) {
        if self.diagnostics != Diagnostics::None && !text.is_empty() {
            console::forward(text.as_bytes());
        }
    }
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
