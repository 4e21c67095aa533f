//! Which of the figures and words on a page can be an answer, given what its question asks.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::prose::{Sentence, says};
use crate::html::{Mention, Style};

/// Something that the page sets off from its prose, and that could be an answer.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub text: &'a str,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Stressed code, or a stressed number.
    Result,
    /// A number in plain code, or at the end of a calculation.
    Figure,
    /// Any other word in plain code.
    Word,
    /// It is part of a stressed phrase, or the question repeats it, as with a number of rounds.
    /// The user may still choose it.
    Rule,
}

/// The closing question of a part, with the other sentences about the real input.
pub struct Question {
    text: String,
    /// Its words, and whatever it sets off from its prose.
    words: BTreeSet<String>,
}

impl Question {
    pub fn new(sentences: &[Sentence]) -> Self {
        let text = sentences.iter().map(|sentence| sentence.text).join(" ");
        let mentions = sentences.iter().flat_map(|sentence| sentence.mentions);
        let words = text.split(|c: char| !c.is_alphanumeric());
        let words = words.chain(mentions.map(|mention| mention.text.trim()));
        Self { words: words.map(str::to_owned).collect(), text }
    }

    /// A solver then draws a picture, and the example's picture seldom spells anything readable.
    pub fn asks_for_letters(&self) -> bool {
        let phrases =
            ["capital letters", "what letters", "which letters", "what message", "what code"];
        says(&self.text, &phrases)
    }

    /// The values of these sentences, in order.
    pub fn values<'a>(&self, sentences: &[Sentence<'a>]) -> Vec<Value<'a>> {
        let mentions = sentences.iter().flat_map(|sentence| sentence.mentions);
        let mut values = mentions.filter_map(value).collect_vec();
        for repeated in values.iter_mut().filter(|value| self.words.contains(value.text)) {
            repeated.kind = Kind::Rule;
        }
        values
    }

    /// The results of these sentences, in order.
    pub fn results<'a>(&self, sentences: &[Sentence<'a>]) -> Vec<&'a str> {
        let results = self.values(sentences).into_iter().filter(|value| value.kind == Kind::Result);
        results.map(|result| result.text).collect()
    }

    /// Some pages end on two results, and leave it to the question to multiply them.
    pub fn product(&self, sentences: &[Sentence]) -> Option<String> {
        let last = sentences.iter().rfind(|&&sentence| !self.results(&[sentence]).is_empty())?;
        if !says(&self.text, &["multipl"]) || says(last.text, &["multipl", "produc"]) {
            return None;
        }
        let [a, b] = self.results(&[*last])[..] else { return None };
        Some(a.parse::<i64>().ok()?.checked_mul(b.parse().ok()?)?.to_string())
    }
}

fn value(mention: &Mention) -> Option<Value<'_>> {
    let text = mention.text.trim();
    let is_one_word = !text.contains(char::is_whitespace);
    let after_equals =
        text.rsplit_once('=').map(|(_, end)| end.trim()).filter(|end| is_number(end));
    let (text, kind) = match (mention.style, after_equals) {
        (Style::StressedCode, Some(end)) if !is_one_word => (end, Kind::Result),
        (Style::StressedCode, _) => (text, Kind::Result),
        (Style::Stressed, _) if is_number(text) => (text, Kind::Result),
        (Style::Code, Some(end)) if text.contains(['+', '*']) => (end, Kind::Figure),
        (Style::Code, _) if is_number(text) => (text, Kind::Figure),
        (Style::Code, _) if is_one_word => (text, Kind::Word),
        (Style::CodeInPhrase, _) if is_one_word => (text, Kind::Rule),
        _ => return None,
    };
    Some(Value { text, kind })
}

fn is_number(text: &str) -> bool {
    text.parse::<i128>().is_ok()
}
