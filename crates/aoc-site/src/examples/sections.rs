//! Divides a part's text into sections, each of which is about one example.

use super::prose::{Sentence, announces_examples, brings_example, offers_input, recalls_example};
use super::resemblance::Pattern;
use super::results::Question;
use super::wrapping::Wrapping;

/// Shorter code in a sentence is a name or a figure, unless the sentence is an item of a list.
const SHORTEST_CODE: usize = 3;

/// An example, and what one part of the puzzle says about it.
pub struct Section<'a> {
    /// As the page has it.
    pub example: &'a str,
    pub source: Source<'a>,
    /// Part 2 goes on with this example of part 1.
    pub is_continued: bool,
    pub sentences: Vec<Sentence<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source<'a> {
    /// A block, with the sentence that leads into it.
    Block { lead: &'a str },
    /// Code within a sentence.
    Code,
}

impl<'a> Section<'a> {
    fn new(example: &'a str, source: Source<'a>) -> Self {
        Self { example, source, is_continued: false, sentences: Vec::new() }
    }

    /// The same example, for part 2 to start with.
    pub fn continued(&self) -> Self {
        Self { is_continued: true, ..Self::new(self.example, self.source) }
    }

    pub fn is_about(&self, text: &str) -> bool {
        self.example.trim_end() == text.trim_end()
    }
}

/// The sections of one part.
pub struct Sections<'a> {
    /// The examples of the running text. Each is the present example until the next one starts.
    pub main: Vec<Section<'a>>,
    /// The examples in lists. Each section is one item.
    pub items: Vec<Section<'a>>,
}

/// All that decides whether a text is an example.
pub struct Context<'a> {
    pub pattern: &'a Pattern,
    pub wrapping: &'a Wrapping,
    pub question: &'a Question,
}

impl Context<'_> {
    pub fn divide<'a>(
        &self,
        sentences: &[Sentence<'a>],
        continued: Option<Section<'a>>,
    ) -> Sections<'a> {
        let (mut main, mut items) = (Vec::from_iter(continued), Vec::new());
        let mut is_announced = false;
        for passage in sentences.chunk_by(|a, b| a.passage == b.passage) {
            if !passage[0].is_item {
                is_announced = announces_examples(passage);
            }
            for &sentence in passage {
                if !sentence.is_item {
                    main.extend(self.code_example(sentence, main.last()));
                    main.extend(self.block_example(sentence, main.last()));
                } else if let Some(item) = self.item_example(sentence, is_announced, main.last()) {
                    items.push(Section { sentences: vec![sentence], ..item });
                    continue;
                }
                if let Some(present) = main.last_mut() {
                    present.sentences.push(sentence);
                }
            }
        }
        Sections { main, items }
    }

    /// The block that a sentence leads into, unless it is a drawing about the present example.
    fn block_example<'a>(
        &self,
        lead: Sentence<'a>,
        present: Option<&Section>,
    ) -> Option<Section<'a>> {
        let block = lead.block.filter(|block| self.fits(block))?;
        let section = Section::new(block, Source::Block { lead: lead.text });
        let Some(present) = present else { return Some(section) };
        let has_result = |sentences: &[Sentence]| !self.question.results(sentences).is_empty();
        let may_be_new =
            !recalls_example(lead.text) && self.pattern.fits_after(present.example, block);
        let is_example = match present.source {
            _ if present.is_about(block) => false,
            Source::Code => true,
            // A result that leads into a block belongs to that block.
            _ if may_be_new && has_result(&[lead]) => true,
            // The present example has had its result, so the text moves on to another.
            _ if may_be_new && !present.is_continued && has_result(&present.sentences) => true,
            // After a whole input, the word "example" alone may only bring in a drawing.
            Source::Block { lead: first } if offers_input(first) => offers_input(lead.text),
            Source::Block { .. } => brings_example(lead.text),
        };
        is_example.then_some(section)
    }

    /// The longest code of a sentence that brings in an example. Code that follows a block, or that
    /// is a piece of the present example, is only a detail.
    fn code_example<'a>(
        &self,
        sentence: Sentence<'a>,
        present: Option<&Section>,
    ) -> Option<Section<'a>> {
        if self.pattern.has_several_lines() || !brings_example(sentence.text) {
            return None;
        }
        let fitting = sentence.plain_code().into_iter().filter(|code| self.pattern.fits_code(code));
        let longest = fitting
            .rev()
            .max_by_key(|code| code.len())
            .filter(|code| code.len() >= SHORTEST_CODE)?;
        let is_detail = present.is_some_and(|present| {
            present.source != Source::Code || present.example.contains(longest)
        });
        (!is_detail).then(|| Section::new(longest, Source::Code))
    }

    /// The block that an item holds, or else its first code. A list that follows an example shows
    /// the steps of that example, unless the page announces further examples.
    fn item_example<'a>(
        &self,
        item: Sentence<'a>,
        is_announced: bool,
        present: Option<&Section>,
    ) -> Option<Section<'a>> {
        if let Some(block) = item.block {
            return self
                .fits(block)
                .then(|| Section::new(block, Source::Block { lead: item.text }));
        }
        let first = *item.plain_code().first()?;
        let is_whole_input = !self.pattern.has_several_lines() && self.pattern.fits_code(first);
        (is_announced || (present.is_none() && is_whole_input))
            .then(|| Section::new(first, Source::Code))
    }

    fn fits(&self, block: &str) -> bool {
        self.pattern.fits_block(self.wrapping.undo(block).as_deref().unwrap_or(block))
    }
}
