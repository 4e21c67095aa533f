//! Small steps through a parsed page.

use html2text::{Comment, Element, Handle};

/// Drops what a terminal would obey: control characters, and those that reorder text.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().filter(|&c| c == '\n' || c == '\t' || !(c.is_control() || reorders(c))).collect()
}

/// The root of a page. The other nodes are whole only while it lives.
pub fn parse(html: &str) -> Handle {
    let page = html2text::config::plain().parse_html(html.as_bytes());
    page.unwrap_or_default().document
}

pub fn is(node: &Handle, name: &str) -> bool {
    matches!(&node.data, Element { name: own, .. } if &*own.local == name)
}

pub fn ancestors(node: &Handle) -> impl Iterator<Item = Handle> {
    std::iter::successors(node.get_parent(), |outer| outer.get_parent())
}

pub fn is_within(node: &Handle, name: &str) -> bool {
    ancestors(node).any(|outer| is(&outer, name))
}

/// The nodes from this one down, in the page's order.
pub fn descendants(node: &Handle) -> impl Iterator<Item = Handle> {
    let mut left = vec![node.clone()];
    std::iter::from_fn(move || {
        left.pop().inspect(|next| left.extend(next.children.borrow().iter().rev().cloned()))
    })
}

pub fn named(within: &Handle, name: &str) -> impl Iterator<Item = Handle> {
    descendants(within).filter(move |node| is(node, name))
}

pub fn markup(node: &Handle) -> String {
    let mut html = Vec::new();
    let _ = node.serialize(&mut html);
    String::from_utf8_lossy(&html).into_owned()
}

pub fn text(element: &Handle) -> String {
    descendants(element).map(|node| own_text(&node, element)).collect()
}

/// What one node adds to the text of the element around it.
pub fn own_text(node: &Handle, around: &Handle) -> String {
    let text = match node.data {
        // A block has line ends of its own, and a `<br>` there only folds a long line.
        _ if is(node, "br") && !is(around, "pre") => "\n".into(),
        Element { .. } | Comment { .. } => String::new(),
        // html2text gives a text only as markup, in which HTML escapes these four.
        _ => [("&lt;", "<"), ("&gt;", ">"), ("&nbsp;", "\u{a0}"), ("&amp;", "&")]
            .into_iter()
            .fold(markup(node), |text, (escape, plain)| text.replace(escape, plain)),
    };
    printable(&text)
}
