//! How the puzzles are worded: their sentences, their question, and how an example is brought in.

use itertools::Itertools;

use crate::html::{Article, Mention, Passage, Shape};

/// A sentence of a paragraph. An item of a list counts as one sentence.
#[derive(Clone, Copy, Default)]
pub struct Sentence<'a> {
    pub text: &'a str,
    pub mentions: &'a [Mention],
    /// The block that the sentence leads into.
    pub block: Option<&'a str>,
    pub is_item: bool,
    /// The index of its passage in the article.
    pub passage: usize,
}

/// The sentences in order. A block that no sentence leads into gets an empty one.
pub fn sentences(article: &Article) -> Vec<Sentence<'_>> {
    let mut sentences: Vec<Sentence> = Vec::new();
    for (index, passage) in article.passages.iter().enumerate() {
        if passage.shape != Shape::Block {
            sentences.extend(split(passage, index));
        } else if !passage.text.trim().is_empty() {
            let block = Some(passage.text.as_str());
            match sentences.last_mut() {
                Some(last) if last.block.is_none() && !last.is_item => last.block = block,
                _ => sentences.push(Sentence { block, passage: index, ..Sentence::default() }),
            }
        }
    }
    sentences
}

fn split(passage: &Passage, index: usize) -> Vec<Sentence<'_>> {
    let Passage { shape, text, mentions, .. } = passage;
    let is_item = *shape == Shape::Item;
    let mut bounds = vec![0, text.len()];
    if !is_item {
        for stop in [". ", "! ", "? ", ".) "] {
            bounds.extend(text.trim_end().match_indices(stop).map(|(at, _)| at + stop.len()));
        }
    }
    let first_mention_from = |byte| mentions.partition_point(|mention| mention.start < byte);
    let sentence = |(start, end)| Sentence {
        text: text[start..end].trim(),
        mentions: &mentions[first_mention_from(start)..first_mention_from(end)],
        block: None,
        is_item,
        passage: index,
    };
    bounds.into_iter().sorted().tuple_windows().map(sentence).collect()
}

/// The sentences before the paragraph of the closing question, and the rest.
pub fn split_at_question(article: &Article) -> (Vec<Sentence<'_>>, Vec<Sentence<'_>>) {
    let asks = |passage: &Passage| passage.shape == Shape::Paragraph && passage.text.contains('?');
    let all = &article.passages;
    let in_the_last_two = all.iter().rposition(asks).filter(|at| at + 2 >= all.len());
    let question = in_the_last_two.unwrap_or(all.len());
    sentences(article).into_iter().partition(|sentence| sentence.passage < question)
}

/// Whether the text holds a word, or several in a row, that start as one of these phrases does.
pub fn says(text: &str, phrases: &[&str]) -> bool {
    let words = format!(" {text} ").to_lowercase().replace(|c: char| !c.is_alphanumeric(), " ");
    phrases.iter().any(|phrase| words.contains(&format!(" {phrase}")))
}

/// Whether a sentence speaks of an example that the reader has seen.
pub fn recalls_example(sentence: &str) -> bool {
    says(sentence, &["above", "the example", "in this example", "first example", "same example"])
}

/// Whether a sentence brings in a new example, which may be a drawing that only explains a rule.
pub fn brings_example(sentence: &str) -> bool {
    let is_seen = recalls_example(sentence) || says(sentence, &["again ", "same "]);
    says(sentence, &["example", "consider ", "suppose "]) && !is_seen
}

/// Whether a sentence brings in a new example in the words that are used for a whole input.
pub fn offers_input(sentence: &str) -> bool {
    let presents = sentence.starts_with("Here") && says(sentence, &["example "]);
    let supposes = says(sentence, &["consider ", "suppose ", "given "])
        && says(sentence, &["the following", "this example "]);
    let offers = sentence == "For example:" || presents || supposes || says_larger(sentence);
    offers && brings_example(sentence)
}

pub fn says_larger(sentence: &str) -> bool {
    says(sentence, &["larger", "longer", "bigger", "more complex"])
}
