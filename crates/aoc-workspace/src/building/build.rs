//! Chooses what cargo builds, and collects what it made.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use aoc_core::harness::{Failure, Result};
use itertools::Itertools;

use super::compile::{Diagnostics, compile};
use super::freshness::{self, Notes};
use crate::cargo::{self, Package};
use crate::finding::Workspace;
use crate::storing::{files, store};

const NOTES: &str = "sources.json";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Debug,
    Release,
    /// Release, but not incremental, which changes the code a little.
    Timing,
    /// The same, with debug information for the user's own code.
    Symbols,
    /// As for timing, but with an allocator that counts.
    Counting,
}

#[derive(Clone, Default)]
pub struct Built {
    /// By the binary's name. One that did not build is missing, whatever an earlier build left.
    pub executables: BTreeMap<String, PathBuf>,
    /// The files that went into them.
    pub sources: BTreeSet<PathBuf>,
}

impl Built {
    /// For a command that cannot go on without this binary.
    pub fn require(mut self, name: &str) -> Result<PathBuf> {
        self.executables
            .remove(name)
            .ok_or_else(|| Failure::failed(format!("{name} did not build")))
    }
}

impl Workspace {
    /// Builds the binaries of these names, in one go.
    pub fn build(&self, binaries: &[&str], profile: Profile) -> Result<Built> {
        self.build_showing(binaries, profile, Diagnostics::New)
    }

    /// Whether xtask has ever built this binary into the present target folder.
    pub fn has_built(&self, binary: &str) -> bool {
        Notes::load(&self.scratch.join(NOTES)).included.contains_key(binary)
    }

    pub(crate) fn build_showing(
        &self,
        binaries: &[&str],
        profile: Profile,
        mut shown: Diagnostics,
    ) -> Result<Built> {
        let mut binaries =
            binaries.iter().copied().filter(|name| self.host(name).is_some()).collect_vec();
        let _lock = store::lock(&self.scratch.join("lock"))?;
        let path = self.scratch.join(NOTES);
        let (mut notes, mut built) = (Notes::load(&path), Built::default());
        // If the source never rests, the last build stands, and the notes see to the next.
        for _ in 0..4 {
            if binaries.is_empty() {
                break;
            }
            let is_sure;
            (built, is_sure) = self.build_once(&binaries, profile, shown, &mut notes)?;
            notes.save(&path)?;
            // cargo lists no binary's sources while another fails, so the others go once more.
            if is_sure && built.executables.len() == binaries.len() {
                break;
            } else if is_sure {
                binaries.retain(|&name| built.executables.contains_key(name));
            }
            shown = if shown == Diagnostics::All { Diagnostics::New } else { shown };
        }
        Ok(built)
    }

    /// Also returns whether what it built is sure to be of the source on disk.
    fn build_once(
        &self,
        binaries: &[&str],
        profile: Profile,
        shown: Diagnostics,
        notes: &mut Notes,
    ) -> Result<(Built, bool)> {
        let hosts = binaries.iter().filter_map(|name| self.host(name));
        let crates: BTreeSet<_> =
            hosts.flat_map(|host| self.local_crates(&host.name).into_values()).collect();
        let in_crates: BTreeSet<_> =
            crates.iter().flat_map(|folder| files::under(folder)).collect();
        let mut noted = in_crates.clone();
        noted.extend(binaries.iter().flat_map(|&name| notes.included.get(name)).flatten().cloned());
        noted.iter().try_for_each(|path| notes.before(&self.root, path))?;

        let mut build = cargo::cargo();
        build.arg("build").args((profile != Profile::Debug).then_some("--release"));
        build.args(self.build_args(binaries, profile));
        // `debug!` looks for this while it is compiled.
        build.envs(
            matches!(profile, Profile::Timing | Profile::Counting).then_some(("AOC_TIMING", "1")),
        );
        let artifacts = compile(build, shown).map_err(cargo::cannot_run)?;

        let (mut built, mut foreign) = (Built::default(), Vec::new());
        for artifact in &artifacts {
            // `cargo xtask` has just built these two, for itself.
            let is_tool = ["aoc_core", "aoc_workspace"].contains(&&*artifact.target.name);
            foreign.extend(
                (!is_tool && notes.is_foreign(artifact)).then_some(&artifact.manifest_path),
            );
            let Some(executable) = &artifact.executable else { continue };
            let mut sources = freshness::sources(executable, &self.root);
            sources.retain(|path| {
                !self.scratch.parent().is_some_and(|target| path.starts_with(target))
            });
            let outside = sources.iter().filter(|&path| !in_crates.contains(path)).cloned();
            notes.included.entry(artifact.target.name.clone()).or_default().extend(outside);
            built.sources.extend(sources);
            built.executables.insert(artifact.target.name.clone(), executable.clone());
        }
        let mut is_sure = foreign.is_empty();
        for artifact in artifacts.iter().filter(|own| foreign.contains(&&own.manifest_path)) {
            freshness::touch(&artifact.target.src_path)?;
        }
        for path in noted.union(&built.sources) {
            is_sure &= !notes.after(&self.root, path)?;
        }
        Ok((built, is_sure))
    }

    /// The arguments of `cargo build` that select these binaries, and build them as `profile` says.
    pub fn build_args(&self, binaries: &[&str], profile: Profile) -> Vec<String> {
        let mut args = Vec::new();
        for (name, host) in binaries.iter().filter_map(|&name| Some((name, self.host(name)?))) {
            args.extend([format!("--package={}", host.name), format!("--bin={name}")]);
            // In a workspace that `init` made, a tool is a binary of xtask's package, behind a feature.
            args.extend((host.name != name).then(|| "--all-features".into()));
        }
        if profile == Profile::Symbols {
            // No day is named, as cargo refuses `day05` beside the `day05@2024` of an import.
            let keys = ["debug=true", "package.'*'.debug=false", "package.aoc-core.debug=false"];
            args.extend(keys.map(|key| format!("--config=profile.release.{key}")));
        }
        if matches!(profile, Profile::Timing | Profile::Symbols | Profile::Counting) {
            args.push("--config=profile.release.incremental=false".into());
        }
        args.extend(
            (profile == Profile::Counting).then(|| "--features=aoc-core/count-allocations".into()),
        );
        // Naming xtask's package builds none of it, but gives the dependencies the features that
        // they have for xtask, so that cargo does not build them a second time.
        let manifest = self.root.join("xtask").join("Cargo.toml");
        let xtask = self.packages.iter().find(|package| package.manifest_path == manifest);
        args.extend(xtask.map(|xtask| format!("--package={}", xtask.name)));
        args
    }

    /// The package that has a binary of this name.
    fn host(&self, binary: &str) -> Option<&Package> {
        let is_it = |target: &cargo::Target| target.name == binary && target.kind == ["bin"];
        let mut packages = self.package(binary).into_iter().chain(&self.packages);
        packages.find(|package| package.targets.iter().any(is_it))
    }
}
