//! Decides whether the last example of a part and its answer leave no real doubt.
//!
//! A wrong guess makes a right solver look wrong, and a missing one costs one command. So every
//! rule here is a reason to stay silent.

use itertools::Itertools;

use super::prose::{Sentence, brings_example, offers_input, says, says_larger};
use super::resemblance::Pattern;
use super::results::Question;
use super::sections::Section;
use crate::html::Style;

/// Whether the last of a part's sections is about a block that has no rival.
pub fn example_is_clear(sections: &[Section], pattern: &Pattern) -> bool {
    let Some((last, earlier)) = sections.split_last() else { return false };
    let lead = last.lead;
    if pattern.may_be_drawing(last.example) {
        return false;
    }
    let mut later_leads = other_leads(last, last);
    later_leads.retain(|lead| brings_example(lead));
    if last.is_continued {
        return later_leads.is_empty();
    }
    let mut rivals = earlier.iter().flat_map(|section| other_leads(section, last)).collect_vec();
    rivals.retain(|lead| brings_example(lead));
    rivals.extend(&later_leads);
    if earlier.first().is_some_and(|first| first.is_continued) {
        // Part 2 seldom brings an input of its own, and often a drawing.
        return offers_input(lead) && rivals.is_empty();
    }
    let is_only_example = brings_example(lead) && rivals.is_empty();
    let is_only_input = offers_input(lead) && !rivals.iter().any(|lead| offers_input(lead));
    let is_largest = offers_input(lead) && says_larger(lead) && later_leads.is_empty();
    is_only_example || is_only_input || is_largest
}

/// The sentences of a section that lead into any block but the example of `chosen`.
fn other_leads<'a>(section: &Section<'a>, chosen: &Section) -> Vec<&'a str> {
    let is_other = |block| !chosen.is_about(block);
    let leads = section.sentences.iter().filter(|sentence| sentence.block.is_some_and(is_other));
    leads.map(|lead| lead.text).collect()
}

/// The answer that the last paragraph stresses, or the one before a closing remark.
pub fn clear_answer<'a>(section: &Section<'a>, question: &Question) -> Option<&'a str> {
    let mut paragraphs = section.sentences.chunk_by(|a, b| a.passage == b.passage).collect_vec();
    paragraphs.pop_if(|last| is_remark(last));
    let last = paragraphs.iter().rfind(|paragraph| !paragraph[0].text.is_empty())?;
    let results = question.results(last);
    let answer = *results.last()?;
    let is_word = !answer.contains(char::is_whitespace) && !section.is_about(answer);
    // Of several results, the last is the answer only if the others are combined into it.
    let sums_up = results.iter().all_equal() || combines(last);
    let compares = any_says(last, &["smaller example", "first example", "second example"]);
    let is_clear = is_word && sums_up && !compares && !last[0].is_item;
    (is_clear && !question.asks_for_letters()).then_some(answer)
}

/// A paragraph that turns from the example to the reader's own input. One with a figure or a
/// calculation may be a further rule, and then the result before it is not the answer.
fn is_remark(paragraph: &[Sentence]) -> bool {
    let is_plain = |sentence: &Sentence| {
        let has_code = sentence.mentions.iter().any(|mention| mention.style != Style::Stressed);
        let has_figure = has_code || sentence.text.contains(|c: char| c.is_ascii_digit());
        !has_figure && !sentence.is_item && sentence.block.is_none()
    };
    let is_about_the_input = any_says(paragraph, &["you ", "your", "actual ", "real "]);
    is_about_the_input && paragraph.iter().all(is_plain) && !combines(paragraph)
}

fn combines(paragraph: &[Sentence]) -> bool {
    any_says(paragraph, &["add", "sum ", "total", "multipl", "produc"])
}

fn any_says(paragraph: &[Sentence], phrases: &[&str]) -> bool {
    paragraph.iter().any(|sentence| says(sentence.text, phrases))
}
