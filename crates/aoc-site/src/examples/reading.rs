//! The one reading of a page: its blocks, and the answers that are known for each.

use std::collections::BTreeMap;

use aoc_core::Part;
use aoc_core::harness::cases::PuzzleId;
use aoc_workspace::Result;
use itertools::Itertools;

use super::prose::{self, Sentence};
use super::resemblance::Pattern;
use super::results::Question;
use super::sections::{Context, Section};
use super::wrapping::Wrapping;
use super::writer::{Example, has_text};
use super::{doubt, guessed, index};
use crate::day::Day;
use crate::html::Page;

/// For each part. A longer list is slower to read than the puzzle.
const MAX_CANDIDATES: usize = 6;

#[derive(Default)]
pub struct Reading {
    /// The preformatted passages in the page's order, and then the index's other examples.
    pub blocks: Vec<Block>,
    /// For each part on the page, the answers that `@N` chooses from. The likeliest come first.
    pub candidates: BTreeMap<Part, Vec<String>>,
}

/// A text that may be an example.
pub struct Block {
    /// The part in which it first stands.
    pub part: Part,
    pub text: String,
    /// The answers that are indexed, or that the page leaves no real doubt about.
    pub answers: BTreeMap<Part, Answer>,
    /// It is one of several examples of one line, which share a file.
    pub is_short: bool,
    /// The page wraps its lines, and they could not be joined.
    pub is_wrapped: bool,
}

pub struct Answer {
    pub text: String,
    /// It holds for other numbers than the real puzzle's, such as fewer steps.
    pub has_other_numbers: bool,
}

impl Block {
    pub fn answer(&self, part: Part) -> Option<&str> {
        self.answers.get(&part).map(|answer| answer.text.as_str())
    }

    /// The block to save, as yet without an answer.
    pub fn example(&self, settings: &BTreeMap<String, String>) -> Example {
        Example { is_short: self.is_short, ..Example::new(self.text.clone(), settings) }
    }
}

impl Reading {
    /// Leaves out the answers that have proved wrong with these settings.
    pub fn for_day(day: &Day, page: &Page, settings: &BTreeMap<String, String>) -> Result<Self> {
        let input = day.folder.input().text().ok();
        let mut reading = Self::new(page, day.id, input.as_deref(), index::ROWS);
        let wrong = guessed::wrong(day, settings)?;
        for block in &mut reading.blocks {
            let of_this_text = wrong.iter().filter(|case| has_text(case, &block.text));
            if let Some(first) = of_this_text.flat_map(guessed::answers).map(|(part, _)| part).min()
            {
                block.answers.retain(|&part, _| part < first);
            }
        }
        Ok(reading)
    }

    /// The user's own `input`, where it is there, shows what a guessed example must look like.
    pub fn new(page: &Page, id: PuzzleId, input: Option<&str>, index: &str) -> Self {
        let (pattern, wrapping) = (&Pattern::new(input, id.year), &Wrapping::of(page));
        let articles = || page.articles.iter().take(id.parts().len());
        let mut reading = Self::default();
        for article in articles() {
            for text in prose::sentences(article).iter().filter_map(|sentence| sentence.block) {
                reading.block(article.part, text, wrapping);
            }
        }
        for row in index::rows(index, id) {
            let Some((part, text)) = row.find(page) else { continue };
            let answer =
                Answer { text: row.answer.into(), has_other_numbers: row.has_other_numbers };
            reading.block(part, &text, wrapping).answers.insert(row.part, answer);
        }

        let mut continued = None;
        // Doubt about the example of part 1 carries over to part 2.
        let mut example_is_clear = true;
        for article in articles() {
            let (body, question) = prose::split_at_question(article);
            let question = &Question::new(&question);
            let sections = Context { pattern, wrapping, question }.divide(&body, continued);
            example_is_clear &= doubt::example_is_clear(&sections, pattern);
            if let Some(last) = sections.last().filter(|_| example_is_clear) {
                reading.guess(article.part, last, question, wrapping);
            }
            reading.add_candidates(article.part, &body, question);
            continued = sections.last().map(Section::continued);
        }
        let is_line = |it: &&mut Block| !it.answers.is_empty() && it.text.lines().count() == 1;
        if let several @ [_, _, ..] =
            &mut reading.blocks.iter_mut().filter(is_line).collect_vec()[..]
        {
            several.iter_mut().for_each(|block| block.is_short = true);
        }
        reading
    }

    /// The blocks that have an answer to this part.
    pub fn examples(&self, part: Part) -> Vec<&Block> {
        self.blocks.iter().filter(|block| block.answer(part).is_some()).collect()
    }

    /// The block with this text, which is added if it is new.
    fn block(&mut self, part: Part, text: &str, wrapping: &Wrapping) -> &mut Block {
        let whole = wrapping.undo(text);
        let text = whole.as_deref().unwrap_or(text);
        let text = format!("{}\n", text.strip_suffix('\n').unwrap_or(text));
        let known = self.blocks.iter().position(|block| block.text == text);
        let index = known.unwrap_or(self.blocks.len());
        if known.is_none() {
            let (answers, is_wrapped) = (BTreeMap::new(), whole.is_none());
            self.blocks.push(Block { part, text, answers, is_short: false, is_wrapped });
        }
        let block = &mut self.blocks[index];
        block.part = block.part.min(part);
        block
    }

    /// Gives a section's example its answer, unless the index has examples of this part.
    fn guess(&mut self, part: Part, section: &Section, question: &Question, wrapping: &Wrapping) {
        if self.examples(part).is_empty()
            && wrapping.undo(section.example).is_some()
            && let Some(answer) = doubt::clear_answer(section, question)
        {
            let answer = Answer { text: answer.into(), has_other_numbers: false };
            self.block(part, section.example, wrapping).answers.insert(part, answer);
        }
    }

    /// Results come before the other values, and what is late before what is early.
    fn add_candidates(&mut self, part: Part, body: &[Sentence], question: &Question) {
        let candidates = if question.asks_for_letters() {
            self.last_picture(part).into_iter().collect()
        } else {
            let values = question.values(body).into_iter().rev();
            let values = values.sorted_by_key(|value| !value.is_result);
            values.map(|value| value.text.to_owned()).unique().take(MAX_CANDIDATES).collect()
        };
        self.candidates.insert(part, candidates);
    }

    /// The picture that part 2 asks about may stand in part 1.
    fn last_picture(&self, part: Part) -> Option<String> {
        let is_picture = |text: &str| {
            let characters: String = text.chars().unique().sorted().collect();
            characters == "\n#." || characters == "\n01"
        };
        let so_far = self.blocks.iter().filter(|block| block.part <= part);
        so_far.map(|block| block.text.trim_end()).rfind(|text| is_picture(text)).map(str::to_owned)
    }
}
