//! One part of a puzzle: its text to read, and its passages to find examples in.

use aoc_core::Part;
use html2text::Handle;

use super::dom::{ancestors, descendants, is, is_within, named, own_text, text};
use super::render;

pub struct Article {
    pub part: Part,
    /// Ready for the terminal.
    pub text: String,
    /// In order. The last is usually the question.
    pub passages: Vec<Passage>,
    /// The text of each block, and then of each piece of code outside the blocks.
    pub code: Vec<String>,
}

pub struct Passage {
    pub shape: Shape,
    pub text: String,
    /// What is set off from the prose. A block has none.
    pub mentions: Vec<Mention>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Paragraph,
    /// An item of a list.
    Item,
    /// Preformatted text.
    Block,
}

pub struct Mention {
    pub style: Style,
    pub text: String,
    /// The byte of the passage's text at which its markup starts.
    pub start: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Plain code, or code that is only a part of a stressed phrase.
    Code,
    /// Code that is stressed, or of `3 * 4 = <em>12</em>` the stressed end.
    StressedCode,
    /// Stressed prose.
    Stressed,
}

impl Article {
    pub(super) fn read(article: &Handle, part: Part) -> Option<Self> {
        let rendered = render::article(article)?;
        let passages = descendants(article).filter_map(|element| {
            let shape = match &*element.element_name()? {
                "pre" => Shape::Block,
                "li" if !is_within(&element, "li") => Shape::Item,
                "p" if !is_within(&element, "li") => Shape::Paragraph,
                _ => return None,
            };
            let (mut text, mut mentions) = (String::new(), Vec::new());
            for node in descendants(&element) {
                mentions.extend(mention(&node, text.len()));
                text += &own_text(&node, &element);
            }
            Some(Passage { shape, text, mentions })
        });
        let pieces = named(article, "code").filter(|code| !is_within(code, "pre"));
        let code = named(article, "pre").chain(pieces).map(|element| text(&element)).collect();
        Some(Self { part, text: rendered, passages: passages.collect(), code })
    }
}

fn mention(element: &Handle, start: usize) -> Option<Mention> {
    if is_within(element, "pre") || is_within(element, "code") {
        return None;
    }
    let (style, text) = match &*element.element_name()? {
        "code" => code(element),
        // Where code is stressed, the code is the mention.
        "em" if named(element, "code").next().is_none() => (Style::Stressed, text(element)),
        _ => return None,
    };
    (!text.trim().is_empty()).then_some(Mention { style, text, start })
}

fn code(element: &Handle) -> (Style, String) {
    let whole = text(element);
    if let Some(stress) = ancestors(element).find(|outer| is(outer, "em")) {
        let has_words = text(&stress).replacen(&whole, "", 1).contains(char::is_alphanumeric);
        return (if has_words { Style::Code } else { Style::StressedCode }, whole);
    }
    let stressed_end = named(element, "em").last().as_ref().map(text).filter(|end| {
        whole.strip_suffix(end).is_some_and(|rest| rest.is_empty() || rest.trim().ends_with('='))
    });
    match stressed_end {
        Some(end) => (Style::StressedCode, end),
        None => (Style::Code, whole),
    }
}
