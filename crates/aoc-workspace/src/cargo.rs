//! Everything that the tools ask of cargo.

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use aoc_core::HashMap;
use aoc_core::harness::{Failure, Result};
use serde::Deserialize;

use crate::secret::without_token;

#[derive(Deserialize)]
pub struct Metadata {
    pub workspace_root: PathBuf,
    pub packages: Vec<Package>,
}

#[derive(Deserialize)]
pub struct Package {
    pub name: String,
    pub manifest_path: PathBuf,
    pub metadata: serde_json::Value,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Debug,
    Release,
}

/// The workspace around the current folder. It needs no network and no lock file.
pub fn metadata() -> Result<Metadata> {
    let output = run(cargo().args(["metadata", "--no-deps", "--format-version", "1"]))?;
    serde_json::from_slice(&output.stdout).map_err(|_| {
        let help = "see \"A broken manifest\" in docs/adding-a-day.md";
        Failure::failed(format!("cargo cannot read the workspace; {help}"))
    })
}

/// Builds these packages in one go, as many as will build, and returns their executables by
/// manifest. They come from cargo's own messages, so one left by an earlier build is never used.
pub fn build(packages: &[&str], profile: Profile) -> Result<HashMap<PathBuf, PathBuf>> {
    #[derive(Deserialize)]
    struct Artifact {
        manifest_path: PathBuf,
        executable: PathBuf,
        target: Target,
    }
    #[derive(Deserialize)]
    struct Target {
        name: String,
    }

    let mut executables = HashMap::default();
    if packages.is_empty() {
        return Ok(executables);
    }
    let mut command = cargo();
    command.args(["build", "--keep-going", "--message-format=json-render-diagnostics"]);
    command.args((profile == Profile::Release).then_some("--release"));
    command.args(packages.iter().flat_map(|package| ["--package", package]));
    for line in run(&mut command)?.stdout.split(|&byte| byte == b'\n') {
        // Among several binaries of a package, the one of its own name is meant.
        if let Ok(artifact) = serde_json::from_slice::<Artifact>(line)
            && packages.contains(&artifact.target.name.as_str())
        {
            executables.insert(artifact.manifest_path, artifact.executable);
        }
    }
    Ok(executables)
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

fn cargo() -> Command {
    let program = std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    without_token(clean_command(program.as_ref()))
}

fn run(command: &mut Command) -> Result<Output> {
    let output = command.stdin(Stdio::null()).stderr(Stdio::inherit()).output();
    output.map_err(|error| Failure::failed(format!("cannot run cargo: {error}")))
}
