//! Builds the new days, and finds the reason for each that fails.

use std::collections::HashMap;

use aoc_workspace::{Profile, Result, Workspace, cannot, cargo};

/// The compiler's first error, by the day's name.
pub fn failures(workspace: &Workspace, days: &[&str]) -> Result<HashMap<String, String>> {
    let built = workspace.build(days, Profile::Release)?.executables;
    // That build showed its errors in full. A build of one day gives its own, each in a line.
    let reason = |day: &str| {
        let mut command = cargo::cargo();
        command.args(["build", "--release", "--message-format=short", "--color=never"]);
        command.args(workspace.build_args(&[day], Profile::Release));
        let output = command.output().map_err(cannot("build in", &workspace.root))?;
        let log = String::from_utf8_lossy(&output.stderr);
        let error = log.lines().find(|line| line.starts_with("error") || line.contains(": error"));
        Ok((day.into(), error.unwrap_or("see above").into()))
    };
    days.iter().copied().filter(|&day| !built.contains_key(day)).map(reason).collect()
}
