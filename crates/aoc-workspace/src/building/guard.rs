//! Guards one `cargo build` against stale results. It gathers the facts that [`judge`] needs, and
//! stores the fingerprints.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use aoc_core::harness::{Result, cannot};

use super::compile::Artifact;
use super::freshness::{Checksums, Facts, Fingerprint, judge};
use super::products::Product;
use crate::finding::Workspace;
use crate::storing::files::{self, checksum, checksum_of, modified};

pub struct Guard<'a> {
    root: &'a Path,
    /// Where the fingerprints of this profile are stored.
    folder: PathBuf,
    /// The checksums of the source files, taken before the build.
    before: Checksums,
    /// The modification time that each day's executable had before the build, if that was the time
    /// in its fingerprint. cargo may copy even a fresh executable again, which changes the time.
    times_before: Vec<(String, SystemTime)>,
}

impl<'a> Guard<'a> {
    /// Reads every file that these days are known to be built from, before cargo starts.
    pub fn before_build(workspace: &'a Workspace, days: &[&str], profile: &str) -> Self {
        let mut guard = Self {
            root: &workspace.root,
            folder: workspace.scratch.join("fingerprints").join(profile),
            before: Checksums::new(),
            times_before: Vec::new(),
        };
        let mut sources = Vec::new();
        for &day in days {
            // A new module is in no fingerprint yet, and nor is any file before a day's first build.
            for folder in workspace.own_crates(day) {
                let files = files::source(&folder.join("src"));
                sources.extend(files.iter().map(|path| guard.key(path)));
            }
            let Some(stored) = guard.load(day) else { continue };
            if modified(&stored.file) == stored.built {
                guard.times_before.push((day.into(), stored.built));
            }
            sources.extend(stored.checksums.into_keys());
        }
        guard.before = guard.checksums(sources, &Checksums::new());
        guard
    }

    /// Stores a fingerprint for each product that is up to date, and returns the stale ones.
    pub fn after_build<'b>(&self, products: &[Product<'b>]) -> Result<Vec<&'b Artifact>> {
        fs::create_dir_all(&self.folder).map_err(cannot("create", &self.folder))?;
        let mut stale = Vec::new();
        for product in products {
            let name = fingerprint_name(product);
            let stored = self.load(&name).filter(|stored| stored.file == product.file);
            let current = self.fingerprint(product, stored.as_ref());
            if judge(&self.facts(product, stored.as_ref(), &current)).is_some() {
                stale.push(product.artifact);
            } else if product.sources.is_some() && stored.as_ref() != Some(&current) {
                self.store(&name, &current)?;
            }
        }
        Ok(stale)
    }

    /// The product's fingerprint, with its sources as they are now.
    fn fingerprint(&self, product: &Product<'_>, stored: Option<&Fingerprint>) -> Fingerprint {
        let mut sources: Vec<String> =
            product.sources.iter().flatten().map(|path| self.key(path)).collect();
        let checksums = if product.artifact.fresh {
            sources.extend(stored.iter().flat_map(|stored| stored.checksums.keys()).cloned());
            // Nothing was compiled from these files, so they need not be read a second time.
            self.checksums(sources, &self.before)
        } else {
            self.checksums(sources, &Checksums::new())
        };
        Fingerprint { file: product.file.into(), built: modified(product.file), checksums }
    }

    fn facts<'f>(
        &'f self,
        product: &Product<'_>,
        stored: Option<&'f Fingerprint>,
        current: &'f Fingerprint,
    ) -> Facts<'f> {
        let name = fingerprint_name(product);
        let time_before = self.times_before.iter().find(|(day, _)| *day == name);
        Facts {
            is_compiled: !product.artifact.fresh,
            is_aoc_core: product.artifact.target.name == "aoc_core",
            stored,
            built: time_before.map_or(current.built, |&(_, time)| time),
            before: &self.before,
            now: &current.checksums,
        }
    }

    /// Reads each of these files once, unless `cached` has its checksum.
    fn checksums(&self, sources: Vec<String>, cached: &Checksums) -> Checksums {
        let mut checksums = Checksums::new();
        for source in sources {
            checksums.entry(source).or_insert_with_key(|source| match cached.get(source) {
                Some(checksum) => checksum.clone(),
                None => checksum_of(&self.root.join(source)),
            });
        }
        checksums
    }

    /// A file's key in [`Checksums`].
    fn key(&self, path: &Path) -> String {
        path.strip_prefix(self.root).unwrap_or(path).to_string_lossy().into_owned()
    }

    fn load(&self, name: &str) -> Option<Fingerprint> {
        serde_json::from_str(&fs::read_to_string(self.folder.join(name)).ok()?).ok()
    }

    fn store(&self, name: &str, fingerprint: &Fingerprint) -> Result {
        let path = self.folder.join(name);
        let text = serde_json::to_string(fingerprint).map_err(cannot("write", &path))?;
        fs::write(&path, text).map_err(cannot("write", &path))
    }
}

/// An executable's fingerprint is named after the day, so that it can be found before the build.
fn fingerprint_name(product: &Product<'_>) -> String {
    match product.artifact.executable {
        Some(_) => product.artifact.target.name.clone(),
        None => checksum(product.file.as_os_str().as_encoded_bytes()),
    }
}
