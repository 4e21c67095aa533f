//! Builds the new days, and finds the reason for each that fails.

use std::collections::HashMap;

use aoc_workspace::{Diagnostics, Profile, Result, Workspace, cannot};

/// The compiler's first error, by the day's name.
pub fn failures(workspace: &Workspace, days: &[&str]) -> Result<HashMap<String, String>> {
    let built = workspace.build(days, Profile::Release, Diagnostics::New)?.executables;
    // That build showed its errors in full. A build of one day gives its own, each in a line.
    let reason = |day: &str| {
        let mut command = workspace.build_command(&[day], Profile::Release);
        command.args(["--message-format=short", "--color=never"]);
        let output = command.output().map_err(cannot("build in", &workspace.root))?;
        let log = String::from_utf8_lossy(&output.stderr);
        let error = log.lines().find(|line| line.starts_with("error") || line.contains(": error"));
        Ok((day.into(), error.unwrap_or("see above").into()))
    };
    days.iter().copied().filter(|&day| !built.contains_key(day)).map(reason).collect()
}
