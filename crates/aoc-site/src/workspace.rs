//! The workspace, and its days as xtask reports them.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use aoc_core::Part;
use aoc_core::harness::day_ref::DayCrate;
use aoc_core::harness::puzzle::PuzzleId;
use aoc_core::harness::report::{Exit, Report};
use aoc_core::harness::secret::command_without_token;
use serde::de::DeserializeOwned;

use crate::failure::{Failure, Result, cannot};

pub fn root() -> Result<PathBuf> {
    from_xtask("AOC_WORKSPACE")
}

pub fn days() -> Result<Vec<DayCrate>> {
    match xtask(&["list", "--json"])? {
        (days, exit) if exit == Exit::Fine || !days.is_empty() => Ok(days),
        (_, exit) => Err(Failure::new(exit, "cannot list the days of the workspace")),
    }
}

/// Runs one part on the user's input.
pub fn solve(id: PuzzleId, part: Part) -> Result<Report> {
    let args = ["run", &id.to_string(), "--json", "--part", &part.to_string()];
    let (reports, exit) = xtask::<Report>(&args)?;
    reports.into_iter().find(|report| report.part == part).ok_or_else(|| {
        Failure::new(exit.max(Exit::Failed), format!("not sent: {id} could not be run"))
    })
}

/// Runs one part on the examples that record its answer, and describes each failure.
pub fn failing_examples(id: PuzzleId, part: Part) -> Result<Vec<String>> {
    let args = ["check", &id.to_string(), "--examples", "--json", "--part", &part.to_string()];
    let (reports, exit) = xtask::<Report>(&args)?;
    let describe = |report: &Report| match (&report.error, &report.answer, &report.expected) {
        (Some(error), ..) => format!("{}: {error}", report.input),
        (_, Some(answer), Some(expected)) => {
            format!("{} gives {answer}, not {expected}", report.input)
        }
        _ => format!("{} gives no answer", report.input),
    };
    let mut failures: Vec<_> =
        reports.iter().filter(|report| report.exit() != Exit::Fine).map(describe).collect();
    if failures.is_empty() && exit != Exit::Fine {
        failures.push("they could not be run".to_owned());
    }
    Ok(failures)
}

/// A command that gets neither the token nor the user's replies to a prompt.
pub fn command(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = command_without_token(program);
    command.stdin(Stdio::null());
    command
}

fn xtask<T: DeserializeOwned>(args: &[&str]) -> Result<(Vec<T>, Exit)> {
    let program = from_xtask("AOC_XTASK")?;
    let output = command(&program).args(args).stderr(Stdio::inherit()).output();
    let output = output.map_err(cannot("run", &program))?;
    let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let lines = lines.collect::<Result<_, _>>().map_err(cannot("read the output of", &program))?;
    Ok((lines, output.status.into()))
}

fn from_xtask(name: &str) -> Result<PathBuf> {
    std::env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from).ok_or_else(|| {
        Failure::usage(format!("{name} is not set; run this command through `cargo xtask`"))
    })
}
