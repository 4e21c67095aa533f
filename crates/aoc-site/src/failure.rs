//! Why a command stopped, and the exit code that says so.

use std::fmt::{self, Display};
use std::path::Path;

use aoc_core::harness::console::shown;
use aoc_core::harness::puzzle::CalendarError;
use aoc_core::harness::record::RecordError;
use aoc_core::harness::report::Exit;

pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

#[derive(Debug)]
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

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl From<CalendarError> for Failure {
    fn from(error: CalendarError) -> Self {
        Self::usage(error)
    }
}

impl From<RecordError> for Failure {
    fn from(error: RecordError) -> Self {
        Self::bad_input(error)
    }
}

/// For `map_err`: "cannot write inputs/2020/22/input.txt: permission denied".
pub fn cannot<E: Display>(verb: &str, path: &Path) -> impl Fn(E) -> Failure {
    move |error| Failure::failed(format!("cannot {verb} {}: {error}", shown(path)))
}
