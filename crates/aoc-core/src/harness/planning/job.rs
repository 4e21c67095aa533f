//! One case, loaded and ready to run.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::skip::Reason;
use crate::Part;
use crate::harness::cases::{Kind, PuzzleId};
use crate::harness::json;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Solve,
    Bench,
    Trace { depth: Option<usize> },
}

/// What a part's answer is compared with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Expected {
    #[default]
    Nothing,
    /// Nothing, even if the case records an answer.
    Waived(Reason),
    Answer(String),
    /// An answer that was guessed from the puzzle's page.
    Guess(String),
    /// A guess for a part that has no star. It is skipped while the part is unsolved.
    EarlyGuess(String),
}

impl Expected {
    pub fn answer(&self) -> Option<&str> {
        match self {
            Self::Nothing | Self::Waived(_) => None,
            Self::Answer(answer) | Self::Guess(answer) | Self::EarlyGuess(answer) => Some(answer),
        }
    }

    pub fn is_guess(&self) -> bool {
        matches!(self, Self::Guess(_) | Self::EarlyGuess(_))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub id: PuzzleId,
    pub name: String,
    pub kind: Kind,
    pub is_example: bool,
    /// Whether the case is a `[[case]]`.
    pub is_table: bool,
    /// The text, or why the case cannot be run.
    pub text: Result<String, String>,
    pub parts: Vec<Part>,
    /// For part 1 and part 2.
    pub expected: [Expected; 2],
    /// The settings of the case's record.
    #[serde(with = "json::pairs")]
    pub recorded_settings: BTreeMap<String, String>,
    /// The settings of `--set`, which override those of the record.
    #[serde(with = "json::pairs")]
    pub overrides: BTreeMap<String, String>,
    /// The function to run, in each part that has one of this name.
    pub variant: Option<String>,
    /// Whether each part's other variants are to be run after this job.
    pub wants_variants: bool,
    pub mode: Mode,
    /// Whether `debug!` prints on a case that is no example.
    pub is_verbose: bool,
}

impl Job {
    pub fn expected(&self, part: Part) -> &Expected {
        &self.expected[part as usize]
    }

    /// The record's settings, overridden by those of `--set`.
    pub fn settings(&self) -> BTreeMap<String, String> {
        let mut settings = self.recorded_settings.clone();
        settings.extend(self.overrides.clone());
        settings
    }

    /// The jobs that follow this one for a part. `names` are the part's variants after the first,
    /// which only the day itself knows.
    pub fn variants(&self, part: Part, names: &[impl AsRef<str>]) -> Vec<Self> {
        if !self.wants_variants {
            return Vec::new();
        }
        let job = |name: &str| Self {
            parts: vec![part],
            variant: Some(name.into()),
            wants_variants: false,
            ..self.clone()
        };
        names.iter().map(|name| job(name.as_ref())).collect()
    }

    /// The error for a day that needs an input and has none.
    pub fn no_input(&self) -> String {
        let Self { name, id, .. } = self;
        format!("no input yet: save it as {name}, or run `cargo xtask fetch {id}`")
    }
}
