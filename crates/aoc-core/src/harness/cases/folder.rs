//! A day's folder of cases, and which of them each command runs.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::case::{Case, Kind, is_there, short_name};
use super::puzzle::PuzzleId;
use super::record::{Record, RecordFile};
use crate::Part;
use crate::harness::{Failure, Result, disk};

/// One day's folder under `inputs/`.
#[derive(Clone, Debug)]
pub struct Folder(pub PathBuf);

impl Folder {
    /// Such as `inputs/2021/05`.
    pub fn of(id: PuzzleId, root: &Path) -> Self {
        Self(root.join("inputs").join(id.year.to_string()).join(format!("{:02}", id.day)))
    }

    /// For a program that runs without xtask: the nearest such folder at or above the current one,
    /// else where it would be in the nearest `inputs`.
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
    ///
    /// Some examples fit one part only, so a part skips those that record just the other part's
    /// answer. While no example records an answer for a part, it runs on all of them.
    pub fn examples(&self) -> Result<Vec<Case>> {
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

    /// The case that `--case` names. It runs `part`, else the parts that it would among the others.
    pub fn named(&self, name: &str, part: Option<Part>) -> Result<Case> {
        let all = self.all()?;
        let known = all.iter().map(|case| short_name(&case.name())).join(", ");
        let mut cases = self.examples()?.into_iter().chain(all);
        let mut case = cases.find(|case| short_name(&case.name()) == name).ok_or_else(|| {
            Failure::usage(format!("there is no case `{name}`; this day has: {known}"))
        })?;
        case.parts = part.map_or(case.parts, |part| vec![part]);
        Ok(case)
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

    /// Every case that records an answer, set to run just those parts. Examples come first.
    pub fn recorded(&self) -> Result<Vec<Case>> {
        let mut cases = self.all()?;
        for case in &mut cases {
            case.parts = case.recorded_parts();
        }
        cases.retain(|case| !case.parts.is_empty());
        Ok(cases)
    }

    /// A record whose text is missing is a case too, and fails: a misnamed file must not pass.
    fn all(&self) -> Result<Vec<Case>> {
        let mut found = BTreeSet::new();
        for path in disk::entries(&self.0)? {
            let stem = path.file_stem().unwrap_or_default().to_owned();
            let Some(kind) = Kind::of_file(&path) else { continue };
            found.insert((kind, stem, path.with_extension("txt")));
        }
        Ok(found.into_iter().flat_map(|(kind, _, path)| Case::all_at(path, kind)).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(files: &[(&str, &str)], select: fn(&Folder) -> Result<Vec<Case>>, expected: &str) {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let describe =
            |case: &Case| format!("{}:{}", short_name(&case.name()), case.parts.iter().join(""));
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
        check(&files, Folder::recorded, "typo:2 sample:12 input:1");
    }

    #[test]
    fn each_table_is_a_case() {
        let tables = "[[case]]\ntext = 'a'\npart1 = 1\n[[case]]\nname = 'b.i/g'\npart2 = 2";
        check(&[("a.txt", "1"), ("a.toml", tables)], Folder::examples, "a#1:1 a#b.i/g:2");
        let with_top = format!("part1 = 3\n{tables}");
        check(&[("a.txt", "1"), ("a.toml", &with_top)], Folder::recorded, "a:1 a#1:1 a#b.i/g:2");
        let inline = "[[case]]\ntext = ''\npart1 = 1";
        check(&[("a.txt", ""), ("a.toml", inline)], Folder::examples, "a#1:12");
        check(&[("a.txt", "1"), ("a.toml", inline)], Folder::examples, "a:12 a#1:12");
    }
}
