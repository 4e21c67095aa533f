//! A day's folder of cases.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::case::{Case, Kind, is_there};
use super::puzzle::PuzzleId;
use super::record::{Record, RecordFile};
use crate::harness::{Result, disk};

/// One day's folder under `inputs/`.
#[derive(Clone, Debug)]
pub struct Folder(pub PathBuf);

impl Folder {
    /// Such as `inputs/2021/05`.
    pub fn of(id: PuzzleId, root: &Path) -> Self {
        Self(root.join("inputs").join(id.year.to_string()).join(format!("{:02}", id.day)))
    }

    /// Finds the day's folder without xtask, by looking in the current folder and its ancestors. If
    /// none has it, this gives the path that it would have in the nearest `inputs`.
    pub fn nearby(id: PuzzleId) -> Option<Self> {
        let here = std::env::current_dir().ok()?;
        let roots =
            || here.ancestors().filter(|root| root.join("inputs").symlink_metadata().is_ok());
        let root = roots().find(|root| Self::of(id, root).0.is_dir()).or_else(|| roots().next())?;
        Some(Self::of(id, root))
    }

    /// Where the user's own input goes.
    pub fn input_path(&self) -> PathBuf {
        self.0.join("input.txt")
    }

    /// Where the answers for the user's own input are recorded.
    pub fn record_path(&self) -> PathBuf {
        self.input_path().with_extension("toml")
    }

    /// The user's own input, whether or not it is there.
    pub fn input(&self) -> Case {
        Case::at(self.input_path(), Kind::Personal)
    }

    /// A dangling link counts, so that it is reported and no sample runs in its place.
    pub fn has_input(&self) -> bool {
        is_there(&self.input_path())
    }

    /// The user's input, else the sample, else the blank case.
    pub fn default_case(&self) -> Case {
        let mut input = self.input();
        if input.has_text() {
            return input;
        }
        let sample = Case::at(self.0.join("sample.txt"), Kind::Sample);
        (input.kind, input.record) = (Kind::Blank, Ok(Record::default()));
        if sample.has_text() { sample } else { input }
    }

    /// The examples that are filled in.
    pub fn examples(&self) -> Result<Vec<Case>> {
        let mut examples = self.cases()?;
        examples.retain(|case| case.kind == Kind::Example && !case.is_placeholder());
        Ok(examples)
    }

    /// Whether this is the text of one of the day's examples, by whatever path.
    pub fn has_example(&self, path: &Path) -> bool {
        let real = path.canonicalize().ok();
        let is_it = |own: &PathBuf| {
            Kind::of_file(own) == Some(Kind::Example) && own.canonicalize().ok() == real
        };
        real.is_some() && disk::entries(&self.0).is_ok_and(|all| all.iter().any(is_it))
    }

    /// Whether `example.toml` says that the puzzle has no example.
    pub fn has_no_example(&self) -> bool {
        RecordFile::load(&self.0.join("example.toml")).is_ok_and(|file| file.no_example)
    }

    /// Every case, with the examples first. A record whose text is missing is a case too, and
    /// fails, so that a misnamed file does not pass.
    pub fn cases(&self) -> Result<Vec<Case>> {
        let mut found = BTreeSet::new();
        for path in disk::entries(&self.0)? {
            let stem = path.file_stem().unwrap_or_default().to_owned();
            let Some(kind) = Kind::of_file(&path) else { continue };
            found.insert((kind, stem, path.with_extension("txt")));
        }
        Ok(found.into_iter().flat_map(|(kind, _, path)| Case::all_at(path, kind)).collect())
    }
}
