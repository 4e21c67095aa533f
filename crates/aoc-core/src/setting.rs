//! Named constants of a puzzle, which an example or the command line may change.

use std::error::Error;
use std::fmt::{self, Display};

use itertools::Itertools;

/// One setting of a day. List it in [`solution!`](crate::solution!), or in
/// [`Solution::SETTINGS`](crate::Solution::SETTINGS).
///
/// ```
/// use aoc_core::{Input, Setting};
///
/// const STEPS: Setting = Setting::new("steps", "64", "How far the walk goes");
///
/// assert_eq!(Input::new("").setting(STEPS), Ok(64));
/// assert_eq!(Input::new("").with("steps", 6).setting(STEPS), Ok(6));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    name: &'static str,
    default: &'static str,
    help: &'static str,
    changes_answers: bool,
}

impl Setting {
    /// A setting whose default is the value for the real input.
    #[inline]
    pub const fn new(name: &'static str, default: &'static str, help: &'static str) -> Self {
        Self { name, default, help, changes_answers: true }
    }

    /// Marks a setting that changes how the answer is found but never the answer, so that
    /// recorded answers still apply.
    #[must_use]
    #[inline]
    pub const fn tuning(mut self) -> Self {
        self.changes_answers = false;
        self
    }

    /// The name that `--set` and case files use.
    #[inline]
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The value when none is given.
    #[inline]
    pub const fn default(self) -> &'static str {
        self.default
    }

    /// The error for a value that makes no sense.
    pub fn refuse(self, value: impl Display, reason: impl Display) -> SettingError {
        SettingError::Invalid {
            name: self.name,
            value: value.to_string(),
            reason: reason.to_string(),
        }
    }

    pub(crate) const fn changes_answers(self) -> bool {
        self.changes_answers
    }
}

/// A setting that cannot be used. It ends a run with exit code 2.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SettingError {
    /// The day has no setting of this name.
    Unknown {
        /// The name given.
        name: String,
        /// The settings that the day has.
        known: &'static [Setting],
    },
    /// The value makes no sense, or is past a limit.
    Invalid {
        /// The setting.
        name: &'static str,
        /// The value given.
        value: String,
        /// What is wrong with it.
        reason: String,
    },
}

impl Display for SettingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown { name, known } => {
                write!(f, "unknown setting `{name}`\n{}", describe(known))
            }
            Self::Invalid { name, value, reason } => {
                write!(f, "cannot use {name}={value}: {reason}")
            }
        }
    }
}

impl Error for SettingError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(&BadSetting)
    }
}

/// The source of every [`SettingError`]. Wrappers such as `#[error(transparent)]` and anyhow hide
/// an error's own type, but pass on its source.
#[derive(Debug, thiserror::Error)]
#[error("a bad setting")]
pub(crate) struct BadSetting;

/// The list of settings that `--help` and errors show.
pub(crate) fn describe(settings: &[Setting]) -> String {
    let Some(width) = settings.iter().map(|s| s.name.len()).max() else {
        return "This day has no settings. A day lists them in `solution!` or `SETTINGS`.".into();
    };
    let rows = settings.iter().format_with("\n", |s, row| {
        row(&format_args!("  {:width$}  {} [default: {}]", s.name, s.help, s.default))
    });
    format!("Settings, for --set KEY=VALUE:\n{rows}")
}
