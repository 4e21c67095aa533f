//! Chooses what cargo builds, and collects what it made.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use aoc_core::harness::{Failure, Result};
use itertools::Itertools;

use super::compile::{Artifact, Compiler, Diagnostics};
use super::freshness::Snapshot;
use super::guard::Guard;
use super::keep::keep;
use crate::cargo::{self, Package};
use crate::finding::Workspace;
use crate::storing::{files, store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    Debug,
    Release,
    /// Release, but not incremental, which changes the code a little.
    Timing,
    /// As for timing, with debug information for the user's own code.
    Symbols,
    /// As for timing, but with an allocator that counts.
    Counting,
}

#[derive(Clone, Default)]
pub struct Built {
    /// Each executable, by the name of its binary. A day that did not build is missing, even if an
    /// earlier build left an executable.
    pub executables: BTreeMap<String, PathBuf>,
    /// The files that the last of them was built from, as they were when the build ended. After a
    /// failure, these are all that it may have read.
    pub sources: Snapshot,
}

impl Workspace {
    /// Builds these days from the source that is on disk.
    pub fn build(
        &self,
        days: &[&str],
        profile: Profile,
        diagnostics: Diagnostics,
    ) -> Result<Built> {
        let _lock = store::lock(&self.scratch.join("lock"))?;
        let mut left = days.iter().filter_map(|&day| Some((day, self.host(day)?))).collect_vec();
        let mut compiler = Compiler::new(diagnostics, None);
        let mut built = Built::default();
        // cargo merges the features of all that it builds at once, which can change an answer.
        while let Some(&(_, first)) = left.first() {
            let group = left.extract_if(.., |(_, host)| host.has_dependencies_of(first));
            self.build_group(
                group.map(|(day, _)| day).collect(),
                profile,
                &mut compiler,
                &mut built,
            )?;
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
        for artifact in Compiler::new(Diagnostics::New, Some(notice)).compile(build, &self.root)? {
            if let Some(executable) = &artifact.executable {
                let folder = self.own_folder(Profile::Release);
                return keep(executable, &artifact.filenames, artifact.fresh, &folder);
            }
        }
        Err(Failure::failed(format!("{name} did not build")))
    }

    /// Builds days that have the same dependencies. Whatever is stale after a build is deleted and
    /// built again, so the result is that of the files as they are at the end.
    fn build_group(
        &self,
        mut days: Vec<&str>,
        profile: Profile,
        compiler: &mut Compiler,
        built: &mut Built,
    ) -> Result {
        let cargos_profile = if profile == Profile::Debug { "dev" } else { "release" };
        for attempt in 0..10 {
            let mut guard = Guard::before_build(self, &days, cargos_profile);
            let artifacts = compiler.compile(self.build_command(&days, profile), &self.root)?;
            guard.before.allows_touches = attempt > 0 && artifacts.iter().any(Artifact::is_script);
            let has_built = |day: &&str| {
                artifacts.iter().any(|it| it.executable.is_some() && it.target.name == *day)
            };
            let all_built = days.iter().all(has_built);
            let products = self.products(&artifacts, all_built);
            let (stale, sources) = guard.after_build(&products)?;
            built.sources = if all_built { sources } else { guard.after_failure() };
            if !stale.is_empty() {
                self.clean(&stale, cargos_profile)?;
            } else if all_built {
                for artifact in &artifacts {
                    let Some(executable) = &artifact.executable else { continue };
                    let folder = self.own_folder(profile);
                    let own = keep(executable, &artifact.filenames, artifact.fresh, &folder)?;
                    built.executables.insert(artifact.target.name.clone(), own);
                }
                return Ok(());
            } else if !guard.before.has_changed(&built.sources) {
                // If any day fails, cargo writes no dep-info file for the others. So they are built
                // once more without it.
                days.retain(has_built);
                if days.is_empty() {
                    return Ok(());
                }
            }
        }
        Err(Failure::failed(format!(
            "the source of {} changed during each of ten builds",
            days.join(", ")
        )))
    }

    /// Runs `cargo clean` for the packages of these artifacts.
    fn clean(&self, stale: &[&Artifact], profile: &str) -> Result {
        let mut clean = cargo::cargo();
        clean.args(["clean", "--quiet", "--profile", profile]);
        clean.args(stale.iter().map(|artifact| format!("--package={}", artifact.package_id)));
        // In 1.95, `cargo clean` overlooks the setting `build.target`, so it must be told.
        let mut files = stale.iter().flat_map(|artifact| &artifact.filenames);
        if let Some(platform) =
            files.find_map(|file| platform(file, [&self.target, &self.build_folder]))
        {
            clean.arg("--target").arg(platform);
        }
        let is_done = clean.status().map_err(cargo::cannot_run)?.success();
        is_done.then_some(()).ok_or(Failure::failed("cargo cannot delete an outdated build"))
    }

    fn own_folder(&self, profile: Profile) -> PathBuf {
        let checkout = files::checksum(self.root.as_os_str().as_encoded_bytes());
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
            // These keys name no day. An imported day has a profile line such as `day05@2024`, and
            // cargo refuses a second one named `day05`.
            let keys = ["debug=true", "package.'*'.debug=false", "package.aoc-core.debug=false"];
            build.args(keys.map(|key| format!("--config=profile.release.{key}")));
        }
        if matches!(profile, Profile::Timing | Profile::Symbols | Profile::Counting) {
            // The flag overrides every profile, but not the variable. That is not set where the
            // user has not set it, as it would change sccache's cache key.
            build.arg("--config=build.incremental=false");
            if std::env::var_os("CARGO_INCREMENTAL").is_some() {
                build.env("CARGO_INCREMENTAL", "0");
            }
            // `debug!` compiles to nothing where AOC_TIMING is set.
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

/// The target triple that a file was built for, if the user has set one. cargo then builds in
/// `TRIPLE/release`, and otherwise in `release`. `folders` are the target folder and the build
/// folder, and one may lie inside the other.
fn platform<'a>(file: &'a Path, folders: [&Path; 2]) -> Option<&'a OsStr> {
    let within = folders.into_iter().filter_map(|folder| file.strip_prefix(folder).ok());
    let first = within.min_by_key(|path| path.iter().count())?.iter().next()?;
    (first != "release" && first != "debug").then_some(first)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_platform_is_read_below_cargos_folder_alone() {
        let folders =
            ["//my-server/home/target", "//my-server/home/target/my-build"].map(Path::new);
        for (file, expected) in [
            ("release/deps/libday01-1f.rlib", None),
            ("debug/day01-2019", None),
            ("my-build/release/deps/libday01-1f.rlib", None),
            ("my-build/wasm32-wasip1/release/deps/libday01-1f.rlib", Some("wasm32-wasip1")),
            ("x86_64-pc-windows-msvc/release/day01.exe", Some("x86_64-pc-windows-msvc")),
        ] {
            assert_eq!(
                platform(&folders[0].join(file), folders),
                expected.map(OsStr::new),
                "{file}"
            );
        }
    }
}
