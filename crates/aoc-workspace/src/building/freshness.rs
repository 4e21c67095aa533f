//! Makes cargo notice each change of source.
//!
//! cargo rebuilds where a file is newer than its last build. That misses an older copy moved into
//! place, and a second checkout with the same target folder. So each file's content is noted before
//! a build, and one that has changed without a new time is given one. cargo does the rest.

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use aoc_core::harness::{Result, cannot};
use serde::{Deserialize, Serialize};

use super::compile::Artifact;
use crate::storing::files::digest;

/// A larger file is known by its length and time: most such are a solver's own output.
const LARGEST_READ: u64 = 1 << 20;

/// What is known of the builds in one target folder. Paths start at the workspace's root, as
/// cargo's own do, so that all checkouts share it.
#[derive(Default, Serialize, Deserialize)]
pub struct Notes {
    /// Each file's digest, and until when a build may have read it.
    sources: HashMap<String, (String, u64)>,
    /// By binary, the files that it reads from outside its crates' folders.
    pub included: HashMap<String, BTreeSet<PathBuf>>,
    /// The time of each library when it was last built from noted source.
    libraries: HashMap<String, u64>,
}

impl Notes {
    /// Losing them costs one build.
    pub fn load(path: &Path) -> Self {
        serde_json::from_str(&fs::read_to_string(path).unwrap_or_default()).unwrap_or_default()
    }

    pub fn save(&self, path: &Path) -> Result {
        fs::write(path, serde_json::to_vec(self).unwrap_or_default()).map_err(cannot("write", path))
    }

    /// Notes a file before a build, and gives it a new time where cargo would miss its change.
    pub fn before(&mut self, root: &Path, path: &Path) -> Result {
        match self.note(root, path) {
            Some((true, read_until)) if modified(path) <= read_until => touch(path),
            _ => Ok(()),
        }
    }

    /// Whether the build may have read other content than is noted, and so must be repeated.
    pub fn after(&mut self, root: &Path, path: &Path) -> Result<bool> {
        match self.note(root, path) {
            Some((false, _)) => Ok(false),
            Some((true, _)) => touch(path).map(|()| true),
            // Only this build has told of the file. It may be one that the user cannot write.
            None => Ok(touch(path).is_ok()),
        }
    }

    /// Whether cargo reused a library that something else had built, from who knows what.
    pub fn is_foreign(&mut self, artifact: &Artifact) -> bool {
        let Some(file) = artifact.filenames.first().filter(|_| artifact.executable.is_none())
        else {
            return false;
        };
        let noted = self.libraries.insert(file.to_string_lossy().into(), modified(file));
        artifact.fresh && noted != Some(modified(file))
    }

    /// For a file that was noted before: whether it has changed, and until when it was read.
    fn note(&mut self, root: &Path, path: &Path) -> Option<(bool, u64)> {
        let content = match path.metadata() {
            Ok(file) if file.is_file() && file.len() <= LARGEST_READ => {
                digest(&fs::read(path).unwrap_or_default())
            }
            file => format!("{} {}", file.map_or(0, |file| file.len()), modified(path)),
        };
        let name = path.strip_prefix(root).unwrap_or(path).to_string_lossy().into();
        let old = self.sources.insert(name, (content.clone(), nanoseconds(SystemTime::now())));
        old.map(|(noted, read_until)| (noted != content, read_until))
    }
}

/// Gives a file a time later than any build so far. Some file systems count only every other second.
pub fn touch(path: &Path) -> Result {
    let start = nanoseconds(SystemTime::now());
    for _ in (0..25).take_while(|_| path.is_file()) {
        // Only Windows wants a file open for writing to set its time.
        let file = File::options().read(true).write(cfg!(windows)).open(path);
        let touched = file.and_then(|file| file.set_modified(SystemTime::now()));
        touched.map_err(cannot("make cargo notice a change, by setting the time of", path))?;
        if modified(path) >= start {
            break;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    Ok(())
}

fn modified(path: &Path) -> u64 {
    path.metadata().and_then(|file| file.modified()).map_or(0, nanoseconds)
}

fn nanoseconds(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos() as u64
}

/// Every file that went into an executable, from the list that cargo documents as standing beside it.
pub fn sources(executable: &Path, root: &Path) -> Vec<PathBuf> {
    let list = fs::read_to_string(executable.with_extension("d")).unwrap_or_default();
    prerequisites(&list).into_iter().map(|name| root.join(name)).collect()
}

/// The names after the colon of a makefile's first rule.
fn prerequisites(makefile: &str) -> Vec<String> {
    let (_, names) =
        makefile.lines().next().and_then(|rule| rule.split_once(": ")).unwrap_or_default();
    let names = names.replace("\\ ", "\0");
    names.split_terminator(' ').map(|name| name.replace('\0', " ")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_keep_their_spaces_and_drive_letters() {
        let names = prerequisites("C:\\t\\a.d: C:\\my\\ code\\lib.rs src/b.rs\n\nsrc/b.rs:\n");
        assert_eq!(names, ["C:\\my code\\lib.rs", "src/b.rs"]);
    }
}
