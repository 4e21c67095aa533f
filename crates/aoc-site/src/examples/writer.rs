//! Saves an example as a case.

use std::collections::BTreeMap;
use std::io::ErrorKind;

use aoc_core::Part;
use aoc_core::harness::cases::{Case, Folder, Kind, RecordFile, is_picture, same_answer};
use aoc_core::harness::terminal::console;
use aoc_core::text::TextError;
use aoc_workspace::{Failure, Lock, Result, records, store};
use itertools::Itertools;

use crate::day::Day;

pub struct Example {
    pub text: String,
    pub answers: Vec<(Part, String)>,
    pub settings: BTreeMap<String, String>,
    /// Its answers come from the page and not from the user, so its record lists them as guessed.
    pub is_guess: bool,
    /// It becomes a `[[case]]` of `example.toml`, and gets no file of its own.
    pub is_short: bool,
}

pub struct Saved {
    /// The name of the case.
    pub name: String,
    /// Whether anything had to be written.
    pub is_new: bool,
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

/// An editor may have trimmed the lines of an example that was pasted.
pub fn has_text(case: &Case, text: &str) -> bool {
    let lines = |text: &str| text.trim_end().lines().map(str::trim_end).join("\n");
    case.text().is_ok_and(|own| lines(&own) == lines(text))
}

/// Whether a case has exactly these settings.
pub fn is_set(case: &Case, settings: &BTreeMap<String, String>) -> bool {
    case.record.as_ref().is_ok_and(|record| record.settings == *settings)
}

/// An answer as a sentence names it.
pub fn brief(answer: &str) -> &str {
    if is_picture(answer) { "a picture" } else { answer }
}

fn case_at(folder: &Folder, name: &str) -> Case {
    Case::at(folder.0.join(format!("{name}.txt")), Kind::Example)
}

/// The cases of this name, or without a name all examples.
fn known_cases(folder: &Folder, name: Option<&str>) -> Result<Vec<Case>> {
    let known = match name {
        Some(name) => Case::all_at(case_at(folder, name).path, Kind::Example),
        None => folder.examples()?,
    };
    known.iter().try_for_each(Case::check_links)?;
    Ok(known)
}

impl Example {
    /// As yet without an answer.
    pub fn new(text: String, settings: &BTreeMap<String, String>) -> Self {
        let settings = settings.clone();
        Self { text, answers: Vec::new(), settings, is_guess: false, is_short: false }
    }

    /// Like `save`, in the day's folder. Returns the name of the case.
    pub fn save_and_say(&self, day: &Day, name: Option<&str>) -> Result<String> {
        let saved = self.save(&day.lock()?, &day.folder, name)?;
        let answers =
            self.answers.iter().map(|(part, answer)| format!(", part {part} = {}", brief(answer)));
        let (verb, how) = match (self.is_guess, saved.is_new) {
            (true, true) => ("Saved", " (guessed from the page)"),
            (false, true) => ("Saved", ""),
            (_, false) => ("Already there:", ""),
        };
        console::out(format_args!("{verb} {}{}{how}", saved.name, answers.format("")));
        Ok(saved.name)
    }

    /// Only adds to what the user has, though any answer replaces a guess.
    pub fn save(&self, lock: &Lock, folder: &Folder, name: Option<&str>) -> Result<Saved> {
        let known = self.find(folder, name)?;
        let is_new = known.is_none();
        let mut case = known.map_or_else(|| self.add_text(lock, folder, name), Ok)?;
        let record = case.record.clone()?;
        let mut new = Vec::new();
        for (part, answer) in &self.answers {
            match record.answer(*part) {
                None => new.push((*part, answer.as_str())),
                Some(_) if record.guessed.contains(part) && !self.is_guess => {
                    new.push((*part, answer.as_str()));
                }
                Some(old) if same_answer(old, answer) => {}
                // It stays as a comment, as the user may have edited it.
                Some(old) if record.guessed.contains(part) => {
                    console::note(format_args!("the guess {old} in {} is replaced", case.name()));
                    records::withdraw(lock, &case, *part)?;
                    case.record.iter_mut().for_each(|record| _ = record.guessed.remove(part));
                    new.push((*part, answer.as_str()));
                }
                Some(old) => {
                    let advice = match self.is_guess {
                        true => "",
                        false => "; to change that, leave out --block and choose the block again",
                    };
                    return Err(Failure::failed(format!(
                        "{} already records {} for part {part}, and is left alone{advice}",
                        case.name(),
                        brief(old)
                    )));
                }
            }
        }
        if !new.is_empty() {
            records::set_answers(lock, &case, &new, self.is_guess)?;
        }
        if !self.settings.is_empty() && self.settings != record.settings {
            records::set_settings(lock, &case, &self.settings)?;
        }
        Ok(Saved { name: case.name(), is_new: is_new || !new.is_empty() })
    }

