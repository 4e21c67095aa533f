//! Which files git keeps from the public, in the original and here.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use aoc_workspace::{Failure, Result, cannot, disk, store};

use crate::draft::{Draft, Files};

/// git's view of one folder.
pub struct Git {
    root: PathBuf,
    /// An empty repository, through which git reads the rules of a folder that is in none.
    spare: Option<Draft>,
}

impl Git {
    /// `root` has a `Cargo.toml`. Nothing is written outside `workspace`.
    pub fn at(root: &Path, workspace: &Path) -> Result<Self> {
        let mut git =
            Self { root: root.canonicalize().map_err(cannot("find", root))?, spare: None };
        if git.ignores("Cargo.toml".as_ref())? != Some(false) {
            let mut files = Files::new();
            files.insert("note".into(), Vec::new());
            git.spare = Some(Draft::new(workspace, &files)?);
            git.run(&["init", "--quiet"], None)?;
        }
        Ok(git)
    }

    /// Whether a push keeps this file from its readers: git ignores it, git-crypt encrypts it, or
    /// it is data that lies in a submodule or, through a link, outside the repository.
    pub fn hides(&self, path: &Path) -> Result<bool> {
        let real = self.root.join(path).canonicalize().unwrap_or_else(|_| path.into());
        let is_code =
            path.ends_with("Cargo.toml") || path.extension().is_some_and(|end| end == "rs");
        let filter = self.run(&["check-attr", "filter", "--"], Some(&real))?.stdout;
        Ok(self.ignores(&real)?.unwrap_or(!is_code)
            || String::from_utf8_lossy(&filter).contains(": filter: git-crypt"))
    }

    /// `None` for a path that is not this repository's.
    fn ignores(&self, path: &Path) -> Result<Option<bool>> {
        let code = self.run(&["check-ignore", "--quiet", "--"], Some(path))?.status.code();
        Ok(code.filter(|code| matches!(code, 0 | 1)).map(|code| code == 0))
    }

    fn run(&self, args: &[&str], path: Option<&Path>) -> Result<Output> {
        let mut git = Command::new("git");
        if let Some(spare) = &self.spare {
            git.env("GIT_DIR", &spare.0).env("GIT_WORK_TREE", ".");
        }
        let path = path.map(|path| OsString::from(path.strip_prefix(&self.root).unwrap_or(path)));
        git.args(args).args(path).current_dir(&self.root).output().map_err(|error| {
            Failure::failed(format!("cannot run git, which tells what is private: {error}"))
        })
    }
}

/// Names a file in the `.gitignore` beside it, so that the rule moves with the folder.
pub fn ignore(path: &Path) -> Result {
    let rules = path.with_file_name(".gitignore");
    let mut text = disk::read(&rules)?.unwrap_or_default();
    if text.last().is_some_and(|&last| last != b'\n') {
        text.push(b'\n');
    }
    text.push(b'/');
    for &byte in path.file_name().unwrap_or_default().as_encoded_bytes() {
        text.extend(b"\\*?[ ".contains(&byte).then_some(b'\\'));
        text.push(byte);
    }
    text.push(b'\n');
    store::replace(&rules, &text)
}
