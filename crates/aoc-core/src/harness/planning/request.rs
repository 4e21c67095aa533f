//! What a command asks for.

use std::path::PathBuf;

use crate::Part;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// `run` and a day's own binary.
    Run,
    /// `watch`. Unless it is told otherwise, it takes the examples and then the input.
    Watch,
    Bench,
    /// `check`, which takes every recorded answer.
    Check,
    /// `cargo test`, which takes every recorded answer too.
    Test,
    /// `accept`, `readme` and `submit`. They take the user's own input, and never the sample.
    Answer,
    /// The examples that `submit` tries before it sends an answer.
    Rehearse,
}

/// With no `files`, `names` or `examples`, the purpose decides which cases are meant.
#[derive(Clone, Debug)]
pub struct Request {
    pub purpose: Purpose,
    /// The user asked for this one day. A missing or locked input is then an error, and not a skip.
    pub is_alone: bool,
    /// `--input`
    pub files: Vec<PathBuf>,
    /// `--case`
    pub names: Vec<String>,
    /// `--example`
    pub examples: bool,
    pub part: Option<Part>,
    /// `--set`
    pub settings: Vec<(String, String)>,
    /// For part 1 and part 2, the answer that took long on the input in an earlier round of `watch`.
    pub slow_answers: [Option<String>; 2],
}

impl Request {
    /// A request with no flags, for a day that is one of several.
    pub fn new(purpose: Purpose) -> Self {
        Self {
            purpose,
            is_alone: false,
            files: Vec::new(),
            names: Vec::new(),
            examples: false,
            part: None,
            settings: Vec::new(),
            slow_answers: [None, None],
        }
    }

    /// Whether a flag says which cases to take.
    pub fn names_cases(&self) -> bool {
        self.examples || !self.files.is_empty() || !self.names.is_empty()
    }
}
