//! Edits the `NAME.toml` beside a case.

use std::collections::BTreeMap;
use std::path::Path;

use aoc_core::Part;
use aoc_core::harness::Result;
use aoc_core::harness::cases::{self, Folder, PuzzleId};
use aoc_core::harness::terminal::console;
use toml_edit::{DocumentMut, InlineTable, Item, Value};

use crate::progress::Progress;
use crate::store::{self, Lock};

/// Sets the answers for the user's own input, which are also stars.
pub fn set_own_answers(lock: &Lock, id: PuzzleId, answers: &[(Part, &str)]) -> Result {
    if !answers.is_empty() {
        set_answers(lock, &Folder::of(id, &lock.root).record_path(), answers)?;
    }
    if let Err(failure) = Progress::update(lock, &[id], |_| ()) {
        console::note(format_args!("the star was not noted: {failure}"));
    }
    Ok(())
}

/// Sets answers in a case's record.
pub fn set_answers(lock: &Lock, path: &Path, answers: &[(Part, &str)]) -> Result {
    rewrite(lock, path, |document| {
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
pub fn set_settings(lock: &Lock, path: &Path, settings: &BTreeMap<String, String>) -> Result {
    rewrite(lock, path, |document| {
        // A [settings] table would land below any [[case]].
        let inline = document.contains_key("case").then(|| toml_edit::value(InlineTable::new()));
        document.entry("settings").or_insert(inline.unwrap_or_else(toml_edit::table));
        for (key, value) in settings {
            document["settings"][key] = toml_edit::value(value);
        }
    })
}

/// Keeps the record's comments, and everything else that `edit` leaves alone.
pub fn rewrite(_: &Lock, path: &Path, edit: impl FnOnce(&mut DocumentMut)) -> Result {
    let mut document = cases::document(path)?;
    // A file of comments alone keeps them on top, where they were written.
    let mut heading = String::new();
    if document.is_empty() {
        heading = std::mem::take(&mut document).to_string();
        if !heading.is_empty() && !heading.ends_with('\n') {
            heading.push('\n');
        }
    }
    edit(&mut document);
    store::replace(path, format!("{heading}{document}").as_bytes())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[track_caller]
    fn check(before: &str, after: &str) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("input.toml");
        fs::write(&path, before).unwrap();
        let state = tempfile::tempdir().unwrap();
        set_answers(
            &Lock::take(state.path()).unwrap(),
            &path,
            &[(Part::One, "7"), (Part::Two, "#\n.")],
        )
        .unwrap();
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
        check(
            "[[case]]\npart1 = 1\n",
            "part1 = \"7\"\npart2 = \"\"\"\n#\n.\"\"\"\n[[case]]\npart1 = 1\n",
        );
    }
}
