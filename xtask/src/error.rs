//! What stops a command, and the exit code that goes with it.

use std::io;
use std::path::Path;

use aoc_core::harness::console::shown;
use aoc_core::harness::puzzle::CalendarError;
use aoc_core::harness::record::RecordError;
use aoc_core::harness::report::Exit;

pub type Result<T = Exit> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Calendar(#[from] CalendarError),
    #[error("{0}")]
    NoInput(String),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("{path}: {source}")]
    File { path: String, source: io::Error },
    #[error("{0}")]
    Failed(String),
}

impl Error {
    /// For `map_err`: names the file that an I/O error is about.
    pub fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::File { path: shown(path), source }
    }

    pub fn exit(&self) -> Exit {
        match self {
            Self::Usage(_) | Self::Calendar(_) => Exit::Usage,
            Self::NoInput(_) => Exit::BadInput,
            Self::Record(_) | Self::File { .. } | Self::Failed(_) => Exit::Failed,
        }
    }
}