    /// Replaces or removes a saved answer, which the user must have seen. Returns its case's name.
    pub fn change(
        &self,
        day: &Day,
        name: Option<&str>,
        part: Part,
        answer: Option<&str>,
    ) -> Result<String> {
        let (lock, gone) = (day.lock()?, Failure::failed("the saved answer is no longer there"));
        let (case, _) = self.recorded(&day.folder, name, part)?.ok_or(gone)?;
        match answer {
            Some(answer) => records::set_answers(&lock, &case, &[(part, answer)], false)?,
            None => records::withdraw(&lock, &case, part)?,
        }
        let answer = answer.map_or("none", brief);
        console::out(format_args!("Saved {}, part {part} = {answer}", case.name()));
        Ok(case.name())
    }

    /// The answer that is already saved for this example, and its case.
    pub fn recorded(
        &self,
        folder: &Folder,
        name: Option<&str>,
        part: Part,
    ) -> Result<Option<(Case, String)>> {
        let mut same =
            known_cases(folder, name)?.into_iter().filter(|it| self.is_same(it, &[part]));
        Ok(same.find_map(|case| {
            let answer = case.record.as_ref().ok()?.answer(part)?.to_owned();
            Some((case, answer))
        }))
    }

    /// The case that is this example already.
    fn find(&self, folder: &Folder, name: Option<&str>) -> Result<Option<Case>> {
        let known = known_cases(folder, name)?;
        if self.is_guess {
            // A record that cannot be read may hold this very example.
            known.iter().try_for_each(|case| case.record.clone().map(drop))?;
        }
        let parts = self.answers.iter().map(|&(part, _)| part).collect_vec();
        Ok(known.into_iter().find(|case| self.is_same(case, &parts)))
    }

    /// A case with other settings is another case. Its settings need not be named only where it has
    /// no answer, or a guess at these parts.
    fn is_same(&self, case: &Case, parts: &[Part]) -> bool {
        let Ok(record) = &case.record else { return false };
        let is_guessed = parts.iter().all(|part| record.guessed.contains(part));
        let is_mending = (is_guessed || record.parts().is_empty()) && self.settings.is_empty();
        (record.settings == self.settings || is_mending) && has_text(case, &self.text)
    }

    /// Makes the case of that name, or a `[[case]]`, or the first free of `example`, `example2`, …
    fn add_text(&self, lock: &Lock, folder: &Folder, name: Option<&str>) -> Result<Case> {
        let first = case_at(folder, "example");
        if self.is_short && name.is_none() && has_room_for_a_table(&first) {
            return records::add_table(lock, first, self.text.trim_end_matches('\n'));
        }
        let numbered = (2..1000).map(|n| case_at(folder, &format!("example{n}")));
        let free = match name {
            Some(name) => Some(case_at(folder, name)).filter(|case| self.is_free(case)),
            None => [first].into_iter().chain(numbered).find(|case| self.is_free(case)),
        };
        let case = free.ok_or(Failure::failed(format!(
            "{} is already filled in, and is left alone; choose another --name",
            case_at(folder, name.unwrap_or("example")).name()
        )))?;
        store::replace(&case.path, self.text.as_bytes())?;
        Ok(case)
    }

    /// It is not there, or nobody has filled it in.
    fn is_free(&self, case: &Case) -> bool {
        let Ok(file) = RecordFile::load(&case.path.with_extension("toml")) else { return false };
        let own = &file.own.settings;
        let fits = self.settings.is_empty() || own.is_empty() || self.settings == *own;
        let is_blank = file.own.parts().is_empty() && file.cases.is_empty() && !file.no_example;
        let has_no_text = match case.text() {
            Err(TextError::Io(error)) => error.kind() == ErrorKind::NotFound,
            text => matches!(text, Err(TextError::Empty)),
        };
        fits && is_blank && has_no_text
    }
}

/// A new `[[case]]` would inherit the record's settings, and is named by its number.
fn has_room_for_a_table(case: &Case) -> bool {
    RecordFile::load(&case.path.with_extension("toml")).is_ok_and(|file| {
        let name = (file.cases.len() + 1).to_string();
        let is_taken = file.cases.iter().any(|table| table.name == name);
        file.own.settings.is_empty() && !file.no_example && !is_taken
    })
}
