//! One part of a puzzle: its text to read, and its passages to find examples in.

use aoc_core::Part;
use html2text::Handle;

use super::dom::{descendants, is, is_within, named, text};
use super::render;

pub struct Article {
    pub part: Part,
    /// Ready for the terminal.
    pub text: String,
    /// In order. The last is usually the question.
    pub passages: Vec<Passage>,
}

pub struct Passage {
    pub shape: Shape,
    pub text: String,
    /// What is set off from the prose. A block has none.
    pub mentions: Vec<Mention>,
    /// An item of a list may hold a block, which is then the next passage.
    pub holds_block: bool,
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
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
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
            let mentions = descendants(&element).filter_map(|inner| mention(&inner)).collect();
            let holds_block = shape == Shape::Item && named(&element, "pre").next().is_some();
            Some(Passage { shape, text: text(&element), mentions, holds_block })
        });
        Some(Self { part, text: rendered, passages: passages.collect() })
    }
}

fn mention(element: &Handle) -> Option<Mention> {
    let is_code = is(element, "code");
    if !(is_code || is(element, "em")) || is_within(element, "pre") || is_within(element, "code") {
        return None;
    }
    let whole = text(element);
    let end = named(element, "em").last().as_ref().map(text).filter(|end| {
        whole.strip_suffix(end).is_some_and(|rest| rest.is_empty() || rest.trim().ends_with('='))
    });
    let (style, text) = match end {
        _ if !is_code => (Style::Stressed, whole),
        _ if is_within(element, "em") => (Style::StressedCode, whole),
        Some(end) => (Style::StressedCode, end),
        None => (Style::Code, whole),
    };
    (!text.trim().is_empty()).then_some(Mention { style, text })
}
