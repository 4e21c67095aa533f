//! How cargo is started, and what it says of the workspace.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use aoc_core::harness::{Failure, Result};
use serde::Deserialize;

use crate::secret::without_token;

#[derive(Deserialize)]
pub struct Metadata {
    pub workspace_root: PathBuf,
    pub target_directory: PathBuf,
    /// Where libraries are built. cargo has it since 1.91.
    pub build_directory: Option<PathBuf>,
    pub packages: Vec<Package>,
    pub metadata: serde_json::Value,
}

#[derive(Clone, Deserialize)]
pub struct Package {
    pub name: String,
    pub manifest_path: PathBuf,
    pub metadata: serde_json::Value,
    pub targets: Vec<Target>,
    pub dependencies: Vec<serde_json::Value>,
    features: serde_json::Value,
}

impl Package {
    /// Whether two packages have the same dependencies, with the same features.
    pub fn has_dependencies_of(&self, other: &Self) -> bool {
        self.dependencies == other.dependencies && self.features == other.features
    }
}

#[derive(Clone, Deserialize)]
pub struct Target {
    pub name: String,
    pub kind: Vec<String>,
    pub src_path: PathBuf,
}

/// The workspace around the current folder. It needs no network and no lock file.
pub fn metadata() -> Result<Metadata> {
    let mut command = cargo();
    command.args(["metadata", "--no-deps", "--format-version", "1"]);
    let output =
        command.stdin(Stdio::null()).stderr(Stdio::inherit()).output().map_err(cannot_run)?;
    serde_json::from_str(&String::from_utf8_lossy(&output.stdout)).map_err(|_| {
        let help = "see \"A broken manifest\" in the tools' docs/adding-a-day.md";
        Failure::failed(format!("cargo cannot read the workspace; {help}"))
    })
}

/// Completes the `Cargo.lock` of the workspace in this folder, and moves no version that is in it.
/// Where cargo cannot, it has said why, and `failure` is returned.
pub fn lock_dependencies(folder: &Path, failure: &str) -> Result {
    let mut command = cargo();
    command.args(["update", "--workspace", "--quiet"]).current_dir(folder).stdin(Stdio::null());
    let status = command.status().map_err(cannot_run)?;
    if status.success() { Ok(()) } else { Err(Failure::failed(failure)) }
}

/// Whether code or a manifest has this crate's name as a word of its own.
pub fn mentions(text: &str, name: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-');
    let in_code = name.replace('-', "_");
    words.any(|word| word == name || word == in_code)
}

/// A command without the variables that `cargo run` set for xtask itself. Some build scripts
/// watch those, and would rebuild each time the user went between xtask and cargo.
pub fn clean_command(program: &Path) -> Command {
    let mut command = Command::new(program);
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(&name);
        }
    }
    command
}

/// The cargo that started xtask.
pub fn cargo() -> Command {
    let program = std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    without_token(clean_command(program.as_ref()))
}

pub(crate) fn cannot_run(error: std::io::Error) -> Failure {
    Failure::failed(format!("cannot run cargo: {error}"))
}
