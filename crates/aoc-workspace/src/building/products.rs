//! Finds the source files of each thing that a build made. They are listed in the dep-info (`.d`)
//! files of rustc and cargo.

use std::fs;
use std::path::{Path, PathBuf};

use super::compile::Artifact;
use crate::finding::Workspace;
use crate::storing::files;

/// A library, an executable or a build script.
pub struct Product<'a> {
    pub artifact: &'a Artifact,
    pub file: &'a Path,
    /// `None` if this build wrote no dep-info file for it.
    pub sources: Option<Vec<PathBuf>>,
}

impl Workspace {
    /// cargo writes the dep-info files of the executables only if `all_built`.
    pub(super) fn products<'a>(
        &self,
        artifacts: &'a [Artifact],
        all_built: bool,
    ) -> Vec<Product<'a>> {
        let mut products = Vec::new();
        for artifact in artifacts.iter().filter(|artifact| !artifact.is_script()) {
            let Some(file) = artifact.filenames.first() else { continue };
            let sources = match &artifact.executable {
                Some(executable) if all_built => self.listed_in(&executable.with_extension("d")),
                Some(_) => Some(vec![artifact.target.src_path.clone()]),
                None => Some(self.of_library(artifact, file, artifacts)),
            };
            products.push(Product { artifact, file, sources });
        }
        let mut scripts = Vec::new();
        for artifact in artifacts.iter().filter(|artifact| artifact.is_script()) {
            let Some(file) = artifact.filenames.first() else { continue };
            let sources = all_built.then(|| of_script(artifact, &products));
            scripts.push(Product { artifact, file, sources });
        }
        products.append(&mut scripts);
        products
    }

    /// rustc writes `NAME-HASH.d` beside `libNAME-HASH.rlib`, even if the day then fails to build.
    fn of_library(&self, library: &Artifact, file: &Path, all: &[Artifact]) -> Vec<PathBuf> {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        // The name of a DLL has no `lib` prefix to strip. If cargo copies a library out of `deps`,
        // the dep-info file keeps the prefix.
        let stems = stem.strip_prefix("lib").into_iter().chain([&*stem]);
        let mut lists =
            stems.filter_map(|stem| self.listed_in(&file.with_file_name(format!("{stem}.d"))));
        let mut sources = lists.next().unwrap_or_else(|| files::source(library.folder()));
        // A day's executable has one fingerprint, which `run` and `bench` share. Its library has
        // one for each of those builds. So main.rs is listed with the library, and a change to it
        // makes both builds stale.
        let same_package = all.iter().filter(|other| other.package_id == library.package_id);
        let executables = same_package.filter(|other| other.executable.is_some());
        sources.extend(executables.map(|executable| executable.target.src_path.clone()));
        sources
    }

    /// The files in a dep-info file, without those that the build generated.
    fn listed_in(&self, list: &Path) -> Option<Vec<PathBuf>> {
        let mut sources = Vec::new();
        for name in prerequisites(&fs::read_to_string(list).ok()?) {
            let path = self.root.join(&name);
            // A build script may name a folder.
            let is_folder = !name.ends_with(".rs") && path.is_dir();
            sources.extend(if is_folder { files::under(&path) } else { vec![path] });
        }
        sources.retain(|path| {
            ![&self.target, &self.build_folder].iter().any(|it| is_generated(path, it))
        });
        Some(sources)
    }
}

/// Whether a build script wrote this file below one of cargo's folders, which may also hold the
/// whole workspace. It is then in `PROFILE/build` or in `TRIPLE/PROFILE/build`.
fn is_generated(path: &Path, folder: &Path) -> bool {
    let Ok(within) = path.strip_prefix(folder) else { return false };
    let mut steps = within.iter();
    let has_profile = steps.by_ref().take(2).any(|step| step == "release" || step == "debug");
    has_profile && steps.next().is_some_and(|step| step == "build")
}

/// The files that a build script names with `rerun-if-changed`.
///
/// cargo lists them only in the dep-info files of the executables, among all other sources. So we
/// take every file there that is no library's source, and is not in the folder of another day.
fn of_script(script: &Artifact, others: &[Product<'_>]) -> Vec<PathBuf> {
    let (days, libraries): (Vec<_>, Vec<_>) =
        others.iter().partition(|it| it.artifact.executable.is_some());
    let is_of_a_library =
        |path| libraries.iter().flat_map(|it| &it.sources).any(|own| own.contains(path));
    let is_of_another_day = |path: &Path| {
        let mut folders = days.iter().map(|day| day.artifact.folder());
        folders.any(|folder| folder != script.folder() && path.starts_with(folder))
    };
    let listed = days.iter().flat_map(|day| day.sources.iter().flatten());
    listed.filter(|&path| !is_of_a_library(path) && !is_of_another_day(path)).cloned().collect()
}

/// The names after the colon of a makefile's first rule.
fn prerequisites(makefile: &str) -> Vec<String> {
    let (_, names) =
        makefile.lines().next().and_then(|rule| rule.split_once(": ")).unwrap_or_default();
    // A space within a name is escaped. No name holds a NUL, so that can stand in for it.
    let names = names.replace("\\ ", "\0");
    names.split_terminator(' ').map(|name| name.replace('\0', " ")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_script_writes_in_cargos_folder_is_no_source() {
        for (path, expected) in [
            ("/up/release/build/day01-1f/out/n.rs", true),
            ("/up/wasm32-wasip1/debug/build/day01-1f/out/n.rs", true),
            ("/up/advent/crates/day01/src/lib.rs", false),
            ("/up/release/crates/day01/src/lib.rs", false),
            ("/elsewhere/release/build/n.rs", false),
        ] {
            assert_eq!(is_generated(path.as_ref(), "/up".as_ref()), expected, "{path}");
        }
    }

    #[test]
    fn names_keep_their_spaces_and_drive_letters() {
        let names = prerequisites("C:\\t\\a.d: C:\\my\\ code\\lib.rs src/b.rs\n\nsrc/b.rs:\n");
        assert_eq!(names, ["C:\\my code\\lib.rs", "src/b.rs"]);
    }
}
