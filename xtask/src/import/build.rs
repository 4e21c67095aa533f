//! Builds the new days, and finds the reason for each that fails.

use std::collections::HashMap;
use std::process::Stdio;

use aoc_workspace::{Diagnostics, Profile, Result, Workspace, cannot};
use itertools::Itertools;

/// The compiler's first error, by the day's name.
pub fn failures(workspace: &Workspace, days: &[&str]) -> Result<HashMap<String, String>> {
    let built = workspace.build(days, Profile::Release, Diagnostics::New)?.executables;
    let failed = days.iter().copied().filter(|&day| !built.contains_key(day)).collect_vec();
    if failed.is_empty() {
        return Ok(HashMap::new());
    }
    // That build showed its errors in full. This one gives each in a line.
    let mut command = workspace.build_command(&failed, Profile::Release);
    command.args(["--message-format=short", "--color=never"]);
    let output =
        command.stdin(Stdio::null()).output().map_err(cannot("build in", &workspace.root))?;
    let log = String::from_utf8_lossy(&output.stderr);

    let errors =
        || log.lines().filter(|line| line.starts_with("error") || line.contains(": error"));
    let is_in = |day: &str, line: &str| {
        let folder = line.strip_prefix("crates").and_then(|rest| rest.split(['/', '\\']).nth(1));
        folder == Some(day)
    };
    // A day with no error of its own lacks a dependency.
    let shared = errors().find(|line| !days.iter().any(|day| is_in(day, line)));
    let reason = |day| errors().find(|line| is_in(day, line)).or(shared).unwrap_or("see above");
    Ok(failed.into_iter().map(|day| (day.into(), reason(day).into())).collect())
}
