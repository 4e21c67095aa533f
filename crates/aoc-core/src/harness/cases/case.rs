//! One input, with what is recorded about it.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::record::Record;
use crate::Part;
use crate::harness::{Result, shown};
use crate::text::{self, TextError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Any case in a day's folder that is none of the others.
    Example,
    /// `sample.txt`: a full-size input that ships with the day.
    Sample,
    /// `input*.txt`: the user's own, which git ignores.
    Personal,
    /// Named on the command line.
    Given,
    /// The empty text, which stands in while a day has no input at all.
    Blank,
}

impl Kind {
    /// What a file in a day's folder is, by its name without the extension. Some are no case.
    pub fn of_name(stem: &str) -> Option<Self> {
        match stem {
            _ if stem.starts_with('.') || stem.starts_with("puzzle") => None,
            _ if stem.starts_with("input") => Some(Self::Personal),
            "sample" => Some(Self::Sample),
            _ => Some(Self::Example),
        }
    }

    /// The kind of case that this file is the text or the record of.
    pub fn of_file(path: &Path) -> Option<Self> {
        path.extension().filter(|&extension| extension == "txt" || extension == "toml")?;
        Self::of_name(&path.file_stem()?.to_string_lossy())
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    pub path: PathBuf,
    pub kind: Kind,
    /// A bad record fails its own case when that is run, and no other.
    pub record: Result<Record>,
    /// The parts to run.
    pub parts: Vec<Part>,
}

impl Case {
    /// A file named on the command line, or `-` for standard input.
    pub fn given(path: &Path) -> Self {
        Self::at(path.to_owned(), Kind::Given)
    }

    pub(super) fn at(path: PathBuf, kind: Kind) -> Self {
        let record = match path.extension() {
            Some(extension) if extension == "txt" => Record::load(&path.with_extension("toml")),
            _ => Ok(Record::default()),
        };
        Self { path, kind, record, parts: Part::BOTH.to_vec() }
    }

    /// The name in reports: a given path as it was typed, any other as seen from here.
    pub fn name(&self) -> String {
        match self.kind {
            Kind::Given => self.path.display().to_string(),
            _ => shown(&self.path),
        }
    }

    pub fn text(&self) -> Result<String, TextError> {
        match self.kind {
            Kind::Blank => Ok(String::new()),
            _ if self.path == Path::new("-") => text::read(io::stdin().lock()),
            _ => text::load(&self.path),
        }
    }

    /// Runs only `part`, where one is asked for.
    #[must_use]
    pub fn only(mut self, part: Option<Part>) -> Self {
        self.parts.retain(|&own| part.is_none_or(|part| part == own));
        self
    }

    /// The parts to check. All of them for a bad record, so that it is not passed over.
    pub(super) fn recorded_parts(&self) -> Vec<Part> {
        self.record.as_ref().map_or(Part::BOTH.to_vec(), Record::parts)
    }

    /// An example that nobody has filled in yet.
    pub(super) fn is_placeholder(&self) -> bool {
        self.recorded_parts().is_empty()
            && (!self.path.exists() || matches!(self.text(), Err(TextError::Empty)))
    }
}
