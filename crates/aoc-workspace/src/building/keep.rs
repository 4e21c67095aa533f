//! Copies an executable out of cargo's folders, where another checkout or profile could overwrite
//! it.
//!
//! A hard link would not do. macOS sometimes kills a program that was linked a moment ago, and on
//! Windows cargo cannot replace a program while a link to it runs.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use aoc_core::harness::{Result, cannot};

use crate::storing::{files, store};

/// Copies an executable into `folder`, and returns its path there. Any other file that was `built`
/// with it goes along, since Windows looks for the symbols in a `.pdb` beside the program.
///
/// If cargo found it fresh, only a file whose time differs is copied. One that cargo has just compiled
/// is always copied, as some file systems give two quick builds the same time.
pub fn keep(
    executable: &Path,
    built: &[PathBuf],
    is_fresh: bool,
    folder: &Path,
) -> Result<PathBuf> {
    let place = |file: &Path| folder.join(file.file_name().unwrap_or_default());
    for file in built.iter().filter(|file| file.is_file()) {
        let own = place(file);
        if !is_fresh || files::modified(&own) != files::modified(file) {
            copy(file, &own, folder).map_err(cannot("write", &own))?;
        }
    }
    Ok(place(executable))
}

/// The copy gets the original's modification time, so that the next run can tell that it is up to
/// date.
fn copy(from: &Path, to: &Path, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let draft = store::scratch_name(folder);
    fs::copy(from, &draft)?;
    File::options().write(true).open(&draft)?.set_modified(files::modified(from))?;
    // Windows does not let a running program be replaced, but it can be moved aside.
    if to.exists() {
        if fs::rename(&draft, to).is_ok() {
            return Ok(());
        }
        store::rename(to, &store::scratch_name(folder))?;
    }
    store::rename(&draft, to)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_copied_with_its_symbols_when_it_has_changed() {
        let root = tempfile::tempdir().unwrap();
        let (built, folder) =
            (["day.exe", "day.pdb"].map(|it| root.path().join(it)), root.path().join("own"));
        let build = |text, seconds, is_fresh| {
            for path in &built {
                fs::write(path, text).unwrap();
                let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(seconds);
                File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
            }
            assert_eq!(keep(&built[0], &built, is_fresh, &folder).unwrap(), folder.join("day.exe"));
            ["day.exe", "day.pdb"].map(|name| fs::read_to_string(folder.join(name)).unwrap())
        };
        assert_eq!(build("first", 100, true), ["first"; 2]);
        // A link would show this text, and so would a copy that is made each time.
        assert_eq!(build("unseen", 100, true), ["first"; 2]);
        assert_eq!(build("older", 50, true), ["older"; 2]);
        assert_eq!(build("quick", 50, false), ["quick"; 2]);
    }
}
