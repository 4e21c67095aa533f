//! The `NAME.toml` beside a case: expected answers, settings, and further cases.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use toml_edit::{DocumentMut, Item, TableLike, Value};

use crate::harness::{Failure, Result, disk, shown};
use crate::{Part, text};

/// What is recorded about one case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    answers: [Option<String>; 2],
    pub settings: BTreeMap<String, String>,
    /// The parts whose answer was guessed from the puzzle's page.
    pub guessed: BTreeSet<Part>,
}

#[derive(Debug, Default)]
pub struct RecordFile {
    /// The keys at the top, which are about `NAME.txt`.
    pub own: Record,
    pub cases: Vec<CaseTable>,
    /// The puzzle has no example.
    pub no_example: bool,
}

/// A `[[case]]`.
#[derive(Debug)]
pub struct CaseTable {
    /// Its `name`, else its number from 1.
    pub name: String,
    pub text: Option<String>,
    pub record: Record,
}

impl Record {
    /// Reads the top-level keys of a record. A missing file is an empty record.
    pub fn load(path: &Path) -> Result<Self> {
        Ok(RecordFile::load(path)?.own)
    }

    /// A blank one is none.
    pub fn answer(&self, part: Part) -> Option<&str> {
        self.answers[part as usize].as_deref().filter(|answer| !answer.trim().is_empty())
    }

    /// The parts that have a recorded answer.
    pub fn parts(&self) -> Vec<Part> {
        Part::BOTH.into_iter().filter(|&part| self.answer(part).is_some()).collect()
    }

    /// An unknown key is refused: a misspelt `part1` would otherwise check nothing.
    fn read(table: &dyn TableLike, other_keys: [&str; 2]) -> Result<Self, String> {
        let mut record = Self::default();
        for (key, item) in table.iter() {
            match key {
                "part1" => record.answers[0] = Some(scalar(key, item)?),
                "part2" => record.answers[1] = Some(scalar(key, item)?),
                "guessed" => {
                    let parts = parts_in(item);
                    record.guessed = parts.ok_or("`guessed` must be a list such as [\"part1\"]")?;
                }
                "settings" => {
                    let table = item.as_table_like().ok_or("`settings` must be a table")?;
                    for (name, value) in table.iter() {
                        if matches!(name, "part1" | "part2") {
                            return Err(format!("`{name}` must stand above [settings]"));
                        }
                        record.settings.insert(name.to_owned(), setting(name, value)?);
                    }
                }
                _ if other_keys.contains(&key) => {}
                _ => {
                    let [a, b] = other_keys;
                    return Err(format!(
                        "unknown key `{key:.40}`: expected part1, part2, settings, {a} or {b}"
                    ));
                }
            }
        }
        Ok(record)
    }
}

impl RecordFile {
    pub fn load(path: &Path) -> Result<Self> {
        let document = disk::read_toml(path).map_err(Failure::bad_input)?;
        Self::read(&document).map_err(|why| Failure::bad_input(format!("{}: {why}", shown(path))))
    }

    fn read(document: &DocumentMut) -> Result<Self, String> {
        let own = Record::read(document.as_table(), ["case", "no-example"])?;
        let flag = document.get("no-example").map_or(Some(false), Item::as_bool);
        let no_example = flag.ok_or("`no-example` must be true or false")?;
        let mut file = Self { own, cases: Vec::new(), no_example };
        let Some(tables) = document.get("case") else { return Ok(file) };
        let tables = tables.clone().into_array_of_tables();
        let tables = tables.map_err(|_| "a case starts with [[case]], in double brackets")?;
        let settings_at = document.get("settings").and_then(|item| item.as_table()?.position());
        for (number, table) in (1..).zip(&tables) {
            if table.position().is_some_and(|at| Some(at) < settings_at) {
                return Err(
                    "[settings] below a [[case]] would apply to every case: move it to the \
                            top, or write `settings = { … }` in the case"
                        .into(),
                );
            }
            let case = file.read_case(number, table).map_err(|why| format!("case {number}: {why}"));
            file.cases.push(case?);
        }
        Ok(file)
    }

    fn read_case(&self, number: usize, table: &dyn TableLike) -> Result<CaseTable, String> {
        let string = |key: &str| {
            let value =
                table.get(key).map(|item| item.as_str().ok_or(format!("`{key}` needs quotes")));
            value.transpose()
        };
        let name = string("name")?.map_or(number.to_string(), str::to_owned);
        if name.is_empty() || name.contains(char::is_control) {
            return Err("a name must be one line of text".into());
        } else if self.cases.iter().any(|case| case.name == name) {
            return Err(format!("another case is named `{name:.40}`"));
        }
        let mut record = Record::read(table, ["text", "name"])?;
        let own = std::mem::replace(&mut record.settings, self.own.settings.clone());
        record.settings.extend(own);
        Ok(CaseTable { name, text: string("text")?.map(text::with_unix_lines), record })
    }
}

