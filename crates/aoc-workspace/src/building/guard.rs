//! Guards one `cargo build` against stale results. It gathers the facts that [`is_stale`] needs, and
//! stores the fingerprints.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use aoc_core::harness::{Result, cannot};

use super::compile::Artifact;
use super::freshness::{Before, Checksums, Facts, Fingerprint, Snapshot, is_stale};
use super::products::Product;
use crate::finding::Workspace;
use crate::storing::files::{self, checksum, checksum_of, modified};

pub struct Guard<'a> {
    root: &'a Path,
    /// Where the fingerprints of this profile are stored.
    folder: PathBuf,
    /// The folders of the days' crates, and of the user's crates that they depend on.
    crates: Vec<PathBuf>,
    pub before: Before,
    /// The modification time that each day's executable had before the build, if that was the time
    /// in its fingerprint. cargo may copy even a fresh executable again, which changes the time.
    times_before: Vec<(String, SystemTime)>,
}

impl<'a> Guard<'a> {
    /// Looks at every file that these days may be built from, before cargo starts.
    pub fn before_build(workspace: &'a Workspace, days: &[&str], profile: &str) -> Self {
        let (began, files) = (SystemTime::now(), Snapshot::default());
        let mut guard = Self {
            root: &workspace.root,
            folder: workspace.scratch.join("fingerprints").join(profile),
            crates: Vec::new(),
            before: Before { began, files, allows_touches: false },
            times_before: Vec::new(),
        };
        let mut sources = Vec::new();
        for &day in days {
            guard.crates.extend(workspace.own_crates(day));
            let Some(stored) = guard.load(day) else { continue };
            if modified(&stored.file) == stored.built {
                guard.times_before.push((day.into(), stored.built));
            }
            sources.extend(stored.checksums.into_keys());
        }
        let known = sources.iter().map(|key| guard.root.join(key));
        guard.before.files.stamps = files::stamps(known.chain(guard.files_of_crates()).collect());
        // A new module is in no fingerprint yet, and nor is any file before a day's first build.
        let modules = guard.crates.iter().flat_map(|folder| files::source(&folder.join("src")));
        sources.extend(modules.map(|path| guard.key(&path)));
        guard.before.files.checksums = guard.checksums(sources, &Checksums::new());
        guard
    }

    /// Stores a fingerprint for each product that is up to date. Returns the stale ones, and the
    /// sources of the others.
    pub fn after_build<'b>(
        &self,
        products: &[Product<'b>],
    ) -> Result<(Vec<&'b Artifact>, Snapshot)> {
        fs::create_dir_all(&self.folder).map_err(cannot("create", &self.folder))?;
        let (mut stale, mut all) = (Vec::new(), Snapshot::default());
        for product in products {
            let name = fingerprint_name(product);
            let stored = self.load(&name).filter(|stored| stored.file == product.file);
            let (now, built) = (self.sources(product, stored.as_ref()), modified(product.file));
            let time_before = self.times_before.iter().find(|(day, _)| *day == name);
            let facts = Facts {
                is_compiled: !product.artifact.fresh,
                is_aoc_core: product.artifact.target.name == "aoc_core",
                stored: stored.as_ref(),
                built: time_before.map_or(built, |&(_, time)| time),
                before: &self.before,
                now: &now,
            };
            if is_stale(&facts) {
                stale.push(product.artifact);
                continue;
            }
            let current =
                Fingerprint { file: product.file.into(), built, checksums: now.checksums };
            if product.sources.is_some() && stored.as_ref() != Some(&current) {
                self.store(&name, &current)?;
            }
            // Of two looks at one file the first is kept, so that a later save shows as a change.
            for (path, stamp) in now.stamps {
                all.stamps.entry(path).or_insert(stamp);
            }
            all.checksums.extend(current.checksums);
        }
        Ok((stale, all))
    }

    /// Nothing says which files a failed build has read, so this has all that it may have.
    pub fn after_failure(&self) -> Snapshot {
        let known = &self.before.files;
        let checksums =
            self.checksums(known.checksums.keys().cloned().collect(), &Checksums::new());
        let paths =
            [self.files_of_crates(), known.stamps.keys().map(PathBuf::from).collect()].concat();
        Snapshot { checksums, stamps: files::stamps(paths) }
    }

    /// A product's sources as they are now. The stamps come last, so they show any earlier save.
    fn sources(&self, product: &Product<'_>, stored: Option<&Fingerprint>) -> Snapshot {
        let mut sources = Vec::from_iter(product.sources.iter().flatten().map(|it| self.key(it)));
        let mut cached = &Checksums::new();
        if product.artifact.fresh {
            sources.extend(stored.iter().flat_map(|stored| stored.checksums.keys()).cloned());
            if !self.before.allows_touches {
                // Nothing was compiled from these files, so they need not be read a second time.
                cached = &self.before.files.checksums;
            }
        }
        let checksums = self.checksums(sources, cached);
        let stamps = files::stamps(checksums.keys().map(|key| self.root.join(key)).collect());
        Snapshot { checksums, stamps }
    }

    fn files_of_crates(&self) -> Vec<PathBuf> {
        self.crates.iter().flat_map(|folder| files::under(folder)).collect()
    }

    /// Reads each of these files once, unless `cached` has its checksum.
    fn checksums(&self, sources: Vec<String>, cached: &Checksums) -> Checksums {
        let mut checksums = Checksums::new();
        for source in sources {
            checksums.entry(source).or_insert_with_key(|key| match cached.get(key) {
                Some(checksum) => checksum.clone(),
                None => checksum_of(&self.root.join(key)),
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
