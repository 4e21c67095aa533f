//! Saves an example as a case. It only ever adds to what the user has.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::PathBuf;

use aoc_core::Part;
use aoc_core::harness::cases::{Case, Folder, Kind, same_answer};
use aoc_core::text::TextError;
use aoc_workspace::{Failure, Lock, Result, records, shown, store};

pub struct Example {
    pub text: String,
    pub answers: Vec<(Part, String)>,
    pub settings: BTreeMap<String, String>,
}

/// How a case on disk stands to the example.
#[derive(PartialEq, Eq)]
enum Slot {
    /// It is not there, or nobody has filled it in.
    Free,
    /// It has the same text, and no setting of the example would change it.
    Same,
    Taken,
}

/// A name that makes an example, and neither a path nor another kind of case.
pub fn parse_name(name: &str) -> Result<String, &'static str> {
    if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_') {
        Err("a name is made of letters, digits, `-` and `_`")
    } else if Kind::of_name(&name.to_lowercase()) != Some(Kind::Example) {
        Err("`sample`, and names that start with `input` or `puzzle`, are not for examples")
    } else {
        Ok(name.to_owned())
    }
}

impl Example {
    /// Returns the path of the case's text.
    pub fn save(&self, lock: &Lock, folder: &Folder, name: Option<&str>) -> Result<PathBuf> {
        let path = match name {
            Some(name) => folder.0.join(format!("{name}.txt")),
            None => self.place(folder)?,
        };
        let case = Case::at(path.clone(), Kind::Example);
        let (slot, record) = (self.slot(&case), case.record?);
        let refuse = |why: &str| {
            let name = shown(&path);
            Err(Failure::failed(format!("{name} {why}, and is left alone; choose another --name")))
        };
        if slot == Slot::Taken {
            return refuse("is already filled in");
        }
        let mut new = Vec::new();
        for (part, answer) in &self.answers {
            match record.answer(*part) {
                None => new.push((*part, answer.as_str())),
                Some(old) if same_answer(old, answer) => {}
                Some(old) => return refuse(&format!("already records {old} for part {part}")),
            }
        }
        let record_path = path.with_extension("toml");
        if slot == Slot::Free {
            store::replace(&path, self.text.as_bytes())?;
        }
        if !new.is_empty() {
            records::set_answers(lock, &record_path, &new)?;
        }
        if !self.settings.is_empty() && self.settings != record.settings {
            records::set_settings(lock, &record_path, &self.settings)?;
        }
        Ok(path)
    }

    /// The example that has this text already, else the first free of `example`, `example2`, …
    fn place(&self, folder: &Folder) -> Result<PathBuf> {
        let examples = folder.examples()?;
        if let Some(case) =
            examples.into_iter().find(|case| case.table.is_none() && self.slot(case) == Slot::Same)
        {
            return Ok(case.path);
        }
        let names =
            ["example".to_owned()].into_iter().chain((2..1000).map(|n| format!("example{n}")));
        names
            .map(|name| folder.0.join(name).with_extension("txt"))
            .find(|path| self.slot(&Case::at(path.clone(), Kind::Example)) == Slot::Free)
            .ok_or_else(|| Failure::failed("no name for the example is free; give one with --name"))
    }

    fn slot(&self, case: &Case) -> Slot {
        let Ok(record) = &case.record else { return Slot::Taken };
        let fits = self.settings.is_empty() || self.settings == record.settings;
        let blank = record.parts().is_empty() && (fits || record.settings.is_empty());
        match case.text() {
            Ok(text) if text == self.text && fits => Slot::Same,
            Err(TextError::Empty) if blank => Slot::Free,
            Err(TextError::Io(error)) if blank && error.kind() == ErrorKind::NotFound => Slot::Free,
            _ => Slot::Taken,
        }
    }
}
