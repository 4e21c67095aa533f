//! Small steps through a parsed page.

use scraper::{ElementRef, Node};

/// Drops what a terminal would obey: control characters, and those that reorder text.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().filter(|&c| c == '\n' || c == '\t' || !(c.is_control() || reorders(c))).collect()
}

pub fn is(element: ElementRef<'_>, name: &str) -> bool {
    element.value().name() == name
}

pub fn is_within(element: ElementRef<'_>, name: &str) -> bool {
    element.ancestors().filter_map(ElementRef::wrap).any(|outer| is(outer, name))
}

/// The elements of this name, from `within` itself down.
pub fn named<'a>(within: ElementRef<'a>, name: &'a str) -> impl Iterator<Item = ElementRef<'a>> {
    within.descendent_elements().filter(move |&element| is(element, name))
}

/// A block has line ends of its own, and a `<br>` there only folds a long line.
pub fn text(element: ElementRef<'_>) -> String {
    let is_block = is(element, "pre");
    let pieces = element.descendants().map(|node| match node.value() {
        Node::Text(text) => &**text,
        Node::Element(inner) if inner.name() == "br" && !is_block => "\n",
        _ => "",
    });
    printable(&pieces.collect::<String>())
}
