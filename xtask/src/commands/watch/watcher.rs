//! Notices a save of the present day's source or cases.
//!
//! The watcher polls each file's size and modification time. Unlike change events, that works the
//! same for a save by rename, for a folder that is not there yet, and on network and container
//! mounts.

use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use aoc_core::harness::cases::Kind;
use aoc_workspace::files::{self, Stamp, Stamps};

/// On average a save is noticed after half of this. A shorter one costs processor time while idle.
pub const POLL: Duration = Duration::from_millis(25);
/// An editor may write a file in several steps.
const SETTLE: Duration = Duration::from_millis(5);

/// Each file with its size and modification time, if it is there.
type Listing = Vec<(PathBuf, Option<(u64, SystemTime)>)>;

/// The files of the day that is watched.
#[derive(Default)]
pub struct Followed {
    /// The folder of cases.
    pub cases: PathBuf,
    /// The files that say what the workspace is like.
    pub manifests: Vec<PathBuf>,
    /// The files that the last build read, as it left them.
    pub sources: Stamps,
    /// The checksums that they had.
    pub texts: Vec<(PathBuf, String)>,
    /// While the day does not build, every file in its crates is followed: the one that mends it
    /// may not exist yet. After a good build there are none, as a solver may write there.
    pub folders: Vec<PathBuf>,
}

#[derive(Default)]
pub struct Watcher {
    followed: Followed,
    known: Listing,
    polled: Option<Instant>,
    /// The files that have changed since [`Watcher::settle`].
    saved: Vec<PathBuf>,
}

impl Watcher {
    /// Starts afresh from the state of a build, which has dealt with the saves before its end. Only
    /// a saved manifest still counts, as the workspace must then be read again.
    pub fn follow(&mut self, followed: Followed) {
        self.poll();
        self.saved.retain(|path| self.followed.manifests.contains(path));
        self.followed = followed;
        self.known = listing([self.cases(), self.followed.manifests.clone()].concat());
        self.known.extend(self.followed.sources.iter().map(|(path, it)| (path.into(), it.written)));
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

    /// Like [`Self::has_changed_now`], but a source that was saved with the same text does not count.
    pub fn has_new_text(&mut self) -> bool {
        self.poll();
        let is_as_built = |path: &PathBuf| {
            self.followed.texts.contains(&(path.clone(), files::checksum_of(path)))
        };
        !self.saved.iter().all(is_as_built)
    }

    /// Waits until no file is being written, and forgets all saves. Returns whether one of them
    /// was of a manifest.
    pub fn settle(&mut self) -> bool {
        thread::sleep(SETTLE);
        while self.poll() {
            thread::sleep(SETTLE);
        }
        self.saved.drain(..).any(|path| self.followed.manifests.contains(&path))
    }

    /// Adds what has changed since the last poll to `saved`, and returns whether anything has.
    fn poll(&mut self) -> bool {
        self.polled = Some(Instant::now());
        let Followed { manifests, sources, folders, .. } = &self.followed;
        let mut paths = self.cases();
        paths.extend(folders.iter().flat_map(|folder| files::under(folder)));
        paths.extend(sources.keys().map(PathBuf::from).chain(manifests.clone()));

        let (count, now) = (self.saved.len(), listing(paths));
        if now != self.known {
            let gone = self.known.iter().filter(|file| !now.contains(file));
            let new = now.iter().filter(|file| !self.known.contains(file));
            self.saved.extend(gone.chain(new).map(|(path, _)| path.clone()));
            self.known = now;
        }
        self.saved.len() > count
    }

    fn cases(&self) -> Vec<PathBuf> {
        let mut paths = files::under(&self.followed.cases);
        paths.retain(|path| is_case(path));
        paths
    }
}

fn listing(paths: Vec<PathBuf>) -> Listing {
    let with_stamp = |path: PathBuf| {
        let written = Stamp::of(&path).written;
        (path, written)
    };
    paths.into_iter().map(with_stamp).collect()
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
    struct Day(tempfile::TempDir);

    impl Day {
        fn new() -> Self {
            let day = Self(tempfile::tempdir().unwrap());
            for name in ["Cargo.toml", "lib.rs", "n.txt", "input.txt", "input.toml"] {
                day.save(name);
            }
            day
        }

        /// Each save makes the file longer, so no test depends on the clock.
        fn save(&self, name: &str) {
            let path = self.0.path().join(name);
            let text = std::fs::read_to_string(&path).unwrap_or_default();
            std::fs::write(path, text + "x").unwrap();
        }

        /// What a build that ends now has read.
        fn built(&self, is_good: bool) -> Followed {
            let folder = self.0.path().to_owned();
            let read = if is_good { vec![folder.join("lib.rs")] } else { files::under(&folder) };
            Followed {
                manifests: vec![folder.join("Cargo.toml")],
                sources: files::stamps(read),
                texts: Vec::new(),
                folders: Vec::from_iter((!is_good).then(|| folder.clone())),
                cases: folder,
            }
        }
    }

    #[test]
    fn only_the_present_days_cases_manifest_and_sources_are_followed() {
        let (before, present, mut watcher) = (Day::new(), Day::new(), Watcher::default());
        watcher.follow(before.built(true));
        for (day, name, counts) in [
            (&before, "lib.rs", false),
            (&before, "input.txt", false),
            (&present, "n.txt", false),
            (&present, "lib.rs", true),
            (&present, "Cargo.toml", true),
            (&present, "input.toml", true),
            (&present, "example.txt", true),
        ] {
            watcher.follow(present.built(true));
            assert!(!watcher.has_changed_now());
            day.save(name);
            assert_eq!(watcher.has_changed_now(), counts, "{name}");
            assert_eq!(watcher.settle(), name == "Cargo.toml");
        }
    }

    #[test]
    fn a_save_counts_unless_the_build_has_dealt_with_it() {
        for (is_good, name, is_during_build, counts) in [
            (true, "lib.rs", true, false),
            (true, "input.txt", true, false),
            (true, "Cargo.toml", true, true),
            (true, "lib.rs", false, true),
            (true, "missing.dat", false, false),
            (false, "missing.dat", true, false),
            (false, "missing.dat", false, true),
        ] {
            let (day, mut watcher) = (Day::new(), Watcher::default());
            watcher.follow(day.built(true));
            let before_the_save = day.built(is_good);
            day.save(name);
            watcher.follow(if is_during_build { day.built(is_good) } else { before_the_save });
            assert_eq!(watcher.has_changed_now(), counts, "{is_good}, {name}, {is_during_build}");
        }
    }
}
