//! Lists, reads and compares files.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use aoc_core::harness::{Result, cannot, disk};

/// The files at any depth, sorted, without those of editors, cargo and npm. What cannot be read is
/// left out: files come and go as they are saved. Links to folders are not followed.
pub fn under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        if name.starts_with(['.', '#'])
            || name.ends_with('~')
            || ["target", "node_modules"].contains(&&*name)
        {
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

/// The Rust files and manifests in a crate's folder.
pub fn source(folder: &Path) -> Vec<PathBuf> {
    let mut files = under(folder);
    files.retain(|path| {
        path.extension().is_some_and(|end| end == "rs") || path.ends_with("Cargo.toml")
    });
    files
}

/// Reads a file. A missing one is an error.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    disk::read(path)?.ok_or_else(|| cannot("read", path)("there is no such file"))
}

/// A file's modification time, or the epoch if the file is missing.
pub fn modified(path: &Path) -> SystemTime {
    path.metadata().and_then(|file| file.modified()).unwrap_or(UNIX_EPOCH)
}

/// By path. As keys, `PathBuf`s are several times slower to compare.
pub type Stamps = BTreeMap<OsString, Stamp>;

/// What the file system says of a file, without reading it. Both are `None` if it is missing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    /// Its size and modification time.
    pub written: Option<(u64, SystemTime)>,
    pub(crate) placed: Option<SystemTime>,
}

impl Stamp {
    pub fn of(path: &Path) -> Self {
        let Ok(file) = path.metadata() else { return Self { written: None, placed: None } };
        Self { written: file.modified().ok().map(|time| (file.len(), time)), placed: placed(&file) }
    }

    /// Whether the file was written or put in place between `then` and now. A time in the future
    /// comes from another machine's clock, and says nothing.
    pub fn is_since(&self, then: SystemTime) -> bool {
        let is_since = |time| (then..=SystemTime::now()).contains(&time);
        self.written.is_some_and(|(_, time)| is_since(time)) || self.placed.is_some_and(is_since)
    }
}

pub fn stamps(paths: Vec<PathBuf>) -> Stamps {
    let mut stamps = Stamps::new();
    for path in paths {
        let stamp = Stamp::of(&path);
        stamps.insert(path.into(), stamp);
    }
    stamps
}

/// When a file was last written, moved or given other permissions. No copy can set this time.
#[cfg(unix)]
fn placed(file: &Metadata) -> Option<SystemTime> {
    use std::os::unix::fs::MetadataExt;
    UNIX_EPOCH.checked_add(std::time::Duration::new(file.ctime() as u64, file.ctime_nsec() as u32))
}

/// When a file was copied into place. Windows keeps no time of a move.
#[cfg(not(unix))]
fn placed(file: &Metadata) -> Option<SystemTime> {
    file.created().ok()
}

/// The [`checksum`] of a file's content. A file that cannot be read has the empty one.
pub fn checksum_of(path: &Path) -> String {
    std::fs::read(path).map(|bytes| checksum(&bytes)).unwrap_or_default()
}

/// 64-bit FNV-1a, in hex. Stored files hold these, so it must never change.
pub fn checksum(bytes: &[u8]) -> String {
    let mut checksum = 0xcbf2_9ce4_8422_2325_u64;
    let mut rest = bytes;
    // Unoptimised, this is several times as quick as an iterator.
    while let [byte, later @ ..] = rest {
        checksum = (checksum ^ *byte as u64).wrapping_mul(0x100_0000_01b3);
        rest = later;
    }
    format!("{checksum:016x}")
}
