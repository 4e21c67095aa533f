//! Finds builds that cargo takes for fresh, but that were made of other source.
//!
//! cargo rebuilds where a file is newer than its last build. That misses an older copy moved into
//! place, and a second checkout with the same target folder. So each build leaves a note of its
//! source's content, which must still hold whenever cargo reuses that build.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use aoc_core::HashMap;
use aoc_core::harness::{Result, cannot};
use itertools::Itertools;

use crate::cargo::Artifact;
use crate::storing::files::digest;

/// `cargo xtask` itself builds these, and leaves no note.
const BUILT_WITH_XTASK: [&str; 2] = ["aoc_core", "aoc_workspace"];

/// The ids of the packages to build again. Each artifact comes with its [`sources`], and `notes`
/// is a folder.
pub fn stale(artifacts: &[(Artifact, Vec<PathBuf>)], notes: &Path) -> Result<Vec<String>> {
    let mut digests = HashMap::default();
    let mut stale = Vec::new();
    for (artifact, sources) in artifacts {
        let file = product(artifact);
        let built =
            file.metadata().and_then(|file| file.modified()).map_err(cannot("read", file))?;
        let built = built.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        let note =
            notes.join(format!("{}-{built}", file.file_name().unwrap_or_default().display()));
        let read = |path: &&PathBuf| digest(&fs::read(path).unwrap_or_default());
        let content = sources
            .iter()
            .map(|path| digests.entry(path).or_insert_with_key(read).clone())
            .join("\n");
        match fs::read_to_string(&note) {
            Ok(noted) if noted == content => {}
            noted
                if !artifact.fresh
                    || noted.is_err() && BUILT_WITH_XTASK.contains(&&*artifact.target.name) =>
            {
                fs::write(&note, content).map_err(cannot("write", &note))?;
            }
            _ => stale.push(artifact.package_id.clone()),
        }
    }
    Ok(stale)
}

/// Every file that the compiler read for it, from the list that stands beside it.
pub fn sources(artifact: &Artifact, root: &Path) -> Vec<PathBuf> {
    let file = product(artifact);
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.strip_prefix("lib").filter(|_| artifact.executable.is_none()).unwrap_or(&stem);
    let list = fs::read_to_string(file.with_file_name(format!("{stem}.d"))).unwrap_or_default();
    let listed = prerequisites(&list).into_iter().map(|name| root.join(name));
    std::iter::once(artifact.target.src_path.clone()).chain(listed).collect()
}

fn product(artifact: &Artifact) -> &Path {
    artifact.executable.as_ref().or(artifact.filenames.last()).unwrap_or(&artifact.target.src_path)
}

/// The names after the colon of a makefile's first rule.
fn prerequisites(makefile: &str) -> Vec<String> {
    let (_, names) =
        makefile.lines().next().and_then(|rule| rule.split_once(": ")).unwrap_or_default();
    names.replace("\\ ", "\0").split(' ').map(|name| name.replace('\0', " ")).collect()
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