/// The parts in a list such as `["part1"]`.
pub(super) fn parts_in(list: &Item) -> Option<BTreeSet<Part>> {
    list.as_array()?.iter().map(|name| part_named(name.as_str()?)).collect()
}

fn part_named(name: &str) -> Option<Part> {
    name.strip_prefix("part")?.parse().ok()
}

/// A setting as `--set` takes it.
pub fn key_value(text: &str) -> Result<(String, String), &'static str> {
    let pair = text.split_once('=').filter(|(key, _)| !key.trim().is_empty());
    let (key, value) = pair.ok_or("a setting is written KEY=VALUE")?;
    Ok((key.trim().to_owned(), value.to_owned()))
}

/// A whole number may be written `1e6`.
fn setting(name: &str, item: &Item) -> Result<String, String> {
    let whole = item.as_float().filter(|x| x.fract() == 0.0 && x.abs() < 2f64.powi(53));
    whole.map_or_else(|| scalar(name, item), |number| Ok(number.to_string()))
}

fn scalar(key: &str, item: &Item) -> Result<String, String> {
    match item.as_value() {
        Some(Value::String(text)) => Ok(text.value().clone()),
        Some(Value::Integer(number)) => Ok(number.value().to_string()),
        // A float would lose the last digit of 2.50, and several of a long number.
        Some(Value::Float(number)) => Ok(number.display_repr().replace('_', "")),
        Some(Value::Boolean(flag)) => Ok(flag.value().to_string()),
        _ => Err(format!("`{key:.40}` must be a number or a string")),
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn read(text: &str) -> Result<RecordFile, String> {
        RecordFile::read(&text.parse().unwrap())
    }

    #[test]
    fn answers_and_settings_are_numbers_or_strings() {
        let record = read("part2 = 1_000\n[settings]\nsteps = 6\nname = 'x'").unwrap().own;
        assert_eq!((record.answer(Part::One), record.answer(Part::Two)), (None, Some("1000")));
        assert_eq!(record.settings.values().collect_vec(), ["x", "6"]);
    }

    #[test]
    fn a_blank_answer_is_none() {
        assert_eq!(read("part1 = ''\npart2 = ' '").unwrap().own.parts(), []);
    }

    #[test]
    fn a_fraction_is_kept_as_it_was_typed() {
        let text = "part1 = 2.50 # mine\npart2 = 18446744073709551617.0\n\
                    settings = { a = 1.10, b = 1e3, c = 9007199254740993.0 }";
        let record = read(text).unwrap().own;
        assert_eq!(
            Part::BOTH.map(|part| record.answer(part).unwrap()),
            ["2.50", "18446744073709551617.0"]
        );
        assert_eq!(record.settings.values().collect_vec(), ["1.10", "1000", "9007199254740993.0"]);
    }

    #[test]
    fn a_case_has_its_own_text_and_inherits_settings() {
        let text = "[settings]\na = 1\nb = 2\n[[case]]\ntext = \"\"\"\nx\r\ny\"\"\"\n\
                    [[case]]\nname = 'big'\nsettings.b = 3\npart2 = 4";
        let [first, second] = &read(text).unwrap().cases[..] else { panic!() };
        assert_eq!((&first.name[..], first.text.as_deref()), ("1", Some("x\ny\n")));
        assert_eq!((&second.name[..], second.text.as_deref()), ("big", None));
        assert_eq!(second.record.settings.values().collect_vec(), ["1", "3"]);
    }

    #[test]
    fn what_would_be_misread_is_refused() {
        for (text, words) in [
            ("part_1 = 3", "unknown key `part_1`"),
            ("[settings]\npart1 = 3", "above [settings]"),
            ("part1 = [3]", "number or a string"),
            ("text = 'x'", "unknown key `text`"),
            ("[case]\npart1 = 3", "double brackets"),
            ("[[case]]\n[[case]]\ninput = 'x'", "case 2: unknown key `input`"),
            ("[[case]]\ntext = 0x10", "`text` needs quotes"),
            ("[[case]]\nname = '2'\n[[case]]", "another case is named `2`"),
            ("[[case]]\n[settings]\na = 1", "would apply to every case"),
        ] {
            assert!(read(text).unwrap_err().contains(words), "{text}");
        }
    }

    #[test]
    fn an_error_shows_little_of_a_long_line() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let long = "x".repeat(50_000);
        for text in
            [format!("part1 = {long}"), format!("{long} = 1"), format!("{long}=1\n{long}=1")]
        {
            std::fs::write(&file, text).unwrap();
            assert!(Record::load(file.path()).unwrap_err().to_string().len() < 600);
        }
    }
}
