//! Notices a save of the present day's source or cases.
//!
//! The watcher polls each file's size and modification time. Unlike change events, that works the
//! same for a save by rename, for a folder that is not there yet, and on network and container
//! mounts.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use aoc_core::harness::cases::Kind;
use aoc_workspace::files;

/// On average a save is noticed after half of this. A shorter one costs processor time while idle.
pub const POLL: Duration = Duration::from_millis(25);
/// An editor may write a file in several steps.
const SETTLE: Duration = Duration::from_millis(5);

/// Each file with its size and modification time, if it is there.
type Listing = Vec<(PathBuf, Option<(u64, SystemTime)>)>;

/// A build that has just ended.
pub struct Build<'a> {
    pub began: SystemTime,
    /// The day's folder of cases.
    pub cases: PathBuf,
    /// The folders of the day's crate, and of the user's crates that it depends on.
    pub crates: Vec<PathBuf>,
    /// The files that the compiler read, or `None` if the build failed.
    pub sources: Option<&'a BTreeSet<PathBuf>>,
    /// Whether one of those crates has a build script.
    pub has_script: bool,
}

#[derive(Default)]
pub struct Watcher {
    /// The workspace's own files, which are followed whatever the day is.
    always: Vec<PathBuf>,
    cases: PathBuf,
    /// The manifests and the files that the day's last good build read.
    sources: BTreeSet<PathBuf>,
    /// While the day does not build, every file in these folders is followed: the one that mends it
    /// may not exist yet. After a good build there are none, as a solver may write there.
    folders: Vec<PathBuf>,
    known: Listing,
    polled: Option<Instant>,
    /// The files that have changed since [`Watcher::settle`].
    saved: Vec<PathBuf>,
    /// The files that were written during the last build, each with its checksum at the end.
    written_in_build: Vec<(PathBuf, String)>,
}

impl Watcher {
    pub fn new(always: Vec<PathBuf>) -> Self {
        let mut watcher = Self { always, ..Self::default() };
        watcher.known = watcher.listing();
        watcher
    }

    /// Follows the files of this build from now on.
    ///
    /// Any of them that was written since the build began counts as saved, even if it now has its
    /// old text again. The compiler may have read another text in between.
    pub fn follow(&mut self, build: Build<'_>) {
        if build.sources.is_some() || build.cases != self.cases {
            self.sources = build.crates.iter().map(|folder| folder.join("Cargo.toml")).collect();
            self.sources.extend(build.sources.into_iter().flatten().cloned());
        }
        self.folders = if build.sources.is_some() { Vec::new() } else { build.crates };
        self.cases = build.cases;

        let now = self.listing();
        let mut written = Vec::new();
        for (path, stamp) in &now {
            let is_written = match self.known.iter().find(|(known, _)| known == path) {
                Some((_, before)) => before != stamp,
                None => files::was_touched_since(path, build.began),
            };
            written.extend(is_written.then(|| (path.clone(), files::checksum_of(path))));
        }
        // A build script that writes the same text in every build would cause rounds without end.
        let is_repeat = |file: &&_| build.has_script && self.written_in_build.contains(file);
        self.saved.extend(written.iter().filter(|it| !is_repeat(it)).map(|(path, _)| path.clone()));
        self.written_in_build = written;
        self.known = now;
    }

    /// This may be called often, as it polls the files only once in [`POLL`].
    pub fn has_changed(&mut self) -> bool {
        if self.polled.is_none_or(|time| time.elapsed() >= POLL) {
            self.poll();
        }
        !self.saved.is_empty()
    }

    /// Like [`Self::has_changed`], but it always polls.
    pub fn has_changed_now(&mut self) -> bool {
        self.poll();
        !self.saved.is_empty()
    }

    /// Forgets the saves of the day's records and examples, which a right answer has just written.
    pub fn ignore_saved_records(&mut self) {
        self.poll();
        self.saved.retain(|path| !path.starts_with(&self.cases) || path.ends_with("input.txt"));
    }

    /// Waits until no file is being written, and forgets all saves. Returns whether one of them may
    /// have changed the workspace's list of crates or a manifest.
    pub fn settle(&mut self) -> bool {
        thread::sleep(SETTLE);
        while self.poll() {
            thread::sleep(SETTLE);
        }
        self.saved.drain(..).any(|path| path.ends_with("Cargo.toml") || path.ends_with("crates"))
    }

