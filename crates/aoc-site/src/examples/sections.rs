//! Divides a part's text into sections, each of which is about one example.

use super::prose::{Sentence, brings_example, offers_input, recalls_example};
use super::resemblance::Pattern;
use super::results::Question;
use super::wrapping::Wrapping;

/// An example, and what one part of the puzzle says about it.
pub struct Section<'a> {
    /// The block, as the page has it.
    pub example: &'a str,
    /// The sentence that leads into it.
    pub lead: &'a str,
    /// Part 2 goes on with this example of part 1.
    pub is_continued: bool,
    pub sentences: Vec<Sentence<'a>>,
}

impl Section<'_> {
    /// The same example, for part 2 to start with.
    pub fn continued(&self) -> Self {
        Self { is_continued: true, sentences: Vec::new(), ..*self }
    }

    pub fn is_about(&self, text: &str) -> bool {
        self.example.trim_end() == text.trim_end()
    }
}

/// All that decides whether a text is an example.
pub struct Context<'a> {
    pub pattern: &'a Pattern,
    pub wrapping: &'a Wrapping,
    pub question: &'a Question,
}

impl Context<'_> {
    /// Each example is the present one until the next one starts.
    pub fn divide<'a>(
        &self,
        sentences: &[Sentence<'a>],
        continued: Option<Section<'a>>,
    ) -> Vec<Section<'a>> {
        let mut sections = Vec::from_iter(continued);
        for &sentence in sentences {
            if let Some(example) = sentence.block
                && self.is_example(example, sentence, sections.last())
            {
                let (lead, sentences) = (sentence.text, Vec::new());
                sections.push(Section { example, lead, is_continued: false, sentences });
            }
            if let Some(present) = sections.last_mut() {
                present.sentences.push(sentence);
            }
        }
        sections
    }

    /// Whether a block is a new example, and not a drawing about the present one.
    fn is_example(&self, block: &str, lead: Sentence, present: Option<&Section>) -> bool {
        let whole = self.wrapping.undo(block);
        if !self.pattern.fits(whole.as_deref().unwrap_or(block)) {
            return false;
        }
        let Some(present) = present else { return true };
        let has_result = |sentences: &[Sentence]| !self.question.results(sentences).is_empty();
        // A result that leads into a block belongs to that block. And once the present example has
        // had its result, the text moves on to another.
        let moves_on =
            has_result(&[lead]) || !present.is_continued && has_result(&present.sentences);
        if present.is_about(block) {
            false
        } else if moves_on
            && !recalls_example(lead.text)
            && self.pattern.fits_after(present.example, block)
        {
            true
        } else if offers_input(present.lead) {
            // After a whole input, the word "example" alone may only bring in a drawing.
            offers_input(lead.text)
        } else {
            brings_example(lead.text)
        }
    }
}
