//! Writes to the user's files, so that a kill leaves the old content or the new, never a mix.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;
use toml_edit::{DocumentMut, Item, Value};

use super::record::{self, RecordError};
use crate::Part;

/// Replaces or creates a file. A symbolic link is followed, and permissions are kept.
pub fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = draft(&path, content)?;
    if let Ok(old) = fs::metadata(&path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(&path)?;
    Ok(())
}

/// Creates a file, or fails with [`io::ErrorKind::AlreadyExists`].
pub fn create(path: &Path, content: &[u8]) -> io::Result<()> {
    draft(path, content)?.persist_noclobber(path)?;
    Ok(())
}

fn draft(path: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|p| !p.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Opened here so that it gets the usual permissions, not those of a temporary file.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    draft.write_all(content)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Sets answers in a case's record.
pub fn record_answers(path: &Path, answers: &[(Part, &str)]) -> Result<(), RecordError> {
    edit_record(path, |document| {
        for &(part, answer) in answers {
            let slot = &mut document[&format!("part{part}")];
            let mut value = Value::from(answer);
            if let Some(old) = slot.as_value() {
                *value.decor_mut() = old.decor().clone();
            }
            *slot = Item::Value(value);
        }
    })
}

/// Sets settings in a case's record.
pub fn record_settings(
    path: &Path,
    settings: &BTreeMap<String, String>,
) -> Result<(), RecordError> {
    edit_record(path, |document| {
        document.entry("settings").or_insert(toml_edit::table());
        for (key, value) in settings {
            document["settings"][key] = toml_edit::value(value);
        }
    })
}

/// Keeps the record's comments, and everything else that `edit` leaves alone.
fn edit_record(path: &Path, edit: impl FnOnce(&mut DocumentMut)) -> Result<(), RecordError> {
    let mut document = record::document(path)?;
    // A file of comments alone keeps them on top, where they were written.
    let mut heading = String::new();
    if document.is_empty() {
        heading = std::mem::take(&mut document).to_string();
        if !heading.is_empty() && !heading.ends_with('\n') {
            heading.push('\n');
        }
    }
    edit(&mut document);
    replace(path, format!("{heading}{document}").as_bytes())
        .map_err(|error| RecordError::new(path, format!("cannot be written: {error}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(before: &str, after: &str) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("input.toml");
        fs::write(&path, before).unwrap();
        record_answers(&path, &[(Part::One, "7"), (Part::Two, "#\n.")]).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), after);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn recording_keeps_comments_and_settings() {
        check("# mine", "# mine\npart1 = \"7\"\npart2 = \"\"\"\n#\n.\"\"\"\n");
        check(
            "# top\npart1 = 1 # old\n\n[settings]\nn = 2 # two\n",
            "# top\npart1 = \"7\" # old\npart2 = \"\"\"\n#\n.\"\"\"\n\n[settings]\nn = 2 # two\n",
        );
    }

    #[test]
    fn create_never_overwrites() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/input.txt");
        create(&path, b"first").unwrap();
        assert_eq!(create(&path, b"second").unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read(&path).unwrap(), b"first");
    }
}
