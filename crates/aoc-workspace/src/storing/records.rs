//! Edits the `NAME.toml` beside a case.

use std::collections::BTreeMap;

use aoc_core::Part;
use aoc_core::harness::Result;
use aoc_core::harness::cases::{Case, Folder, PuzzleId, RecordFile};
use aoc_core::harness::terminal::console;
use toml_edit::{Array, InlineTable, Item, Table, Value};

use super::store::{self, Lock};
use super::tally;

/// Sets the answers for the user's own input, which are also stars.
pub fn set_own_answers(lock: &Lock, id: PuzzleId, answers: &[(Part, &str)]) -> Result {
    if !answers.is_empty() {
        set_answers(lock, &Folder::of(id, &lock.root).input(), answers, false)?;
    }
    if let Err(failure) = tally::update(lock, &[id], &|_| ()) {
        console::note(format_args!("the star was not noted: {failure}"));
    }
    Ok(())
}

/// Turns an answer into a comment. Removing its key would also remove the comments above it.
pub fn withdraw(lock: &Lock, case: &Case, part: Part) -> Result {
    edit_marking(lock, case, [part], false, |table| {
        let name = format!("part{part}");
        // A comment is one line. A JSON string is a TOML string too, and has no line break.
        if table[&name].to_string().contains('\n')
            && let Ok(line) =
                serde_json::Value::from(table[&name].as_str()).to_string().parse::<Value>()
        {
            store::set_value(&mut table[&name], line);
        }
        let has_own_line = table.is_table();
        let Some(table) = table.as_table_like_mut() else { return };
        if let Some(mut key) = table.key_mut(&name).filter(|_| has_own_line) {
            let above = key.leaf_decor().prefix().and_then(|text| text.as_str());
            let prefix = format!("{}# ", above.unwrap_or_default());
            key.leaf_decor_mut().set_prefix(prefix);
        } else {
            table.remove(&name);
        }
    })
}

/// Sets answers in a case's record, and says there whether they were guessed.
pub fn set_answers(lock: &Lock, case: &Case, answers: &[(Part, &str)], is_guess: bool) -> Result {
    let parts = || answers.iter().map(|&(part, _)| part);
    edit_marking(lock, case, parts(), is_guess, |table| {
        for &(part, answer) in answers {
            store::set_value(&mut table[format!("part{part}")], answer);
        }
    })
}

/// Edits a case's record, and adds these parts to its `guessed` or takes them out.
pub fn edit_marking(
    lock: &Lock,
    case: &Case,
    parts: impl IntoIterator<Item = Part>,
    is_guess: bool,
    change: impl FnOnce(&mut Item),
) -> Result {
    let (old, parts) = (case.record.clone()?.guessed, parts.into_iter().collect());
    let guessed = if is_guess { &old | &parts } else { &old - &parts };
    edit(lock, case, |table| {
        change(table);
        if guessed.is_empty() && !has_comment(table, "guessed") {
            table.as_table_like_mut().map(|table| table.remove("guessed"));
        } else if guessed != old {
            let names = guessed.iter().map(|part| format!("part{part}"));
            store::set_value(&mut table["guessed"], names.collect::<Array>());
        }
    })
}

/// Whether a comment stands above or beside a key. Removing the key would take that along.
fn has_comment(table: &Item, name: &str) -> bool {
    let entry = table.as_table_like().and_then(|table| table.get_key_value(name));
    entry.is_some_and(|(key, value)| {
        let above = key.leaf_decor().prefix().and_then(|text| text.as_str());
        above.unwrap_or_default().contains('#') || value.to_string().contains('#')
    })
}

/// Edits the top of a case's record, or the case's own `[[case]]`.
fn edit(lock: &Lock, case: &Case, change: impl FnOnce(&mut Item)) -> Result {
    let path = case.path.with_extension("toml");
    let tables = RecordFile::load(&path)?.cases;
    let index = tables.iter().position(|table| Some(&table.name) == case.table.as_ref());
    store::edit_toml(lock, &path, |document| match index {
        Some(index) => change(&mut document["case"][index]),
        None => change(document.as_item_mut()),
    })
}

/// Adds a `[[case]]` with this text to a case's record, and returns it.
pub fn add_table(lock: &Lock, beside: Case, text: &str) -> Result<Case> {
    let mut table = Table::new();
    table["text"] = toml_edit::value(text);
    store::edit_toml(lock, &beside.path.with_extension("toml"), |document| {
        match document.entry("case").or_insert(toml_edit::array()) {
            Item::ArrayOfTables(tables) => tables.push(table),
            Item::Value(Value::Array(tables)) => tables.push(table.into_inline_table()),
            _ => {}
        }
    })?;
    Ok(Case::all_at(beside.path.clone(), beside.kind).pop().unwrap_or(beside))
}

/// Sets settings in a case's record.
pub fn set_settings(lock: &Lock, case: &Case, settings: &BTreeMap<String, String>) -> Result {
    edit(lock, case, |table| {
        if table.get("settings").is_none() {
            // A [settings] table would land below any [[case]].
            let has_cases = case.table.is_some() || table.get("case").is_some();
            table["settings"] =
                if has_cases { toml_edit::value(InlineTable::new()) } else { toml_edit::table() };
        }
        for (key, value) in settings {
            store::set_value(&mut table["settings"][key], value);
        }
    })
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
            &Folder(folder.path().into()).input(),
            &[(Part::One, "7"), (Part::Two, "#\n.")],
            false,
        )
        .unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), after);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_withdrawn_answer_of_several_lines_is_a_comment_too() {
        let folder = tempfile::tempdir().unwrap();
        let (path, cases) = (folder.path().join("input.toml"), Folder(folder.path().into()));
        fs::write(&path, "part1 = '''\n#.\n.#''' # mine\npart2 = 2\n").unwrap();
        withdraw(&Lock::take(folder.path()).unwrap(), &cases.input(), Part::One).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "# part1 = \"#.\\n.#\" # mine\npart2 = 2\n");
    }

    #[test]
    fn recording_keeps_the_line_endings() {
        check(
            "# mine\r\npart1 = 1\r\n",
            "# mine\r\npart1 = \"7\"\r\npart2 = \"\"\"\r\n#\r\n.\"\"\"\r\n",
        );
    }

    #[test]
    fn an_empty_list_of_guesses_stays_only_to_hold_a_comment() {
        let answers = "part1 = \"7\"\npart2 = \"\"\"\n#\n.\"\"\"\n";
        let guessed = |line: &str| format!("part1 = 1\npart2 = 2\n{line}\n");
        check(&guessed("guessed = ['part1', 'part2']"), answers);
        check(&guessed("guessed = ['part1'] # odd"), &format!("{answers}guessed = [] # odd\n"));
        check(&guessed("# odd\nguessed = ['part1']"), &format!("{answers}# odd\nguessed = []\n"));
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
