//! Writes to the user's files, so that a kill leaves the old content or the new, never a mix.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use aoc_core::harness::terminal::console;
use aoc_core::harness::{Result, cannot, disk, shown};
use toml_edit::{DocumentMut, Item, Value};

/// Replaces or creates a file. Permissions are kept. A symbolic link is followed, and one that
/// dangles is an error.
pub fn replace(path: &Path, content: &[u8]) -> Result {
    write(path, content, false)
}

/// Like [`replace`], but only the owner can read the file, even while it is being written.
pub fn replace_secret(path: &Path, content: &[u8]) -> Result {
    write(path, content, true)
}

/// Creates a file. Returns false, and leaves it alone, where there is one.
pub fn create(path: &Path, content: &[u8]) -> Result<bool> {
    let is_new = !disk::exists(path)?;
    if is_new {
        replace(path, content)?;
    }
    Ok(is_new)
}

/// Edits a TOML file, or makes one. Its comments, line endings and all that `edit` leaves alone
/// stay as they are.
pub fn edit_toml(_: &Lock, path: &Path, edit: impl FnOnce(&mut DocumentMut)) -> Result {
    let mut document = disk::read_toml(path)?;
    let before = document.to_string();
    // A file of comments alone keeps them on top, where they were written.
    let mut heading = String::new();
    if document.is_empty() {
        heading = std::mem::take(&mut document).to_string();
        if !heading.is_empty() && !heading.ends_with('\n') {
            heading.push('\n');
        }
    }
    edit(&mut document);
    let mut text = format!("{heading}{document}");
    if text == before {
        return Ok(());
    } else if disk::read_text(path)?.is_some_and(|old| old.contains("\r\n")) {
        text = text.replace("\r\n", "\n").replace('\n', "\r\n");
    }
    replace(path, text.as_bytes())
}

/// Sets a key, and keeps the comment beside its old value.
pub fn set_value(slot: &mut Item, value: impl Into<Value>) {
    let mut value = value.into();
    if let Some(old) = slot.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *slot = Item::Value(value);
}

/// Renames a file or a folder. On Windows a virus scanner can hold a new file for a moment, and the
/// rename is then denied. So that is tried again, for some seconds.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    /// ERROR_ACCESS_DENIED and ERROR_SHARING_VIOLATION.
    const HELD: [i32; 2] = [5, 32];
    let is_held = |error: &io::Error| {
        cfg!(windows) && error.raw_os_error().is_some_and(|code| HELD.contains(&code))
    };
    for _ in 0..200 {
        match fs::rename(from, to) {
            Err(error) if is_held(&error) => std::thread::sleep(Duration::from_millis(50)),
            result => return result,
        }
    }
    fs::rename(from, to)
}

/// A name in this folder that no other run uses, and that git ignores.
pub fn scratch_name(folder: &Path) -> PathBuf {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    let nth = COUNT.fetch_add(1, Ordering::Relaxed);
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    folder.join(format!(".tmp{}-{}-{nth}", std::process::id(), now.as_nanos()))
}

fn write(path: &Path, content: &[u8], is_secret: bool) -> Result {
    let target = match disk::exists(path)? {
        true => fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()),
        false => path.to_owned(),
    };
    let folder = target.parent().unwrap_or(&target);
    let draft = scratch_name(folder);
    let steps = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(
            &mut options,
            if is_secret { 0o600 } else { 0o666 },
        );
        let mut file = options.write(true).create_new(true).open(&draft)?;
        if !is_secret && let Ok(old) = fs::metadata(&target) {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(content)?;
        file.sync_all()?;
        // Unlike tempfile's `persist`, this works on Windows while the target is open.
        rename(&draft, &target)
    };
    steps().inspect_err(|_| drop(fs::remove_file(&draft))).map_err(cannot("write", path))
}

/// An exclusive lock on the workspace's files, across processes. Hold it from reading a file to
/// rewriting it, and no longer. Taking it twice in one process deadlocks.
pub struct Lock {
    pub(crate) root: PathBuf,
    _file: File,
}

impl Lock {
    pub fn take(root: &Path) -> Result<Self> {
        Ok(Self { root: root.to_owned(), _file: lock(&root.join(".aoc").join("lock"))? })
    }
}

/// Waits for a lock that ends when the file is dropped, or the process is killed.
pub fn lock(path: &Path) -> Result<File> {
    let steps = || -> io::Result<File> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                console::note(format_args!("waiting for another run, which holds {}", shown(path)));
                file.lock()?;
            }
            // Some network file systems have no locks. As cargo does, go on without.
            Ok(()) | Err(TryLockError::Error(_)) => {}
        }
        Ok(file)
    };
    steps().map_err(cannot("lock", path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn create_never_overwrites() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/input.txt");
        assert!(create(&path, b"first").unwrap());
        assert!(!create(&path, b"second").unwrap());
        assert_eq!(fs::read(&path).unwrap(), b"first");
    }

    #[cfg(windows)]
    #[test]
    fn a_rename_outlasts_a_scanner() {
        use std::os::windows::fs::OpenOptionsExt;

        let folder = tempfile::tempdir().unwrap();
        let [from, to] = ["draft", "placed"].map(|name| folder.path().join(name));
        fs::write(&from, "").unwrap();
        let scanner = File::options().read(true).share_mode(0).open(&from).unwrap();
        assert!(fs::rename(&from, &to).is_err());
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(200));
            drop(scanner);
        });
        rename(&from, &to).unwrap();
    }
}
