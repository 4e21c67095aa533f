//! What `new`, `init` and `import` share: files that are put together out of sight, so that cargo can
//! judge them before they take their place.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use aoc_workspace::{Result, store};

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
