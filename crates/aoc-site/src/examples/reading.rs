//! The one reading of a page. It pairs each example with its answer to each part, and says which
//! pairs leave no real doubt.

use std::collections::BTreeMap;

use aoc_core::Part;
use aoc_core::harness::cases::PuzzleId;
use itertools::Itertools;

use super::doubt;
use super::prose::{self, Sentence, recalls_example};
use super::resemblance::Pattern;
use super::results::{Kind, Question};
use super::sections::{Context, Section, Sections, Source};
use super::wrapping::Wrapping;
use crate::day::Day;
use crate::html::Page;

/// For each part. A longer list is slower to read than the puzzle.
const MAX_CODE_ITEMS: usize = 6;
const MAX_CANDIDATES: usize = 6;

#[derive(Default)]
pub struct Reading {
    /// The preformatted passages in the page's order, and then the examples within sentences.
    pub blocks: Vec<Block>,
    /// For each part on the page, the answers that `@N` chooses from. The likeliest come first.
    pub candidates: BTreeMap<Part, Vec<String>>,
}

/// A text that may be an example.
pub struct Block {
    /// The part in which it first stands.
    pub part: Part,
    pub text: String,
    /// The answers that the page seems to give for it.
    pub likely: BTreeMap<Part, Likely>,
    /// The page wraps its lines, and they could not be joined.
    pub is_wrapped: bool,
}

pub struct Likely {
    pub answer: String,
    pub leaves_no_doubt: bool,
}

impl Block {
    pub fn likely_answer(&self, part: Part) -> Option<&str> {
        self.likely.get(&part).map(|likely| likely.answer.as_str())
    }
}

impl Reading {
    pub fn for_day(day: &Day, page: &Page) -> Self {
        Self::new(page, day.id, day.folder.input().text().ok().as_deref())
    }

    /// The user's own `input`, where it is there, shows what an example must look like.
    pub fn new(page: &Page, id: PuzzleId, input: Option<&str>) -> Self {
        let (pattern, wrapping) = (&Pattern::new(input, id.year), &Wrapping::of(page));
        let articles = || page.articles.iter().take(id.parts().len());
        let mut reading = Self::default();
        for article in articles() {
            for text in prose::sentences(article).iter().filter_map(|sentence| sentence.block) {
                reading.block(article.part, text, wrapping);
            }
        }
        let mut continued = None;
        // Doubt about the example of part 1 carries over to part 2.
        let mut example_is_clear = true;
        for article in articles() {
            let (body, question) = prose::split_at_question(article);
            let context = Context { pattern, wrapping, question: &Question::new(&question) };
            let sections = context.divide(&body, continued);
            example_is_clear &= doubt::example_is_clear(&sections.main, pattern);
            reading.add_pairs(article.part, &sections, &context, example_is_clear);
            reading.add_candidates(article.part, &body, context.question);
            continued = sections.main.last().map(Section::continued);
        }
        reading
    }

    /// The example and answer that leave no real doubt.
    pub fn guess(&self, part: Part) -> Option<(&str, &str)> {
        self.blocks.iter().find_map(|block| {
            let likely = block.likely.get(&part).filter(|likely| likely.leaves_no_doubt)?;
            Some((block.text.as_str(), likely.answer.as_str()))
        })
    }

    /// The parts that a block can answer: its own, and part 2 once the page has that.
    pub fn parts_for(&self, block: &Block) -> Vec<Part> {
        self.candidates.keys().copied().filter(|&part| part >= block.part).collect()
    }

    /// The block with this text, which is added if it is new.
    fn block(&mut self, part: Part, text: &str, wrapping: &Wrapping) -> &mut Block {
        let whole = wrapping.undo(text);
        let text = whole.as_deref().unwrap_or(text);
        let text = format!("{}\n", text.strip_suffix('\n').unwrap_or(text));
        let known = self.blocks.iter().position(|block| block.text == text);
        let index = known.unwrap_or(self.blocks.len());
        if known.is_none() {
            let (likely, is_wrapped) = (BTreeMap::new(), whole.is_none());
            self.blocks.push(Block { part, text, likely, is_wrapped });
        }
        let block = &mut self.blocks[index];
        block.part = block.part.min(part);
        block
    }

    fn add_pairs(&mut self, part: Part, sections: &Sections, context: &Context, is_clear: bool) {
        // The rules come first on a page, and the examples last.
        let (code, blocks): (Vec<_>, Vec<_>) =
            sections.items.iter().partition(|item| item.source == Source::Code);
        let items = blocks.into_iter().chain(code.into_iter().tail(MAX_CODE_ITEMS));
        for (index, section) in sections.main.iter().chain(items).enumerate() {
            let block = self.block(part, section.example, context.wrapping);
            let Some(answer) = likely_answer(section, part, context) else { continue };
            let is_last_main = index + 1 == sections.main.len();
            let leaves_no_doubt = is_clear
                && is_last_main
                && !block.is_wrapped
                && doubt::answer_is_clear(section, &answer, context.question);
            block.likely.insert(part, Likely { answer, leaves_no_doubt });
        }
    }

    /// What the question asks for comes first. Then results come before the other values, and what
    /// is late before what is early.
    fn add_candidates(&mut self, part: Part, body: &[Sentence], question: &Question) {
        let asked_for = match question.asks_for_letters() {
            true => self.last_picture(part),
            false => question.product(body),
        };
        let values = question.values(body).into_iter().rev();
        let values = values.sorted_by_key(|value| value.kind != Kind::Result);
        let all = asked_for.into_iter().chain(values.map(|value| value.text.to_owned()));
        self.candidates.insert(part, all.unique().take(MAX_CANDIDATES).collect());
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

/// The first of these that a section has: the product that the question asks for, its last result,
/// the value that it closes with, and its last figure.
fn likely_answer(section: &Section, part: Part, context: &Context) -> Option<String> {
    let Context { pattern, question, .. } = context;
    let is_code = section.source == Source::Code;
    if question.asks_for_letters() || (is_code && !pattern.fits_code(section.example)) {
        return None;
    }
    let last = |sentences: &[Sentence], kinds: &[Kind]| {
        let mut values = question.values(sentences).into_iter();
        let found = values.rfind(|own| kinds.contains(&own.kind) && !section.is_about(own.text));
        found.map(|value| value.text.to_owned())
    };
    // As in "In this example, the password is `abc`."
    let closing = section.sentences.iter().rfind(|sentence| sentence.has_code());
    let closing = closing.filter(|sentence| recalls_example(sentence.text));
    // The figures around a block of part 2 are mostly its new rules.
    let figures_count = part == Part::One || (is_code && !section.is_continued);
    question
        .product(&section.sentences)
        .or_else(|| last(&section.sentences, &[Kind::Result]))
        .or_else(|| last(&[*closing?], &[Kind::Figure, Kind::Word]))
        .or_else(|| last(&section.sentences, &[Kind::Figure]).filter(|_| figures_count))
}
