//! An article as text: wrapped prose, indented blocks, and bold for what is stressed.

use aoc_core::harness::terminal::console::{BOLD, paint};
use html2text::render::RichAnnotation;
use html2text::{Element, Handle};
use itertools::Itertools;

use super::dom::{ancestors, descendants, markup, printable};

const WIDTH: usize = 80;
const MAX_DEPTH: usize = 40;

/// `None` for markup that the site does not write.
///
/// html2text wraps blocks as it does prose, which would falsify a grid. So each block is cut out,
/// at a NUL, which no parsed page holds.
pub fn article(article: &Handle) -> Option<String> {
    if descendants(article).any(|node| is_outlandish(&node)) {
        return None;
    }
    let html = article.children.borrow().iter().map(markup).join("");
    let html = html.replace("<pre", "\0<pre").replace("</pre>", "</pre>\0");
    let pieces = html.split('\0').map(|piece| match piece.starts_with("<pre") {
        true => lines(piece, piece.len() * 8, "    "),
        false => lines(&marked(piece), WIDTH, ""),
    });
    Some(pieces.collect::<Option<Vec<_>>>()?.iter().filter(|piece| !piece.is_empty()).join("\n\n"))
}

/// html2text takes minutes over very deep nesting, and panics on huge counts.
fn is_outlandish(element: &Handle) -> bool {
    let Element { attrs, .. } = &element.data else { return false };
    let is_count = |name: &str| ["start", "colspan", "rowspan"].contains(&name);
    ancestors(element).nth(MAX_DEPTH).is_some()
        || attrs.borrow().iter().any(|own| is_count(&own.name.local) && own.value.len() > 3)
}

/// Code in backticks, a heading stressed rather than prefixed, and a space for a pop-up's edge.
fn marked(html: &str) -> String {
    let edits = [
        ("<code", "`<code"),
        ("</code>", "</code>`"),
        ("<h2", "<p><em"),
        ("</h2>", "</em></p>"),
        ("<span class=\"share-content\">", " <span>"),
    ];
    edits.into_iter().fold(html.to_owned(), |html, (tag, with)| html.replace(tag, with))
}

fn lines(html: &str, width: usize, indent: &str) -> Option<String> {
    let styled = |text: &str, tags: &[RichAnnotation]| {
        let stresses = |tag: &_| matches!(tag, RichAnnotation::Emphasis | RichAnnotation::Strong);
        if tags.iter().any(stresses) { paint(BOLD, printable(text)) } else { printable(text) }
    };
    let lines = html2text::config::rich().lines_from_read(html.as_bytes(), width).ok()?;
    let lines =
        lines.iter().map(|line| line.tagged_strings().map(|run| styled(&run.s, &run.tag)).join(""));
    let mut lines = lines.map(|line| format!("{indent}{line}").trim_end().to_owned());
    Some(lines.join("\n").trim_matches('\n').to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::html::dom::{named, parse};

    fn rendered(html: &str) -> Option<String> {
        article(&named(&parse(html), "body").next().unwrap())
    }

    #[track_caller]
    fn check(html: &str, expected: &str) {
        let text = rendered(html).unwrap();
        let marked = text.replace(&format!("{BOLD}"), "{").replace(&format!("{BOLD:#}"), "}");
        assert_eq!(marked, expected);
    }

    #[test]
    fn blocks_keep_their_spaces_and_prose_does_not() {
        check(
            "<p>a\n  <code>b</code></p><pre><code>  1  <em>2</em>\n\n3\n</code></pre><p>c</p>",
            "a `b`\n\n      1  {2}\n\n    3\n\nc",
        );
        let row = "#. ".repeat(99) + "#";
        check(&format!("<pre><code>{row}</code></pre>"), &format!("    {row}"));
    }

    #[test]
    fn lists_nest_and_hang() {
        let long = "word ".repeat(16);
        check(
            &format!("<ul><li>a<ul><li>b</li></ul></li><li>{long}</li></ul><p>end</p>"),
            &format!("* a\n  * b\n* {}\n  word\n\nend", long[..75].trim_end()),
        );
    }

    #[test]
    fn outlandish_markup_is_refused() {
        let huge = "<ol start=9223372036854775807><li>a<li>b";
        for html in [&"<em>".repeat(99), huge, "<table><tr><td colspan=99999999999>a"] {
            assert_eq!(rendered(html), None, "{html}");
        }
    }

    #[test]
    fn scripts_and_control_characters_are_dropped() {
        check("a\x1b[2J&#27;\u{9b}\u{202e}&#7;b<script>c</script>", "a[2Jb");
    }
}