    /// Adds what has changed since the last poll to `saved`, and returns whether anything has.
    fn poll(&mut self) -> bool {
        self.polled = Some(Instant::now());
        let now = self.listing();
        if now == self.known {
            return false;
        }
        let gone = self.known.iter().filter(|file| !now.contains(file));
        let new = now.iter().filter(|file| !self.known.contains(file));
        self.saved.extend(gone.chain(new).map(|(path, _)| path.clone()));
        self.known = now;
        true
    }

    fn listing(&self) -> Listing {
        let mut paths = files::under(&self.cases);
        paths.retain(|path| is_case(path));
        paths.extend(self.folders.iter().flat_map(|folder| files::under(folder)));
        paths.extend(self.sources.iter().chain(&self.always).cloned());
        let with_stamp = |path| {
            let stamp = fs::metadata(&path).and_then(|file| Ok((file.len(), file.modified()?)));
            (path, stamp.ok())
        };
        paths.into_iter().map(with_stamp).collect()
    }
}

/// A text with no record may be the solver's own output, unless it has a usual name.
fn is_case(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_usual = ["input", "example", "sample"].iter().any(|start| name.starts_with(start));
    Kind::of_file(path).is_some() && (is_usual || path.with_extension("toml").exists())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A folder that is both a day's crate and its folder of cases.
    struct Day {
        folder: tempfile::TempDir,
        has_script: bool,
    }

    impl Day {
        fn new(has_script: bool) -> Self {
            let day = Self { folder: tempfile::tempdir().unwrap(), has_script };
            for name in ["Cargo.toml", "lib.rs", "n.txt", "input.txt", "input.toml"] {
                day.save(name, "A");
            }
            day
        }

        /// The pause makes a file's time later than any time that was taken before.
        fn save(&self, name: &str, text: &str) {
            thread::sleep(Duration::from_millis(20));
            fs::write(self.folder.path().join(name), text).unwrap();
        }

        /// A build reads these files, or fails if there are none. Returns whether another is due.
        fn build(&self, watcher: &mut Watcher, reads: &[&str], saves: &[(&str, &str)]) -> bool {
            watcher.settle();
            let (began, folder) = (SystemTime::now(), self.folder.path().to_owned());
            saves.iter().for_each(|(name, text)| self.save(name, text));
            let sources: BTreeSet<_> = reads.iter().map(|name| folder.join(name)).collect();
            watcher.follow(Build {
                began,
                crates: vec![folder.clone()],
                cases: folder,
                sources: Some(&sources).filter(|sources| !sources.is_empty()),
                has_script: self.has_script,
            });
            watcher.has_changed_now()
        }
    }

    #[test]
    fn only_the_present_days_cases_manifest_and_sources_are_followed() {
        let (before, present, mut watcher) = (Day::new(false), Day::new(false), Watcher::default());
        before.build(&mut watcher, &["lib.rs"], &[]);
        for (day, name, counts) in [
            (&before, "lib.rs", false),
            (&before, "input.txt", false),
            (&present, "n.txt", false),
            (&present, "lib.rs", true),
            (&present, "Cargo.toml", true),
            (&present, "input.toml", true),
        ] {
            assert!(!present.build(&mut watcher, &["lib.rs"], &[]));
            day.save(name, "saved");
            assert_eq!(watcher.has_changed_now(), counts, "{name}");
        }
    }

    #[test]
    fn a_save_during_the_build_counts_whatever_its_text() {
        let (day, mut watcher) = (Day::new(false), Watcher::default());
        for _ in 0..3 {
            assert!(day.build(&mut watcher, &["lib.rs"], &[("lib.rs", "B"), ("lib.rs", "A")]));
        }
        assert!(!day.build(&mut watcher, &["lib.rs"], &[("n.txt", "unread")]));
        assert!(day.build(&mut watcher, &["lib.rs", "n.txt"], &[("n.txt", "newly read")]));
    }

    #[test]
    fn a_build_script_that_writes_the_same_text_causes_one_more_round() {
        let (day, mut watcher) = (Day::new(true), Watcher::default());
        let is_due = ["A", "A", "A", "B", "B"]
            .map(|text| day.build(&mut watcher, &["lib.rs"], &[("lib.rs", text)]));
        assert_eq!(is_due, [true, false, false, true, false]);
    }

    #[test]
    fn after_a_failed_build_any_new_file_in_the_crate_counts() {
        let (day, mut watcher) = (Day::new(false), Watcher::default());
        assert!(!day.build(&mut watcher, &[], &[]));
        day.save("missing.dat", "here");
        assert!(watcher.has_changed_now());
    }
}
