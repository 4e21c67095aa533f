//! Which of the figures and words on a page can be an answer, given what its question asks.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::prose::{Sentence, says};
use crate::html::{Mention, Style};

/// Something that the page sets off from its prose, and that could be an answer.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub text: &'a str,
    /// It is stressed, and the question does not repeat it, as it would a number of rounds.
    pub is_result: bool,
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
            repeated.is_result = false;
        }
        values
    }

    /// The results of these sentences, in order.
    pub fn results<'a>(&self, sentences: &[Sentence<'a>]) -> Vec<&'a str> {
        let results = self.values(sentences).into_iter().filter(|value| value.is_result);
        results.map(|result| result.text).collect()
    }
}

fn value(mention: &Mention) -> Option<Value<'_>> {
    let text = mention.text.trim();
    let is_one_word = !text.contains(char::is_whitespace);
    let after_equals =
        text.rsplit_once('=').map(|(_, end)| end.trim()).filter(|end| is_number(end));
    let (text, is_result) = match (mention.style, after_equals) {
        (Style::StressedCode, Some(end)) if !is_one_word => (end, true),
        (Style::StressedCode, _) => (text, true),
        (Style::Stressed, _) if is_number(text) => (text, true),
        (Style::Code, Some(end)) if text.contains(['+', '*']) => (end, false),
        (Style::Code, _) if is_one_word => (text, false),
        _ => return None,
    };
    Some(Value { text, is_result })
}

fn is_number(text: &str) -> bool {
    text.parse::<i128>().is_ok()
}
