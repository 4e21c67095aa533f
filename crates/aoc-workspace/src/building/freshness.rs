//! Finds what cargo takes for fresh, although it may be of other source than is on disk.
//!
//! cargo rebuilds where a file is newer than its last build. That misses an older copy moved into
//! place, and a second checkout with the same target folder. So each library and executable gets a
//! note of the content that it was built from, and one that no note vouches for is built again.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use aoc_core::harness::{Result, cannot};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::compile::Artifact;
use crate::storing::files::{self, digest, is_changed_since, modified};

/// Losing one costs one build.
#[derive(Serialize, Deserialize)]
struct Note {
    file: PathBuf,
    built: SystemTime,
    /// cargo itself sees the change of any file that is newer than this.
    taken: SystemTime,
    /// The paths start at the workspace's root, as cargo's own do, so that all checkouts share it.
    digests: BTreeMap<String, String>,
}

/// The notes of one profile's folder.
pub struct Notes<'a> {
    pub folder: PathBuf,
    pub root: &'a Path,
}

/// A package to delete and build again, and a file that was built of it.
pub type Stale = (String, PathBuf);

/// What must be done before the executables can be trusted.
#[derive(Default)]
pub struct Doubts {
    pub stale: Vec<Stale>,
    /// A file was saved during the build.
    pub is_overtaken: bool,
}

impl Notes<'_> {
    /// The day, if something else has built its executable since the note. It is asked before a
    /// build, as cargo may copy even a fresh executable anew.
    pub fn foreign(&self, day: &str) -> Option<Stale> {
        let Note { file, built, .. } = self.load(day)?;
        (file.exists() && modified(&file) != built).then(|| (day.into(), file))
    }

    /// Judges a build of days that have the same dependencies, and notes what is sound.
    pub fn judge(&self, artifacts: &[Artifact], started: SystemTime) -> Result<Doubts> {
        fs::create_dir_all(&self.folder).map_err(cannot("create", &self.folder))?;
        let is_core = |artifact: &&Artifact| artifact.target.name == "aoc_core";
        let core = artifacts.iter().find(is_core).and_then(|core| core.manifest_path.parent());
        let executables = artifacts.iter().filter(|own| own.executable.is_some()).collect_vec();
        let mut doubts = Doubts::default();
        for artifact in artifacts {
            let Some(file) = artifact.filenames.first() else { continue };
            let name = match artifact.executable {
                Some(_) => artifact.target.name.clone(),
                None => digest(file.as_os_str().as_encoded_bytes()),
            };
            let (old, mut new) = (self.load(&name), Note::of(file));
            let is_noted = old.as_ref().is_some_and(|old| {
                old.file == new.file && (old.built == new.built || artifact.executable.is_some())
            });
            // `cargo xtask` itself has just built aoc-core.
            let mut is_stale = artifact.fresh && !is_noted && !is_core(&artifact);
            // cargo lists the sources of executables alone. Any of these has all of a shared crate's.
            let own = executables.iter().find(|own| own.package_id == artifact.package_id);
            let listed = own.or(executables.first()).filter(|own| !own.sources.is_empty());
            let mut sources = match (listed, &old) {
                (Some(executable), _) => executable.sources.clone(),
                // A build that fails has no list, but an outdated crate may be why it fails.
                (None, Some(old)) => old.digests.keys().map(|key| self.root.join(key)).collect(),
                (None, None) => files::source(artifact.manifest_path.parent().unwrap_or(self.root)),
            };
            sources.retain(|path| {
                is_core(&artifact) == core.is_some_and(|core| path.starts_with(core))
            });
            for path in &sources {
                let Ok(content) = fs::read(path).map(|bytes| digest(&bytes)) else { continue };
                let key = path.strip_prefix(self.root).unwrap_or(path).to_string_lossy();
                let is_overtaken = is_changed_since(path, started);
                doubts.is_overtaken |= is_overtaken;
                is_stale |= is_overtaken && modified(path) < started;
                is_stale |= old.as_ref().is_some_and(|old| {
                    let differs = match old.digests.get(&*key) {
                        Some(noted) => *noted != content,
                        None => artifact.fresh && is_changed_since(path, old.taken),
                    };
                    differs && modified(path) <= old.taken
                });
                new.digests.insert(key.into(), content);
            }
            doubts.stale.extend(is_stale.then(|| (artifact.package_id.clone(), file.clone())));
            let text = if is_stale { None } else { serde_json::to_string(&new).ok() };
            let path = self.folder.join(name);
            fs::write(&path, text.unwrap_or_default()).map_err(cannot("write", &path))?;
        }
        Ok(doubts)
    }

    fn load(&self, name: &str) -> Option<Note> {
        serde_json::from_str(&fs::read_to_string(self.folder.join(name)).ok()?).ok()
    }
}

impl Note {
    fn of(file: &Path) -> Self {
        let (built, taken) = (modified(file), SystemTime::now());
        Self { file: file.into(), built, taken, digests: BTreeMap::new() }
    }
}
