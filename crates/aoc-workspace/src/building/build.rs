//! Chooses what cargo builds, and collects what it made.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use aoc_core::harness::{Failure, Result};
use itertools::Itertools;

use super::freshness;
use crate::cargo::{self, Package};
use crate::finding::Workspace;
use crate::storing::store;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Debug,
    Release,
    /// Release, but not incremental, which changes the code a little.
    Timing,
    /// The same, with debug information for the user's own code.
    Symbols,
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
    /// Builds the binary that each of these packages has under its own name, in one go.
    pub fn build(&self, packages: &[&str], profile: Profile) -> Result<Built> {
        match self.build_args(packages, profile) {
            args if args.is_empty() => Ok(Built::default()),
            args => self.build_with(args, profile),
        }
    }

    /// The arguments of `cargo build` that select those binaries; none if there is no such binary.
    pub fn build_args(&self, packages: &[&str], profile: Profile) -> Vec<String> {
        let has_binary = |package: &&Package| {
            package
                .targets
                .iter()
                .any(|target| target.name == package.name && target.kind == ["bin"])
        };
        let wanted = packages.iter().filter_map(|name| self.package(name)).filter(has_binary);
        let mut args = Vec::new();
        for Package { name, .. } in wanted {
            args.extend([format!("--package={name}"), format!("--bin={name}")]);
            if profile == Profile::Symbols {
                let own = self.own_crates(name).into_keys();
                args.extend(
                    own.map(|name| format!("--config=profile.release.package.{name}.debug=true")),
                );
            }
        }
        if args.is_empty() {
            return args;
        }
        // Naming xtask's package builds none of it, but gives the dependencies the features that
        // they have for xtask, so that cargo does not build them a second time.
        let manifest = self.root.join("xtask").join("Cargo.toml");
        let xtask = self.packages.iter().find(|package| package.manifest_path == manifest);
        args.extend(xtask.map(|xtask| format!("--package={}", xtask.name)));
        args
    }

    /// Builds what these arguments of `cargo build` select.
    pub fn build_with(&self, mut args: Vec<String>, profile: Profile) -> Result<Built> {
        let release = (profile != Profile::Debug).then(|| "--release".to_owned());
        args.extend(release.clone());
        if matches!(profile, Profile::Timing | Profile::Symbols) {
            args.push("--config=profile.release.incremental=false".into());
        }
        let _lock = store::lock(&self.scratch.join("lock"))?;
        // A file that is saved during a build can make one more necessary.
        for _ in 0..3 {
            let with_sources = |artifact| {
                let sources = freshness::sources(&artifact, &self.root);
                (artifact, sources)
            };
            let artifacts = cargo::build(&args)?.into_iter().map(with_sources).collect_vec();
            let stale = freshness::stale(&artifacts, &self.scratch)?;
            if stale.is_empty() {
                let mut built = Built::default();
                for (artifact, sources) in artifacts {
                    built.sources.extend(sources);
                    built
                        .executables
                        .extend(artifact.executable.map(|path| (artifact.target.name, path)));
                }
                return Ok(built);
            }
            let stale = stale.iter().unique().map(|id| format!("--package={}", name_in(id)));
            cargo::clean(&stale.chain(release.clone()).collect_vec())?;
        }
        Err(Failure::failed("the source keeps changing while it is built"))
    }
}

/// The name in `path+file:///a/folder#name@1.0.0`, or the folder's where the id has no other.
fn name_in(package_id: &str) -> &str {
    let (url, rest) = package_id.rsplit_once('#').unwrap_or_default();
    rest.split_once('@').map_or(url.rsplit('/').next().unwrap_or(url), |(name, _)| name)
}
