//! Why a command stopped, and the exit code that says so.

use std::fmt::Display;
use std::path::Path;
use std::process::{ExitCode, ExitStatus};

pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    pub exit: Exit,
    message: String,
}

impl Failure {
    pub fn new(exit: Exit, message: impl Display) -> Self {
        Self { exit, message: message.to_string() }
    }

    pub fn failed(message: impl Display) -> Self {
        Self::new(Exit::Failed, message)
    }

    pub fn usage(message: impl Display) -> Self {
        Self::new(Exit::Usage, message)
    }

    pub fn bad_input(message: impl Display) -> Self {
        Self::new(Exit::BadInput, message)
    }
}

/// For `map_err`: "cannot write inputs/2020/22/input.txt: permission denied".
pub fn cannot<E: Display>(verb: &str, path: &Path) -> impl Fn(E) -> Failure {
    move |error| Failure::failed(format!("cannot {verb} {}: {error}", shown(path)))
}

/// A path for a message: relative to the current folder, where that is possible.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).display().to_string()
}

/// The exit codes, ordered so that the greatest of a run is the one to return.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Fine = 0,
    Failed = 1,
    Usage = 2,
    BadInput = 3,
}

/// An unknown exit code, or an end by a signal, counts as a failure.
impl From<ExitStatus> for Exit {
    fn from(status: ExitStatus) -> Self {
        match status.code() {
            Some(0) => Self::Fine,
            Some(2) => Self::Usage,
            Some(3) => Self::BadInput,
            _ => Self::Failed,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
