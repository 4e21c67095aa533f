//! `--solved-at`: whether an answer that the solver gave earlier is still the one that it gives.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use aoc_core::Part;
use aoc_workspace::{Failure, Result, Runner, files, seconds};

use super::answer;
use crate::day::Day;

pub const OUTDATED: &str = "not sent: a file was saved after that answer was computed";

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
    // An older copy that is moved into place looks just like a `chmod`. The solver tells them apart.
    let is_in_doubt = paths(runner, day).any(|path| is_since(touched(&path), then));
    if is_in_doubt && answer::compute(runner, day, part)? != given {
        return Err(Failure::failed(OUTDATED));
    }
    Ok(())
}

/// The quick half, which is repeated at the last moment.
pub fn check_unsaved(runner: &Runner, day: &Day, then: SystemTime) -> Result {
    let is_saved = paths(runner, day).any(|path| is_since(files::modified(&path), then));
    if is_saved { Err(Failure::failed(OUTDATED)) } else { Ok(()) }
}

/// The input and the source. The manifest is left out, as reading the page may fill in its title.
fn paths(runner: &Runner, day: &Day) -> impl Iterator<Item = PathBuf> {
    let source = runner.sources().iter().filter(|path| !path.ends_with("Cargo.toml"));
    source.cloned().chain([day.folder.input_path()])
}

/// A file's time in the future comes from another machine's clock, and says nothing.
fn is_since(time: SystemTime, then: SystemTime) -> bool {
    (then..=SystemTime::now()).contains(&time)
}

/// When a file was last written, moved or given other permissions.
#[cfg(unix)]
fn touched(path: &Path) -> SystemTime {
    use std::os::unix::fs::MetadataExt;
    let since_1970 =
        path.metadata().map(|file| Duration::new(file.ctime() as u64, file.ctime_nsec() as u32));
    UNIX_EPOCH + since_1970.unwrap_or_default()
}

/// When a file was copied into place. Windows keeps no time of a move.
#[cfg(not(unix))]
fn touched(path: &Path) -> SystemTime {
    path.metadata().and_then(|file| file.created()).unwrap_or(UNIX_EPOCH)
}
