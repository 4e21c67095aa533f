//! Gathers the facts that [`judge`] needs around one `cargo build`, and keeps the notes.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use aoc_core::harness::{Result, cannot};

use super::compile::Artifact;
use super::freshness::{Digests, Facts, Note, judge};
use super::products::Product;
use crate::finding::Workspace;
use crate::storing::files::{self, digest, digest_of, modified};

pub struct Guard<'a> {
    root: &'a Path,
    /// The notes of one profile's folder.
    folder: PathBuf,
    before: Digests,
    /// The days whose executables had their noted time before the build, with that time.
    untouched: Vec<(String, SystemTime)>,
}

impl<'a> Guard<'a> {
    /// Reads what these days are known to be made of, before cargo starts.
    pub fn before_build(workspace: &'a Workspace, days: &[&str], profile: &str) -> Self {
        let folder = workspace.scratch.join("notes").join(profile);
        let mut guard =
            Self { root: &workspace.root, folder, before: Digests::new(), untouched: Vec::new() };
        let mut sources = Vec::new();
        for &day in days {
            // No note names a module that is new, or any file of a day's first build.
            let own =
                workspace.own_crates(day).into_iter().flat_map(|it| files::source(&it.join("src")));
            sources.extend(own.map(|path| guard.key(&path)));
            let Some(note) = guard.load(day) else { continue };
            if modified(&note.file) == note.built {
                guard.untouched.push((day.into(), note.built));
            }
            sources.extend(note.digests.into_keys());
        }
        for key in sources {
            guard.before.entry(key).or_insert_with_key(|key| digest_of(&workspace.root.join(key)));
        }
        guard
    }

    /// Notes what is sound, and returns the rest.
    pub fn after_build<'b>(&self, products: &[Product<'b>]) -> Result<Vec<&'b Artifact>> {
        fs::create_dir_all(&self.folder).map_err(cannot("create", &self.folder))?;
        let mut stale = Vec::new();
        for product in products {
            if !self.vouch_for(product)? {
                stale.push(product.artifact);
            }
        }
        Ok(stale)
    }

    /// Returns whether it is sound.
    fn vouch_for(&self, Product { artifact, file, sources }: &Product<'_>) -> Result<bool> {
        // An executable's note goes by the day's name, so that it can be found before the build.
        let name = match artifact.executable {
            Some(_) => artifact.target.name.clone(),
            None => digest(file.as_os_str().as_encoded_bytes()),
        };
        let old = self.load(&name).filter(|note| note.file == *file);
        let keys: Vec<String> = sources.iter().flatten().map(|path| self.key(path)).collect();
        let mut now = Digests::new();
        let noted = old.iter().filter(|_| artifact.fresh).flat_map(|note| note.digests.keys());
        for key in keys.iter().chain(noted) {
            // If nothing was compiled from it, a source need not be read a second time.
            let known = self.before.get(key).filter(|_| artifact.fresh).cloned();
            now.entry(key.clone())
                .or_insert_with(|| known.unwrap_or_else(|| digest_of(&self.root.join(key))));
        }

        // cargo may copy even a fresh executable anew, so its time from before the build counts.
        let untouched = self.untouched.iter().find(|(day, _)| *day == name);
        let built = modified(file);
        let facts = Facts {
            is_compiled: !artifact.fresh,
            is_aoc_core: artifact.target.name == "aoc_core",
            note: old.as_ref(),
            built: untouched.map_or(built, |&(_, time)| time),
            before: &self.before,
            now: &now,
        };
        if judge(&facts).is_some() {
            return Ok(false);
        }

        let new = Note { file: file.to_path_buf(), built, digests: now };
        if sources.is_some() && old.as_ref() != Some(&new) {
            let path = self.folder.join(name);
            let text = serde_json::to_string(&new).map_err(cannot("write", &path))?;
            fs::write(&path, text).map_err(cannot("write", &path))?;
        }
        Ok(true)
    }

    fn key(&self, path: &Path) -> String {
        path.strip_prefix(self.root).unwrap_or(path).to_string_lossy().into_owned()
    }

    fn load(&self, name: &str) -> Option<Note> {
        serde_json::from_str(&fs::read_to_string(self.folder.join(name)).ok()?).ok()
    }
}
