//! Why a solver that may be right fails on an example.

use std::path::Path;

use super::job::Job;
use super::report::{Cause, Report, Status};
use crate::harness::cases::{Kind, split_name};
use crate::harness::disk;

pub fn likely_cause(job: &Job, report: &Report) -> Option<String> {
    let is_wrong = report.status == Status::Solved && report.correct == Some(false);
    let broke = matches!(report.cause, Some(Cause::Solver | Cause::Panic | Cause::Timeout));
    // A variant is there to be compared with the first, which has the same constants.
    if job.kind != Kind::Example || report.variant.is_some() || !(is_wrong || broke) {
        return None;
    }
    let record = split_name(&job.name).0.with_extension("toml");
    let advice = format!("make them settings, and give the example's in {}", record.display());
    if job.source.as_ref().is_some_and(|folder| asks_for_test(&folder.join("src"))) {
        Some(String::from(
            "this day asks for `cfg!(test)`, which is false here. If that picks the example's \
             constants, ask `aoc_core::is_example()` instead",
        ))
    } else {
        let has_none = job.settings().is_empty() && !report.guessed;
        has_none.then(|| format!("if the example has other constants than your input, {advice}"))
    }
}

fn asks_for_test(path: &Path) -> bool {
    if path.is_dir() && !path.is_symlink() {
        return disk::entries(path).is_ok_and(|paths| paths.iter().any(|path| asks_for_test(path)));
    }
    let code =
        path.extension().filter(|&end| end == "rs").and_then(|_| disk::read_text(path).ok()?);
    // `#[cfg(test)]` alone is how every module of tests begins.
    code.is_some_and(|code| code.contains("cfg!(test)") || code.contains("(not(test))"))
}
