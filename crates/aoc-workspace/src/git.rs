//! What git says of a clone.

use std::path::Path;
use std::process::Command;

/// The address that the repository at `root` was cloned from. It may hold a login.
pub fn origin(root: &Path) -> Option<String> {
    // Git would otherwise answer for a repository further up.
    root.join(".git").exists().then_some(())?;
    let git = Command::new("git").args(["remote", "get-url", "origin"]).current_dir(root).output();
    let named = git.ok().filter(|git| git.status.success())?;
    Some(String::from_utf8_lossy(&named.stdout).trim().to_owned())
}
