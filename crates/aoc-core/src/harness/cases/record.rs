//! The `NAME.toml` beside a case: its expected answers and its settings.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item, Value};

use crate::Part;
use crate::harness::{Failure, Result, shown};
use crate::text::{self, TextError};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    answers: [Option<String>; 2],
    pub settings: BTreeMap<String, String>,
}

impl Record {
    /// Reads a record. A missing file records nothing.
    pub fn load(path: &Path) -> Result<Self> {
        Self::from_document(&document(path)?).map_err(|reason| invalid(path, reason))
    }

    pub fn answer(&self, part: Part) -> Option<&str> {
        self.answers[part as usize].as_deref()
    }

    /// The parts that have a recorded answer.
    pub fn parts(&self) -> Vec<Part> {
        Part::BOTH.into_iter().filter(|&part| self.answer(part).is_some()).collect()
    }

    /// An unknown key is refused: a misspelt `part1` would otherwise check nothing.
    fn from_document(document: &DocumentMut) -> Result<Self, String> {
        let mut record = Self::default();
        for (key, item) in document.iter() {
            match key {
                "part1" => record.answers[0] = Some(scalar(key, item)?),
                "part2" => record.answers[1] = Some(scalar(key, item)?),
                "settings" => {
                    let table = item.as_table_like().ok_or("`settings` must be a table")?;
                    for (name, value) in table.iter() {
                        if matches!(name, "part1" | "part2") {
                            return Err(format!("`{name}` must stand above [settings]"));
                        }
                        record.settings.insert(name.to_owned(), scalar(name, value)?);
                    }
                }
                _ => {
                    return Err(format!(
                        "unknown key `{key}`: expected part1, part2 or [settings]"
                    ));
                }
            }
        }
        Ok(record)
    }
}

/// Whether two answers agree, apart from blank lines around them and spaces that end a line.
pub fn same_answer(a: &str, b: &str) -> bool {
    fn lines(answer: &str) -> Vec<&str> {
        answer.trim_end().lines().map(str::trim_end).skip_while(|l| l.is_empty()).collect_vec()
    }
    lines(a) == lines(b)
}

/// A record as it is written, with its comments. A missing file is an empty one.
pub fn document(path: &Path) -> Result<DocumentMut> {
    match text::load_bytes(path).and_then(|bytes| text::unicode(&bytes)) {
        Ok(text) => text.parse().map_err(|error: toml_edit::TomlError| {
            let too_large = error.message().contains("overflow");
            let hint = if too_large { "Put a number this large in quotes." } else { "" };
            invalid(path, format!("{error}{hint}"))
        }),
        Err(TextError::Io(error)) if error.kind() == ErrorKind::NotFound => Ok(DocumentMut::new()),
        Err(error) => Err(invalid(path, error)),
    }
}

fn invalid(path: &Path, reason: impl ToString) -> Failure {
    Failure::bad_input(format!("{}: {}", shown(path), reason.to_string().trim_end()))
}

fn scalar(key: &str, item: &Item) -> Result<String, String> {
    match item.as_value() {
        Some(Value::String(text)) => Ok(text.value().clone()),
        Some(Value::Integer(number)) => Ok(number.value().to_string()),
        Some(Value::Float(number)) => Ok(number.value().to_string()),
        Some(Value::Boolean(flag)) => Ok(flag.value().to_string()),
        _ => Err(format!("`{key}` must be a number or a string")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Record, String> {
        Record::from_document(&text.parse().unwrap())
    }

    #[test]
    fn answers_and_settings_are_numbers_or_strings() {
        let record = read("part2 = 1_000\n[settings]\nsteps = 6\nname = 'x'").unwrap();
        assert_eq!((record.answer(Part::One), record.answer(Part::Two)), (None, Some("1000")));
        assert_eq!(record.settings.values().collect_vec(), ["x", "6"]);
    }

    #[test]
    fn a_misplaced_answer_is_refused() {
        assert!(read("part_1 = 3").unwrap_err().contains("unknown key `part_1`"));
        assert!(read("[settings]\npart1 = 3").unwrap_err().contains("above [settings]"));
        assert!(read("part1 = [3]").unwrap_err().contains("number or a string"));
    }

    #[test]
    fn pictures_agree_apart_from_trailing_space() {
        assert!(same_answer("\n# \n #\n", "#\n #"));
        assert!(!same_answer(" #\n#", "#\n#"));
    }
}
