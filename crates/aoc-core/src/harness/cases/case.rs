//! One input, with what is recorded about it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::record::{Record, RecordFile};
use crate::Part;
use crate::harness::{Failure, Result, disk, shown};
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
    /// The empty text. A day runs on it while it has neither an input nor a sample.
    Blank,
}

impl Kind {
    /// What a file in a day's folder is, by its name without the extension. Some are no case.
    /// Letter case makes no difference, as on Windows and macOS.
    pub fn of_name(stem: &str) -> Option<Self> {
        match stem.to_ascii_lowercase().as_str() {
            stem if stem.starts_with('.') || stem.starts_with("puzzle") => None,
            stem if stem.starts_with("input") => Some(Self::Personal),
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
    /// `NAME.txt`, even for a `[[case]]` that has a text of its own.
    pub path: PathBuf,
    pub kind: Kind,
    /// Whether it is one of its day's examples. That can hold for a case of `--input` too.
    pub is_example: bool,
    /// A bad record fails its own case when that is run, and no other.
    pub record: Result<Record>,
    /// The name of its `[[case]]`, if it is one.
    pub table: Option<String>,
    inline: Option<String>,
}

impl Case {
    /// The case of this text file. Its record is the top-level keys of the `NAME.toml` beside it.
    pub fn at(path: PathBuf, kind: Kind) -> Self {
        let record = record_beside(&path).map(|file| file.own);
        Self::with(path, kind, record)
    }

    fn with(path: PathBuf, kind: Kind, record: Result<Record>) -> Self {
        Self { path, kind, is_example: kind == Kind::Example, record, table: None, inline: None }
    }

    /// The case of this text file, and each `[[case]]` of its record. If the record has a
    /// `[[case]]`, the file is a case of its own only if it has top-level answers, or if it exists
    /// and no `[[case]]` reads it.
    pub fn all_at(path: PathBuf, kind: Kind) -> Vec<Self> {
        let (record, tables) = match record_beside(&path) {
            Ok(file) => (Ok(file.own), file.cases),
            Err(failure) => (Err(failure), Vec::new()),
        };
        let own = Self::with(path, kind, record);
        let is_unread = own.path.exists() && tables.iter().all(|table| table.text.is_some());
        let keeps_own = tables.is_empty() || !own.recorded_parts().is_empty() || is_unread;
        let tables = tables.into_iter().map(|table| Self {
            record: Ok(table.record),
            table: Some(table.name),
            inline: table.text,
            ..own.clone()
        });
        keeps_own.then(|| own.clone()).into_iter().chain(tables).collect()
    }

    /// The cases of the files named on the command line, where `-` is standard input.
    pub fn given(files: &[PathBuf]) -> Result<Vec<Self>> {
        if files.iter().filter(|file| file.as_os_str() == "-").count() > 1 {
            return Err(Failure::usage(
                "`-` is given twice, but standard input can be read only once",
            ));
        }
        Ok(files.iter().flat_map(|file| Self::all_at(file.clone(), Kind::Given)).collect())
    }

    /// The name in reports. A path of `--input` stays as it was typed, and any other is relative to
    /// the current folder.
    pub fn name(&self) -> String {
        let name = |path: &Path| match self.kind {
            Kind::Given => path.display().to_string(),
            _ => shown(path),
        };
        match &self.table {
            Some(table) => format!("{}#{table}", name(&self.path.with_extension("toml"))),
            None => name(&self.path),
        }
    }

    pub fn text(&self) -> Result<String, TextError> {
        match &self.inline {
            Some(text) => Ok(text.clone()),
            None if self.kind == Kind::Blank => Ok(String::new()),
            None if self.path == Path::new("-") => text::read(io::stdin().lock()),
            None => text::load(&self.path),
        }
    }

    /// The text, or why the case cannot be run.
    pub fn load(&self) -> Result<String> {
        self.record.as_ref().map_err(Failure::clone)?;
        self.text().or_else(|error| {
            disk::exists(&self.path)?;
            let reads = self.table.as_ref().map(|_| format!("it reads {}: ", shown(&self.path)));
            Err(Failure::bad_input(format!(
                "{}: {}{error}",
                self.name(),
                reads.unwrap_or_default()
            )))
        })
    }

    /// Fails where a dangling link hides the case, as nobody can tell what it holds.
    pub fn check_links(&self) -> Result {
        disk::exists(&self.path).and(disk::exists(&self.path.with_extension("toml"))).map(drop)
    }

    pub fn has_text(&self) -> bool {
        self.inline.is_some() || is_there(&self.path)
    }

    /// Whether this is one of the user's inputs, and its text is not on this machine. Its answers
    /// may still be recorded.
    pub fn lacks_input(&self) -> bool {
        matches!(self.kind, Kind::Personal | Kind::Blank) && self.record.is_ok() && !self.has_text()
    }

    /// Whether git-crypt has yet to unlock the text or the record.
    pub fn is_locked(&self) -> bool {
        let is_encrypted = |path: &Path| {
            let mut start = [0; text::GIT_CRYPT.len()];
            path.is_file()
                && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
                && start == text::GIT_CRYPT
        };
        self.inline.is_none() && is_encrypted(&self.path)
            || is_encrypted(&self.path.with_extension("toml"))
    }

    /// The parts whose answer is recorded. For a bad record or a dangling link it is both, so that
    /// the case is run and fails.
    pub fn recorded_parts(&self) -> Vec<Part> {
        let record = self.record.as_ref().ok();
        let is_dangling = self.inline.is_none() && disk::exists(&self.path).is_err();
        match record.map(Record::parts) {
            Some(parts) if !parts.is_empty() || !is_dangling => parts,
            _ => Part::BOTH.to_vec(),
        }
    }

    /// An example that nobody has filled in yet.
    pub(super) fn is_placeholder(&self) -> bool {
        self.recorded_parts().is_empty()
            && (!self.has_text() || matches!(self.text(), Err(TextError::Empty)))
    }
}

/// `example` or `example#2`, for a case of this [`name`](Case::name).
pub fn short_name(name: &str) -> String {
    let (file, table) =
        name.split_at(name.find(".toml#").map_or(name.len(), |at| at + ".toml".len()));
    format!("{}{table}", Path::new(file).file_stem().unwrap_or_default().display())
}

/// Whether a file exists. A dangling symbolic link counts, so that it is reported as an error.
pub(super) fn is_there(path: &Path) -> bool {
    disk::exists(path).unwrap_or(true)
}

fn record_beside(text: &Path) -> Result<RecordFile> {
    match text.extension() {
        Some(extension) if extension == "txt" => RecordFile::load(&text.with_extension("toml")),
        _ => Ok(RecordFile::default()),
    }
}
