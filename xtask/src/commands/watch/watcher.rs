//! Notices a save of the present day's source or cases.
//!
//! It compares listings. Unlike change events, that works the same for a save by rename, for a
//! folder that is not there yet, and on network and container mounts.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use aoc_core::harness::cases::Kind;
use aoc_workspace::files;

/// A save waits half of this on average. Each look costs processor time, for hours.
pub const POLL: Duration = Duration::from_millis(25);
/// An editor may write a file in several steps.
const SETTLE: Duration = Duration::from_millis(5);

/// Each file with its length and time, if it is there.
type Listing = Vec<(PathBuf, Option<(u64, SystemTime)>)>;

#[derive(Clone)]
struct Followed {
    cases: PathBuf,
    /// Folders whose Rust files and manifests count, until a build says which files it reads.
    crates: Vec<PathBuf>,
    /// The files that the day's last good build read.
    sources: BTreeSet<PathBuf>,
    /// The workspace's own files, which count whatever the day is.
    always: Vec<PathBuf>,
}

pub struct Watcher {
    followed: Followed,
    known: RefCell<Listing>,
    /// The files that have changed since [`Watcher::settle`].
    saved: RefCell<Vec<PathBuf>>,
    looked: Cell<Instant>,
    /// The digest of each source file as the build began.
    before_build: Vec<(PathBuf, String)>,
}

impl Watcher {
    pub fn new(always: Vec<PathBuf>) -> Self {
        let followed = Followed {
            cases: PathBuf::new(),
            crates: Vec::new(),
            sources: BTreeSet::new(),
            always,
        };
        Self {
            known: RefCell::new(followed.listing()),
            followed,
            saved: RefCell::default(),
            looked: Cell::new(Instant::now()),
            before_build: Vec::new(),
        }
    }

    /// Follows these cases and crates, and forgets any other day. It is called before each build.
    pub fn begin_build(&mut self, cases: PathBuf, crates: Vec<PathBuf>) {
        let mut followed = Followed { cases, crates, ..self.followed.clone() };
        if followed.cases != self.followed.cases {
            followed.sources.clear();
        }
        self.follow(followed);
        let source = self.followed.crates.iter().flat_map(|folder| files::source(folder));
        self.before_build = source.map(|path| (path.clone(), files::digest_of(&path))).collect();
    }

    /// Takes the files that the build read, if it worked. From then on nothing else in the crates
    /// counts, as a solver may write there.
    pub fn end_build(&mut self, sources: Option<&BTreeSet<PathBuf>>) {
        let mut followed = self.followed.clone();
        if let Some(sources) = sources {
            followed.sources = followed.crates.drain(..).map(|it| it.join("Cargo.toml")).collect();
            followed.sources.extend(sources.iter().cloned());
        }
        self.follow(followed);
        // A build script may write the same text each time, which must not call for another round.
        let is_same =
            |path: &Path| self.before_build.contains(&(path.into(), files::digest_of(path)));
        self.saved.get_mut().retain(|path| !is_same(path));
    }

    /// Changes what is followed, and loses no save of a file that is followed both before and after.
    fn follow(&mut self, followed: Followed) {
        // The new listing is taken first, so that the last look at the old files covers the gap.
        let listing = followed.listing();
        self.look();
        let is_followed = |path: &PathBuf| listing.iter().any(|(own, _)| own == path);
        self.saved.get_mut().retain(|path| is_followed(path) || !path.exists());
        (self.followed, self.known) = (followed, RefCell::new(listing));
    }

    /// Adds what has changed since the last look to `saved`, and returns whether anything has.
    fn look(&self) -> bool {
        self.looked.set(Instant::now());
        let before = self.known.replace(self.followed.listing());
        let now = self.known.borrow();
        if before == *now {
            return false;
        }
        let gone = before.iter().filter(|file| !now.contains(file));
        let new = now.iter().filter(|file| !before.contains(file));
        self.saved.borrow_mut().extend(gone.chain(new).map(|(path, _)| path.clone()));
        true
    }

    /// This may be called often, as it looks at the files only once in [`POLL`].
    pub fn has_changed(&self) -> bool {
        if self.looked.get().elapsed() >= POLL {
            self.look();
        }
        !self.saved.borrow().is_empty()
    }

    /// Whether a file was saved that `submit` does not itself write before it sends.
    pub fn has_outdated_the_answer(&self) -> bool {
        self.look();
        let is_written_by_submit =
            |path: &PathBuf| path.ends_with("input.toml") || path.ends_with("Cargo.toml");
        !self.saved.borrow().iter().all(is_written_by_submit)
    }

    /// What a right answer has written to the day's records and examples calls for no round.
    pub fn overlook_records(&self) {
        self.look();
        let is_record =
            |path: &PathBuf| path.starts_with(&self.followed.cases) && !path.ends_with("input.txt");
        self.saved.borrow_mut().retain(|path| !is_record(path));
    }

    /// Waits for the files to rest, and takes them as known. Returns whether the workspace
    /// may have changed.
    pub fn settle(&self) -> bool {
        thread::sleep(SETTLE);
        while self.look() {
            thread::sleep(SETTLE);
        }
        self.saved
            .take()
            .iter()
            .any(|path| path.ends_with("Cargo.toml") || path.ends_with("crates"))
    }
}

impl Followed {
    fn listing(&self) -> Listing {
        let mut paths = files::under(&self.cases);
        paths.retain(|path| is_case(path));
        paths.extend(self.crates.iter().flat_map(|folder| files::source(folder)));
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

    /// Two days, each with a source and an input. The watcher has built the first.
    fn two_days(root: &Path) -> Watcher {
        for day in ["1", "2"] {
            fs::create_dir(root.join(day)).unwrap();
            fs::write(root.join(day).join("lib.rs"), "").unwrap();
            fs::write(root.join(day).join("input.txt"), "").unwrap();
        }
        let mut watcher = Watcher::new(Vec::new());
        build(&mut watcher, &root.join("1"), || ());
        watcher
    }

    fn build(watcher: &mut Watcher, day: &Path, meanwhile: impl FnOnce()) {
        watcher.begin_build(day.into(), vec![day.into()]);
        meanwhile();
        watcher.end_build(Some(&[day.join("lib.rs")].into()));
    }

    #[test]
    fn only_the_present_day_is_followed() {
        let root = tempfile::tempdir().unwrap();
        let mut watcher = two_days(root.path());
        build(&mut watcher, &root.path().join("2"), || ());
        for (name, counts) in [("1/lib.rs", false), ("1/input.txt", false), ("2/lib.rs", true)] {
            fs::write(root.path().join(name), "saved").unwrap();
            assert_eq!(watcher.has_outdated_the_answer(), counts, "{name}");
        }
    }

    #[test]
    fn a_save_during_the_build_counts_if_the_text_is_another() {
        let root = tempfile::tempdir().unwrap();
        let (mut watcher, day) = (two_days(root.path()), root.path().join("1"));
        for (text, counts) in [("", false), ("new", true)] {
            build(&mut watcher, &day, || {
                fs::write(day.join("lib.rs"), text).unwrap();
                let file = fs::File::options().write(true).open(day.join("lib.rs")).unwrap();
                file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
            });
            assert_eq!(watcher.has_changed(), counts, "{text:?}");
        }
    }
}
