//! Cases: inputs with what is recorded about them, and which of them a command runs.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::console::shown;
use super::record::{Record, RecordError};
use crate::Part;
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
    pub record: Result<Record, RecordError>,
    /// The parts to run.
    pub parts: Vec<Part>,
}

impl Case {
    /// A file named on the command line, or `-` for standard input.
    pub fn given(path: &Path) -> Self {
        Self::at(path.to_owned(), Kind::Given)
    }

    fn at(path: PathBuf, kind: Kind) -> Self {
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
    fn recorded_parts(&self) -> Vec<Part> {
        self.record.as_ref().map_or(Part::BOTH.to_vec(), Record::parts)
    }

    /// An example that nobody has filled in yet.
    fn is_placeholder(&self) -> bool {
        self.recorded_parts().is_empty()
            && (!self.path.exists() || matches!(self.text(), Err(TextError::Empty)))
    }
}

/// One day's folder under `inputs/`.
#[derive(Clone, Debug)]
pub struct Folder(pub PathBuf);

impl Folder {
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
        self.input_path().symlink_metadata().is_ok()
    }

    /// The user's input, else the sample, else the blank case.
    pub fn default_case(&self) -> Case {
        let sample = self.0.join("sample.txt");
        if self.has_input() {
            self.input()
        } else if sample.exists() {
            Case::at(sample, Kind::Sample)
        } else {
            Case { kind: Kind::Blank, record: Ok(Record::default()), ..self.input() }
        }
    }

    /// The examples that are filled in.
    ///
    /// Some examples fit one part only, so a part skips those that record just the other part's
    /// answer. While no example records an answer for a part, it runs on all of them.
    pub fn examples(&self) -> io::Result<Vec<Case>> {
        let mut examples = self.all()?;
        examples.retain(|case| case.kind == Kind::Example && !case.is_placeholder());
        let covered: BTreeSet<Part> = examples.iter().flat_map(Case::recorded_parts).collect();
        for case in &mut examples {
            let own = case.recorded_parts();
            case.parts
                .retain(|part| own.is_empty() || own.contains(part) || !covered.contains(part));
        }
        Ok(examples)
    }

    /// Every case that records an answer, set to run just those parts. Examples come first.
    pub fn recorded(&self) -> io::Result<Vec<Case>> {
        let mut cases = self.all()?;
        for case in &mut cases {
            case.parts = case.recorded_parts();
        }
        cases.retain(|case| !case.parts.is_empty());
        Ok(cases)
    }

    /// A record whose text is missing is a case too, and fails: a misnamed file must not pass.
    /// Personal answers are the exception, as they can be imported before the input is.
    fn all(&self) -> io::Result<Vec<Case>> {
        let entries = match self.0.read_dir() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut found = BTreeSet::new();
        for entry in entries {
            let path = entry?.path();
            let stem = path.file_stem().unwrap_or_default().to_owned();
            let Some(kind) = Kind::of_file(&path) else { continue };
            let path = path.with_extension("txt");
            if kind != Kind::Personal || path.symlink_metadata().is_ok() {
                found.insert((kind, stem, path));
            }
        }
        Ok(found.into_iter().map(|(kind, _, path)| Case::at(path, kind)).collect())
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[track_caller]
    fn check(files: &[(&str, &str)], select: fn(&Folder) -> io::Result<Vec<Case>>, expected: &str) {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let describe = |case: &Case| {
            format!("{}:{}", case.path.file_stem().unwrap().display(), case.parts.iter().join(""))
        };
        let cases = select(&Folder(folder.path().into())).unwrap();
        assert_eq!(cases.iter().map(describe).join(" "), expected);
    }

    #[test]
    fn a_part_runs_on_the_examples_meant_for_it() {
        let mut files = vec![("a.txt", "1"), ("a.toml", "part1 = 1"), ("empty.txt", "")];
        check(&files, Folder::examples, "a:12");
        files.extend([("b.txt", "1"), ("b.toml", "part2 = 1"), ("c.txt", "1"), ("input.txt", "1")]);
        check(&files, Folder::examples, "a:1 b:2 c:12");
    }

    #[test]
    fn broken_and_orphaned_records_are_still_checked() {
        let files = [
            ("sample.txt", "1"),
            ("sample.toml", "part1 ="),
            ("typo.toml", "part2 = 1"),
            ("input.toml", "part1 = 1"),
            ("unrecorded.txt", "1"),
        ];
        check(&files, Folder::recorded, "typo:2 sample:12");
    }
}
