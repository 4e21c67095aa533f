//! Puzzle input: the user's own file, and text that they paste.

use std::env;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use aoc_core::harness::case::Folder;
use aoc_core::harness::puzzle::PuzzleId;
use aoc_core::text;

use crate::refusal::Refusal;

/// xtask sets this to the root of the workspace.
pub const WORKSPACE_VARIABLE: &str = "AOC_WORKSPACE";

/// The checkout whose `inputs/` hold the user's own files, if there is one.
#[derive(Clone, Debug)]
pub struct Inputs(Option<PathBuf>);

impl Inputs {
    /// The workspace that xtask names, else the nearest folder upward that has `inputs/`.
    pub fn find() -> Self {
        let upward = || {
            let here = env::current_dir().ok()?;
            here.ancestors().find(|folder| folder.join("inputs").is_dir()).map(Path::to_owned)
        };
        let named = env::var_os(WORKSPACE_VARIABLE).filter(|root| !root.is_empty());
        Self(named.map(PathBuf::from).or_else(upward))
    }

    /// Reads the user's own input anew, so that a file saved a moment ago is found.
    pub fn parse_own<T, E: Display>(
        &self,
        puzzle: PuzzleId,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, Refusal> {
        let root = self.0.as_deref().ok_or_else(|| {
            Refusal::unplayable(
                "there is no `inputs` folder here or above: start the server in your checkout, \
                 or paste your input",
            )
        })?;
        let name = Folder(puzzle.folder(Path::new(""))).input_path();
        let refuse = |why: &dyn Display| Refusal::unplayable(format!("{}: {why}", name.display()));
        let folder = Folder(puzzle.folder(root));
        if !folder.has_input() {
            let fetch = format!("`cargo xtask fetch {puzzle}`");
            return Err(refuse(&format_args!(
                "there is no such file yet; run {fetch}, or paste your input"
            )));
        }
        let text = folder.input().text().map_err(|error| refuse(&error))?;
        parse(&text).map_err(|error| refuse(&error))
    }
}

/// Treats pasted text as a day treats a file, so that both get the same messages.
pub fn parse_pasted<T, E: Display>(
    pasted: &str,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, Refusal> {
    let text = text::decode(pasted.as_bytes()).map_err(Refusal::unplayable)?;
    parse(&text).map_err(Refusal::unplayable)
}
