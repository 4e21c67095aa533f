//! Chooses what cargo builds, and collects what it made.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use aoc_core::harness::{Failure, Result, cannot};
use itertools::Itertools;

use super::compile::{Artifact, Diagnostics, compile};
use super::freshness::{Notes, Stale};
use crate::cargo::{self, Package};
use crate::finding::Workspace;
use crate::storing::{files, store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Workspace {
    /// Builds these days from the source that is on disk.
    pub fn build(&self, days: &[&str], profile: Profile, shown: Diagnostics) -> Result<Built> {
        let _lock = store::lock(&self.scratch.join("lock"))?;
        let mut left = days.iter().filter_map(|&day| Some((day, self.host(day)?))).collect_vec();
        let mut built = Built::default();
        // cargo merges the features of all that it builds at once, which can change an answer.
        while let Some(&(_, first)) = left.first() {
            let alike = left.extract_if(.., |(_, host)| host.has_dependencies_of(first));
            for artifact in self.build_alike(alike.map(|(day, _)| day).collect(), profile, shown)? {
                let Some(executable) = artifact.executable else { continue };
                let own = self.keep(&executable, profile)?;
                built.executables.insert(artifact.target.name, own);
                built.sources.extend(artifact.sources);
            }
        }
        Ok(built)
    }

    /// Builds aoc-site or aoc-play. If that takes any compiling, it first says what is being built.
    pub fn build_tool(&self, name: &str, what: &str, unoptimised: &[&str]) -> Result<PathBuf> {
        let _lock = store::lock(&self.scratch.join("lock"))?;
        let notice = format!("Building {what}. This happens once, and again after an upgrade.");
        let mut build = self.build_command(&[name], Profile::Release);
        for package in unoptimised {
            build.arg(format!("--config=profile.release.package.{package}.opt-level=0"));
        }
        let artifacts = compile(build, &self.root, Diagnostics::New, Some(notice))?;
        let executable = artifacts.into_iter().find_map(|artifact| artifact.executable);
        let failure = || Failure::failed(format!("{name} did not build"));
        self.keep(&executable.ok_or_else(failure)?, Profile::Release)
    }

    pub fn has_built_tool(&self, name: &str) -> bool {
        let name = format!("{name}{}", std::env::consts::EXE_SUFFIX);
        self.own_folder(Profile::Release).join(name).exists()
    }

    fn build_alike(
        &self,
        mut days: Vec<&str>,
        profile: Profile,
        mut shown: Diagnostics,
    ) -> Result<Vec<Artifact>> {
        let name = if profile == Profile::Debug { "dev" } else { "release" };
        let notes = Notes { folder: self.scratch.join("notes").join(name), root: &self.root };
        let mut stale = days.iter().filter_map(|day| notes.foreign(day)).collect_vec();
        for _ in 0..10 {
            self.clean(&stale, name)?;
            let (started, build) = (SystemTime::now(), self.build_command(&days, profile));
            let mut artifacts = compile(build, &self.root, shown, None)?;
            shown = if shown == Diagnostics::All { Diagnostics::New } else { shown };
            let executables = artifacts.iter().filter(|own| own.executable.is_some());
            let built = executables.map(|own| own.target.name.clone()).collect_vec();
            // cargo lists no day's sources while another fails, so the others go once more.
            let is_whole = built.len() == days.len();
            for artifact in &mut artifacts {
                artifact.sources.retain(|path| is_whole && !path.starts_with(&self.target));
            }
            let doubts = notes.judge(&artifacts, started)?;
            if doubts.stale.is_empty() && !doubts.is_overtaken {
                if is_whole || built.is_empty() {
                    return Ok(artifacts);
                }
                days.retain(|&day| built.iter().any(|name| name == day));
            }
            stale = doubts.stale;
        }
        Err(Failure::failed(format!(
            "{} still differs from its source after ten builds",
            days.join(", ")
        )))
    }

    /// Deletes all that was built of these packages in a profile's folder.
    fn clean(&self, stale: &[Stale], profile: &str) -> Result {
        if stale.is_empty() {
            return Ok(());
        }
        let mut clean = cargo::cargo();
        clean.args(["clean", "--quiet", "--profile", profile]);
        clean.args(stale.iter().map(|(package, _)| format!("--package={package}")));
        // In 1.95, `cargo clean` overlooks `build.target`. That names a folder of the path.
        let names = stale.iter().flat_map(|(_, file)| file).filter_map(|name| name.to_str());
        let mut platforms =
            names.filter(|name| name.contains('-') && self.target.join(name).is_dir());
        clean.args(platforms.next().map(|name| format!("--target={name}")));
        let is_done = clean.status().map_err(cargo::cannot_run)?.success();
        is_done.then_some(()).ok_or(Failure::failed("cargo cannot delete an outdated build"))
    }

    /// Gives an executable a name that no other checkout and no other profile builds over.
    fn keep(&self, executable: &Path, profile: Profile) -> Result<PathBuf> {
        let folder = self.own_folder(profile);
        let own = folder.join(executable.file_name().unwrap_or_default());
        let draft = store::scratch_name(&folder);
        let placed = fs::create_dir_all(&folder)
            .and_then(|()| fs::hard_link(executable, &draft))
            .or_else(|_| fs::copy(executable, &draft).map(drop))
            .and_then(|()| fs::rename(&draft, &own));
        // Where it is there already, a rename leaves the draft, and Windows refuses while it runs.
        let _ = fs::remove_file(&draft);
        if files::modified(&own) != files::modified(executable) {
            placed.map_err(cannot("write", &own))?;
        }
        Ok(own)
    }

    fn own_folder(&self, profile: Profile) -> PathBuf {
        let checkout = files::digest(self.root.as_os_str().as_encoded_bytes());
        self.scratch.join("bin").join(format!("{checkout}-{profile:?}"))
    }

    /// The `cargo build` that selects these binaries, and builds them as `profile` says.
    pub fn build_command(&self, binaries: &[&str], profile: Profile) -> Command {
        let mut build = cargo::cargo();
        build.args(["build", "--keep-going"]);
        build.args((profile != Profile::Debug).then_some("--release"));
        for (name, host) in binaries.iter().filter_map(|&name| Some((name, self.host(name)?))) {
            build.args([format!("--package={}", host.name), format!("--bin={name}")]);
            // In a workspace that `init` made, a tool is a binary of xtask's package, behind a feature.
            build.args((host.name != name).then_some("--all-features"));
        }
        if profile == Profile::Symbols {
            // No day is named, as cargo refuses `day05` beside the `day05@2024` of an import.
            let keys = ["debug=true", "package.'*'.debug=false", "package.aoc-core.debug=false"];
            build.args(keys.map(|key| format!("--config=profile.release.{key}")));
        }
        if matches!(profile, Profile::Timing | Profile::Symbols | Profile::Counting) {
            // This goes over every profile and every file of settings.
            build.env("CARGO_INCREMENTAL", "0");
            // `debug!` looks for this while it is compiled.
            build.envs((profile != Profile::Symbols).then_some(("AOC_TIMING", "1")));
        }
        build.args(
            (profile == Profile::Counting).then_some("--features=aoc-core/count-allocations"),
        );
        // Naming xtask's package builds none of it, but gives the dependencies the features that
        // they have for xtask, so that cargo does not build them a second time.
        let manifest = self.root.join("xtask").join("Cargo.toml");
        let xtask = self.packages.iter().find(|package| package.manifest_path == manifest);
        build.args(xtask.map(|xtask| format!("--package={}", xtask.name)));
        build
    }

    /// The package that has a binary of this name.
    fn host(&self, binary: &str) -> Option<&Package> {
        let is_it = |target: &cargo::Target| target.name == binary && target.kind == ["bin"];
        let mut packages = self.package(binary).into_iter().chain(&self.packages);
        packages.find(|package| package.targets.iter().any(is_it))
    }
}
