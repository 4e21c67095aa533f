//! How xtask and a day's process talk.
//!
//! xtask writes a job to a file, as a line of JSON, and starts the day with [`WORKER_FLAG`] and that
//! file's name. The day appends a line for each event, so nothing that its solver prints can garble
//! one. It then writes [`BELL`] to standard error, which wakes xtask and marks the event's place
//! among what was printed.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use super::planning::Job;
use super::running::{Event, Solver};
use super::{Exit, Failure, Result, cannot, json};

pub const WORKER_FLAG: &str = "--xtask-worker";
/// Makes the day print its list of settings.
pub const SETTINGS_FLAG: &str = "--xtask-settings";

/// No UTF-8 text holds this byte.
pub const BELL: u8 = 0xFF;

/// Standard error without its lock, which a solver may hold for as long as it likes.
pub fn unlocked_stderr() -> io::Result<File> {
    #[cfg(unix)]
    let copy = std::os::fd::AsFd::as_fd(&io::stderr()).try_clone_to_owned();
    #[cfg(windows)]
    let copy = std::os::windows::io::AsHandle::as_handle(&io::stderr()).try_clone_to_owned();
    #[cfg(not(any(unix, windows)))]
    let copy = io::Result::<File>::Err(io::ErrorKind::Unsupported.into());
    copy.map(File::from)
}

/// The day's side.
pub(super) fn serve(solver: Solver, path: &Path) -> Result<Exit> {
    let open = || -> io::Result<(Job, File)> {
        let file = File::options().read(true).append(true).open(path)?;
        // Both processes have the file open now. Removing it at once leaves nothing behind, however
        // they end.
        fs::remove_file(path)?;
        let mut line = String::new();
        BufReader::new(&file).read_line(&mut line)?;
        Ok((json::parse(&line).map_err(io::Error::other)?, file))
    };
    let (job, file) = open().map_err(cannot("read the job in", path))?;
    let file = Mutex::new(file);
    let stderr = unlocked_stderr().map_err(Failure::failed)?;
    solver.execute(&job, &|event| {
        let send = || -> io::Result<()> {
            let line = json::to_line(&event) + "\n";
            // A solver may hold on to the lock of standard output while it works.
            if !matches!(event, Event::Working { .. }) {
                let _ = io::stdout().flush();
            }
            file.lock().unwrap_or_else(PoisonError::into_inner).write_all(line.as_bytes())?;
            (&stderr).write_all(&[BELL])
        };
        if send().is_err() {
            std::process::exit(Exit::Failed as i32);
        }
    });
    Ok(Exit::Fine)
}
