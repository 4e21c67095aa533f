//! What `new`, `init` and `import` share: files that are put together out of sight, so that cargo can
//! judge them before they take their place.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::process::Stdio;

use aoc_workspace::{Failure, Result, cannot, cargo, disk, store};

/// Contents by relative path.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// A folder that git and cargo ignore, and that goes when this is dropped.
pub struct Draft(pub PathBuf);

impl Draft {
    pub fn new(root: &Path, files: &Files) -> Result<Self> {
        let draft = Self(store::scratch_name(&root.join(".aoc")));
        for (name, content) in files {
            store::replace(&draft.0.join(name), content)?;
        }
        Ok(draft)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// Completes the `Cargo.lock` of the workspace in this folder, and moves no version that is in it.
/// Where cargo cannot, it has said why, and `failure` is returned.
pub fn lock_dependencies(folder: &Path, failure: &str) -> Result {
    let mut command = cargo::cargo();
    command.args(["update", "--workspace", "--quiet"]).current_dir(folder).stdin(Stdio::null());
    let status = command.status().map_err(cannot("run cargo in", folder))?;
    if status.success() { Ok(()) } else { Err(Failure::failed(failure)) }
}

/// A file that must be there.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    disk::read(path)?.ok_or_else(|| cannot("read", path)("there is no such file"))
}

/// Without `.`, and with `..` only at the start. It does not look at the disk.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if tidy.file_name().is_some() => drop(tidy.pop()),
            _ => tidy.push(part),
        }
    }
    tidy
}

/// As a manifest or a URL writes it.
pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// Whether code or a manifest has this crate's name as a word of its own.
pub fn mentions(text: &str, name: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-');
    let in_code = name.replace('-', "_");
    words.any(|word| word == name || word == in_code)
}
