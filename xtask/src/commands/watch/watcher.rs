//! Notices a save of a day's source or cases.
//!
//! It compares listings. Unlike change events, that works the same for a save by rename, for a
//! folder that is not there yet, and on network and container mounts.

use std::cell::Cell;
use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use aoc_core::harness::cases::Kind;
use aoc_workspace::files;

pub const POLL: Duration = Duration::from_millis(10);
/// An editor may write a file in several steps.
const SETTLE: Duration = Duration::from_millis(5);

type Listing = HashMap<PathBuf, (u64, Option<SystemTime>)>;

pub struct Watcher {
    cases: PathBuf,
    /// Folders whose Rust files and manifests count, until a build says which files it reads.
    crates: Vec<PathBuf>,
    files: BTreeSet<PathBuf>,
    known: Listing,
    looked: Cell<Instant>,
    changed: Cell<bool>,
}

impl Watcher {
    pub fn new(files: impl Iterator<Item = PathBuf>) -> Self {
        let (cases, crates, known, changed) = Default::default();
        let looked = Cell::new(Instant::now());
        let mut watcher = Self { cases, crates, files: files.collect(), known, looked, changed };
        watcher.known = watcher.listing();
        watcher
    }

    /// Before a build.
    pub fn follow(&mut self, cases: PathBuf, crates: Vec<PathBuf>) {
        self.adjust(|watcher| (watcher.cases, watcher.crates) = (cases, crates));
    }

    /// After a build that worked. Nothing else in the crates counts, as a solver may write there.
    pub fn narrow(&mut self, sources: &BTreeSet<PathBuf>) {
        self.adjust(|Self { crates, files, .. }| {
            files.extend(crates.drain(..).map(|folder| folder.join("Cargo.toml")));
            files.extend(sources.iter().cloned());
        });
    }

    /// What a right answer has written to the day's records and examples calls for no round.
    pub fn overlook_records(&mut self) {
        let is_record =
            |path: &PathBuf| path.starts_with(&self.cases) && !path.ends_with("input.txt");
        let records = self.listing().into_iter().filter(|(path, _)| is_record(path));
        self.known.extend(records);
    }

    /// Changes what is followed, and loses no save of what is followed both before and after.
    fn adjust(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.listing();
        change(self);
        let after = self.listing();
        self.known.retain(|path, _| after.contains_key(path) || !before.contains_key(path));
        self.known.extend(after.into_iter().filter(|(path, _)| !before.contains_key(path)));
    }

    /// Cheap to call often.
    pub fn has_changed(&self) -> bool {
        if self.looked.get().elapsed() >= POLL {
            self.has_changed_by_now()
        } else {
            self.changed.get()
        }
    }

    pub fn has_changed_by_now(&self) -> bool {
        self.changed.set(self.changed.get() || self.listing() != self.known);
        self.looked.set(Instant::now());
        self.changed.get()
    }

    /// Waits for the files to rest, and takes them as known. Returns whether the workspace
    /// may have changed.
    pub fn settle(&mut self) -> bool {
        let before = self.known.clone();
        loop {
            let now = self.listing();
            if std::mem::replace(&mut self.known, now) == self.known {
                break;
            }
            thread::sleep(SETTLE);
        }
        self.changed.set(false);
        let mut paths = before.keys().chain(self.known.keys());
        let counts = |path: &PathBuf| path.ends_with("Cargo.toml") || path.ends_with("crates");
        paths.any(|path| counts(path) && before.get(path) != self.known.get(path))
    }

    fn listing(&self) -> Listing {
        // A text with no record may be the solver's own output, unless it has a usual name.
        let is_case = |path: &PathBuf| {
            let is_usual = |start| {
                path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(start))
            };
            Kind::of_file(path).is_some()
                && (["input", "example", "sample"].into_iter().any(is_usual)
                    || path.with_extension("toml").exists())
        };
        let cases = files::under(&self.cases).into_iter().filter(is_case);
        let source = self.crates.iter().flat_map(|folder| files::source(folder));
        let stamp = |path: PathBuf| {
            let metadata = fs::metadata(&path).ok()?;
            Some((path, (metadata.len(), metadata.modified().ok())))
        };
        cases.chain(source).chain(self.files.iter().cloned()).filter_map(stamp).collect()
    }
}
