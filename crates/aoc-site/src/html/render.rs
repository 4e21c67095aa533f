//! An article as text: wrapped prose, indented blocks and lists, and bold for what is stressed.

use aoc_core::harness::terminal::console::{BOLD, paint};
use ego_tree::iter::Edge;
use itertools::Itertools;
use scraper::{ElementRef, Node};
use textwrap::{Options, WordSplitter};

use super::printable;

const WIDTH: usize = 80;

/// Walks the tree without recursion, so that no nesting can overflow the stack.
pub fn article(article: ElementRef<'_>) -> String {
    let mut writer = Writer::default();
    for edge in article.traverse() {
        let (Edge::Open(node) | Edge::Close(node)) = edge;
        let opens = matches!(edge, Edge::Open(_));
        match node.value() {
            Node::Text(text) if opens => writer.text(&printable(text)),
            Node::Element(element) => writer.tag(element.name(), opens),
            _ => {}
        }
    }
    writer.done.trim_end().to_owned()
}

/// The counts are of the elements of each kind that are open.
#[derive(Default)]
struct Writer {
    done: String,
    paragraph: String,
    bullet: bool,
    lists: usize,
    blocks: usize,
    stresses: usize,
    hidden: usize,
}

impl Writer {
    fn tag(&mut self, name: &str, opens: bool) {
        let count = |open: &mut usize| *open = if opens { *open + 1 } else { *open - 1 };
        match name {
            "script" | "style" => count(&mut self.hidden),
            "em" | "b" | "strong" => count(&mut self.stresses),
            "code" if self.blocks == 0 => self.paragraph.push('`'),
            "br" if opens && self.blocks > 0 => self.paragraph.push('\n'),
            "br" | "tr" => self.end_line(),
            "td" | "th" => self.paragraph.push(' '),
            "li" => {
                self.end_line();
                self.bullet = opens;
            }
            "ul" | "ol" => {
                self.end_paragraph();
                count(&mut self.lists);
                self.end_paragraph();
            }
            "pre" => {
                self.end_paragraph();
                count(&mut self.blocks);
            }
            "h2" => {
                self.end_paragraph();
                count(&mut self.stresses);
            }
            "p" | "div" | "article" | "blockquote" | "table" => self.end_paragraph(),
            _ => {}
        }
    }

    fn text(&mut self, text: &str) {
        if self.hidden > 0 {
            return;
        }
        // Word by word, so that no style spans the end of a line.
        for (is_space, run) in &text.chars().chunk_by(char::is_ascii_whitespace) {
            let run: String = run.collect();
            let plain = is_space || self.stresses == 0;
            self.paragraph += &if plain { run } else { paint(BOLD, run) };
        }
    }

    fn end_line(&mut self) {
        let text = std::mem::take(&mut self.paragraph);
        if text.trim().is_empty() {
            return;
        }
        let indent = "  ".repeat(self.lists.min(10));
        if self.blocks > 0 {
            self.done += &textwrap::indent(text.trim_end(), &format!("{indent}    "));
        } else {
            let bullet = if std::mem::take(&mut self.bullet) { "- " } else { "  " };
            let first = format!("{indent}{bullet}");
            let rest = format!("{indent}  ");
            let mut options =
                Options::new(WIDTH).break_words(false).word_splitter(WordSplitter::NoHyphenation);
            if self.lists > 0 {
                options = options.initial_indent(&first).subsequent_indent(&rest);
            }
            self.done += &textwrap::fill(&text.split_ascii_whitespace().join(" "), options);
        }
        self.done.push('\n');
    }

    fn end_paragraph(&mut self) {
        self.end_line();
        if self.lists == 0 && !self.done.is_empty() && !self.done.ends_with("\n\n") {
            self.done.push('\n');
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::html::Page;

    #[track_caller]
    fn check(html: &str, expected: &str) {
        let page = Page::parse(&format!("<article>{html}</article>")).unwrap();
        let text = &page.articles[0].text;
        let marked = text.replace(&format!("{BOLD}"), "{").replace(&format!("{BOLD:#}"), "}");
        assert_eq!(marked, expected);
    }

    #[test]
    fn blocks_keep_their_spaces_and_prose_does_not() {
        check(
            "<p>a\n  <code>b</code></p><pre><code>  1  <em>2</em>\n\n3\n</code></pre><p>c</p>",
            "a `b`\n\n      1  {2}\n\n    3\n\nc",
        );
    }

    #[test]
    fn lists_nest_and_hang() {
        let long = "word ".repeat(16);
        check(
            &format!("<ul><li>a<ul><li>b</li></ul></li><li>{long}</li></ul>end"),
            &format!("  - a\n    - b\n  - {}\n    word\n\nend", long[..75].trim_end()),
        );
    }

    #[test]
    fn scripts_and_control_characters_are_dropped() {
        check("a\x1b[2J&#27;\u{9b}\u{202e}&#7;b<script>c</script>", "a[2Jb");
    }
}
