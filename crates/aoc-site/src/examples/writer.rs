//! Saves an example as a case.

use std::collections::BTreeMap;
use std::io::ErrorKind;

use aoc_core::Part;
use aoc_core::harness::cases::{Case, Folder, Kind, Record, RecordFile, same_answer};
use aoc_core::text::TextError;
use aoc_workspace::{Failure, Lock, Result, records, store};
use itertools::Itertools;

pub struct Example {
    pub text: String,
    pub answers: Vec<(Part, String)>,
    pub settings: BTreeMap<String, String>,
    /// Its answers come from the page and not from the user, so its record lists them as guessed.
    pub is_guess: bool,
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

/// An answer as a sentence names it.
pub fn brief(answer: &str) -> &str {
    if answer.trim().contains('\n') { "a picture" } else { answer }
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
    /// Only adds to what the user has, though a chosen answer replaces a guess.
    pub fn save(&self, lock: &Lock, folder: &Folder, name: Option<&str>) -> Result<Saved> {
        let case = self.place(folder, name)?;
        let record = case.record.clone()?;
        let is_free = self.is_free(&case);
        let refuse = |why: &str, advice: &str| {
            let advice = if self.is_guess { String::new() } else { format!("; {advice}") };
            Err(Failure::failed(format!("{} {why}, and is left alone{advice}", case.name())))
        };
        if !is_free && !self.is_same(&case) {
            return refuse("is already filled in", "choose another --name");
        }
        let mut new = Vec::new();
        for (part, answer) in &self.answers {
            match record.answer(*part) {
                None => new.push((*part, answer.as_str())),
                Some(_) if record.guessed.contains(part) && !self.is_guess => {
                    new.push((*part, answer.as_str()));
                }
                Some(old) if same_answer(old, answer) => {}
                Some(old) => {
                    return refuse(
                        &format!("already records {} for part {part}", brief(old)),
                        "to change that, leave out --block and choose the block again",
                    );
                }
            }
        }
        if is_free {
            store::replace(&case.path, self.text.as_bytes())?;
        }
        if !new.is_empty() {
            records::set_answers(lock, &case, &new, self.is_guess)?;
        }
        if !self.settings.is_empty() && self.settings != record.settings {
            records::set_settings(lock, &case, &self.settings)?;
        }
        Ok(Saved { name: case.name(), is_new: is_free || !new.is_empty() })
    }

    /// Like `save`, but a chosen answer replaces any other. The user must have seen the old one.
    pub fn save_or_change(
        &self,
        lock: &Lock,
        folder: &Folder,
        name: Option<&str>,
    ) -> Result<Saved> {
        if let [(part, answer)] = &self.answers[..]
            && !self.is_guess
            && let Some((case, _)) = self.recorded(folder, name, *part)?
        {
            records::set_answers(lock, &case, &[(*part, answer)], false)?;
            return Ok(Saved { name: case.name(), is_new: true });
        }
        self.save(lock, folder, name)
    }

    /// The answer that is already saved for this text, and its case.
    pub fn recorded(
        &self,
        folder: &Folder,
        name: Option<&str>,
        part: Part,
    ) -> Result<Option<(Case, String)>> {
        let same = known_cases(folder, name)?.into_iter().filter(|case| self.is_same(case));
        let answered = same.filter_map(|case| {
            let answer = case.record.as_ref().ok()?.answer(part)?.to_owned();
            Some((case, answer))
        });
        Ok(answered.rev().max_by_key(|(case, _)| self.is_set_alike(case)))
    }

    pub fn describe(&self, saved: &Saved) -> String {
        let answers =
            self.answers.iter().map(|(part, answer)| format!(", part {part} = {}", brief(answer)));
        let (verb, how) = match (self.is_guess, saved.is_new) {
            (true, true) => ("Saved", " (guessed from the page)"),
            (false, true) => ("Saved", ""),
            (_, false) => ("Already there:", ""),
        };
        format!("{verb} {}{}{how}", saved.name, answers.format(""))
    }

    /// A case that has this text already, at best with these answers and settings. Else the one
    /// of that name, or the first free of `example`, `example2`, …
    fn place(&self, folder: &Folder, name: Option<&str>) -> Result<Case> {
        let at = |name: &str| case_at(folder, name);
        let known = known_cases(folder, name)?;
        if self.is_guess {
            // A record that cannot be read may hold this very example.
            known.iter().try_for_each(|case| case.record.clone().map(drop))?;
        }
        let fitness = |case: &Case| {
            let own = |part| case.record.as_ref().ok()?.answer(part);
            let agrees = |(part, answer): &(Part, String)| match own(*part) {
                Some(own) if same_answer(own, answer) => 1,
                Some(_) => -2,
                None => 0,
            };
            (self.answers.iter().map(agrees).sum::<i32>(), self.is_set_alike(case))
        };
        let same = known.into_iter().filter(|case| self.is_same(case)).rev().max_by_key(fitness);
        let names =
            ["example".to_owned()].into_iter().chain((2..1000).map(|n| format!("example{n}")));
        (same.or(name.map(at)))
            .or_else(|| names.map(|name| at(&name)).find(|case| self.is_free(case)))
            .ok_or_else(|| Failure::failed("no name for the example is free; give one with --name"))
    }

    /// It has the same text, and no setting of the example would change it.
    pub fn is_same(&self, case: &Case) -> bool {
        let fits = |record: &Record| self.settings.is_empty() || self.settings == record.settings;
        case.record.as_ref().is_ok_and(fits) && has_text(case, &self.text)
    }

    fn is_set_alike(&self, case: &Case) -> bool {
        case.record.as_ref().is_ok_and(|record| record.settings == self.settings)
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
