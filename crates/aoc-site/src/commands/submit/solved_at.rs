//! `--solved-at`: whether an answer that the solver gave earlier is still the one that it gives.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use aoc_core::Part;
use aoc_workspace::{Failure, Result, Runner, files, seconds};

use super::answer;
use crate::day::Day;

/// Reads the flag. No file is saved after a time in the future, so that would turn the check off.
pub fn parse(text: &str) -> Result<SystemTime, &'static str> {
    // A script may have rounded up.
    let latest = SystemTime::now() + Duration::from_secs(1);
    let time = UNIX_EPOCH.checked_add(seconds(text)?).filter(|&time| time <= latest);
    time.ok_or("that lies in the future; expected seconds since 1970")
}

/// The whole check, which comes before the question.
pub fn check(runner: &Runner, day: &Day, (part, given): (Part, &str), then: SystemTime) -> Result {
    if let Some(broken) = day.package.as_ref().filter(|own| runner.executable(own).is_none()) {
        return Err(Failure::failed(format!("not sent: {} did not build", broken.package)));
    }
    check_unsaved(runner, day, then)?;

    // Here a file's time does not say whether the answer has changed, so the solver is asked. For
    // example, an older copy that is moved into place looks just like a `chmod`.
    let cases = [day.folder.input_path(), day.folder.record_path()];
    let mut paths = runner.built.sources.iter().chain(&cases);
    if runner.built.has_compiled || paths.any(|path| files::was_touched_since(path, then)) {
        let now = answer::compute(runner, day, part)?;
        if now != given {
            return Err(Failure::failed(format!(
                "not sent: the solver now gives {now}, not {given}"
            )));
        }
    }
    Ok(())
}

/// The quick half of the check, which is repeated just before the answer leaves.
pub fn check_unsaved(runner: &Runner, day: &Day, then: SystemTime) -> Result {
    // The manifest is left out, as reading the puzzle's page may fill in its title.
    let source = runner.built.sources.iter().filter(|path| !path.ends_with("Cargo.toml"));
    if source.chain([&day.folder.input_path()]).any(|path| files::was_written_since(path, then)) {
        return Err(Failure::failed("not sent: a file was saved after that answer was computed"));
    }
    Ok(())
}
