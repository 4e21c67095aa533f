//! Puzzle input: the user's own file, and text that they paste.

use std::env;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use aoc_core::harness::cases::{Folder, PuzzleId};
use aoc_core::harness::disk;
use aoc_core::text::{self, TextError};

use crate::refusal::Refusal;

/// xtask sets this to the root of the workspace.
pub const WORKSPACE_VARIABLE: &str = "AOC_WORKSPACE";

/// The workspace that xtask names. Without one, the nearest `inputs/` upward is read.
#[derive(Clone, Debug)]
pub struct Inputs(Option<PathBuf>);

impl Inputs {
    pub fn find() -> Self {
        Self(env::var_os(WORKSPACE_VARIABLE).filter(|root| !root.is_empty()).map(PathBuf::from))
    }

    /// Reads the user's own input anew, so that a file saved a moment ago is found.
    pub fn parse_own<T, E: Display>(
        &self,
        puzzle: PuzzleId,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, Refusal> {
        let named = self.0.as_deref().map(|root| Folder::of(puzzle, root));
        let folder = named.or_else(|| Folder::nearby(puzzle)).ok_or_else(|| {
            Refusal::unplayable(
                "there is no `inputs` folder here or above: start the server in your checkout, \
                 or paste your input",
            )
        })?;
        let name = Folder::of(puzzle, Path::new("")).input_path();
        let refuse = |why: &dyn Display| Refusal::unplayable(format!("{}: {why}", name.display()));
        let fetch = format!("`cargo xtask fetch {puzzle}`");
        if !disk::exists(&folder.input_path()).map_err(Refusal::unplayable)? {
            return Err(refuse(&format_args!(
                "there is no such file yet; run {fetch}, or paste your input"
            )));
        }
        // `fetch` never overwrites a file, not even an empty one.
        let replace = format!("delete it and run {fetch}, or paste your input");
        // A whole file is refused too, if it does not suit the rules that the user has chosen.
        let advise =
            |why: &dyn Display| refuse(&format_args!("{why}\nIf the file is damaged, {replace}"));
        let text = folder.input().text().map_err(|error| match error {
            TextError::Empty => refuse(&format_args!("{error}; {replace}")),
            // The file may well be whole.
            TextError::Io(_) | TextError::Encrypted => refuse(&error),
            _ => advise(&error),
        })?;
        parse(&text).map_err(|error| advise(&error))
    }
}

/// Treats pasted text as a day treats a file, so that both get the same messages.
pub fn parse_pasted<T, E: Display>(
    pasted: &str,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, Refusal> {
    let text = text::decode(pasted.as_bytes()).map_err(|error| match error {
        TextError::Empty => Refusal::unplayable(format_args!("{error}; paste a game into the box")),
        _ => Refusal::unplayable(error),
    })?;
    parse(&text).map_err(Refusal::unplayable)
}
