//! Lists a folder's files, leaving out those of editors and of cargo.

use std::path::{Path, PathBuf};

/// The files at any depth, sorted. What cannot be read is left out: files come and go as they
/// are saved. Links to folders are not followed.
pub fn under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        if name.starts_with(['.', '#']) || name.ends_with('~') || name == "target" {
            continue;
        }
        match entry.file_type() {
            Ok(kind) if kind.is_dir() => files.extend(under(&entry.path())),
            _ => files.push(entry.path()),
        }
    }
    files.sort();
    files
}
