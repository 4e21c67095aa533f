//! How the puzzles are worded: where the question starts, and how an example is brought in.

use crate::html::{Article, Mention, Passage, Shape};

/// The passages before the closing question, whose numbers are about the real input.
pub fn body(article: &Article) -> &[Passage] {
    let asks = |passage: &Passage| passage.shape == Shape::Paragraph && passage.text.contains('?');
    let all = &article.passages[..];
    let in_the_last_two = all.iter().rposition(asks).filter(|at| at + 2 >= all.len());
    &all[..in_the_last_two.unwrap_or(all.len())]
}

/// Whether the text holds a word, or several in a row, that start as one of these phrases does.
pub fn says(text: &str, phrases: &[&str]) -> bool {
    let words = format!(" {text} ").to_lowercase().replace(|c: char| !c.is_alphanumeric(), " ");
    phrases.iter().any(|phrase| words.contains(&format!(" {phrase}")))
}

pub fn last_sentence(text: &str) -> &str {
    let text = text.trim_end();
    let starts = [". ", "! ", "? ", ".) "].map(|stop| text.rfind(stop).map(|at| at + stop.len()));
    text[starts.into_iter().flatten().max().unwrap_or(0)..].trim_start()
}

/// Whether a sentence brings in an example, and not one that the reader has seen.
pub fn brings_example(sentence: &str) -> bool {
    let seen = ["above", "again ", "same ", "the example", "in this example", "first example"];
    says(sentence, &["example", "consider ", "suppose "]) && !says(sentence, &seen)
}

pub fn is_number(text: &str) -> bool {
    text.trim().parse::<i128>().is_ok()
}

pub fn is_one_word(mention: &Mention) -> bool {
    !mention.text.trim().contains(char::is_whitespace)
}

/// The texts of an article's blocks, each with the sentence that leads to it.
pub fn blocks(passages: &[Passage]) -> impl Iterator<Item = (&str, &Passage)> {
    let leads = passages.iter().map(|passage| match passage.shape {
        Shape::Block => "",
        _ => last_sentence(&passage.text),
    });
    std::iter::once("").chain(leads).zip(passages).filter(|(_, passage)| is_block(passage))
}

/// An empty block counts as none.
pub fn is_block(passage: &Passage) -> bool {
    passage.shape == Shape::Block && !passage.text.trim().is_empty()
}

/// An example as it is saved.
pub fn with_final_newline(text: &str) -> String {
    format!("{}\n", text.strip_suffix('\n').unwrap_or(text))
}
