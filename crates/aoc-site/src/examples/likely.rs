//! Pairs an example with the result that the page gives for it. That is only a hint for the user.

use itertools::Itertools;

use super::prose::{brings_example, is_block, is_number, is_one_word, last_sentence};
use crate::html::{Mention, Passage, Shape, Style};

/// For the example that the passage at this index is, or holds as code.
///
/// Drawings often stand between an example and its result. So a block gets the last result before
/// the next example, and a block that is not brought in as an example gets none.
pub fn answer(passages: &[Passage], at: usize) -> Option<&str> {
    let passage = passages.get(at)?;
    match (passage.shape, passages[..at].last()) {
        (Shape::Paragraph, _) => None,
        (Shape::Item, _) => result(passage).or_else(|| closing_figure(passage)),
        (Shape::Block, Some(item)) if item.holds_block => result(item),
        (Shape::Block, Some(lead)) if is_example(lead, passage) => last_result(&passages[at..]),
        (Shape::Block, _) => None,
    }
}

fn is_example(lead: &Passage, passage: &Passage) -> bool {
    is_block(passage) && brings_example(last_sentence(&lead.text))
}

/// The last result between the first of these passages and the next example.
fn last_result(passages: &[Passage]) -> Option<&str> {
    let pairs = passages.iter().tuple_windows();
    let own = pairs.take_while(|(lead, next)| !next.holds_block && !is_example(lead, next));
    own.filter_map(|(_, next)| result(next)).last()
}

/// The last code or number that is stressed.
fn result(passage: &Passage) -> Option<&str> {
    let is_result = |mention: &&Mention| match mention.style {
        Style::StressedCode => is_one_word(mention),
        Style::Stressed => is_number(&mention.text),
        Style::Code => false,
    };
    Some(passage.mentions.iter().rfind(is_result)?.text.trim())
}

/// The early years stress nothing in an item such as "`ab` gives `3`".
fn closing_figure(item: &Passage) -> Option<&str> {
    let [_example, figure] = &item.mentions[..] else { return None };
    is_number(&figure.text).then(|| figure.text.trim())
}

#[cfg(test)]
mod tests {
    use crate::examples::offer;
    use crate::html::Page;

    /// Each offered text, with its likely answer after `=`.
    #[track_caller]
    fn check(html: &str, expected: &[&str]) {
        let question = "<p>What of <code><em>50</em></code>?</p>";
        let page = Page::parse(&format!("<article>{html}{question}</article>")).unwrap();
        let pair = |block: offer::Block| {
            format!("{}={}", block.text.trim(), block.likely.unwrap_or_default())
        };
        assert_eq!(offer::blocks(&page).into_iter().map(pair).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn an_example_gets_the_last_result_before_the_next_one() {
        let html = "<p>For example:</p><pre>a</pre>\
            <p>It starts at <code><em>1</em></code>, and is drawn so:</p><pre>#</pre>\
            <p>It ends at <em>2</em>. Here is a larger example:</p><pre>b</pre>\
            <p>That makes <code><em>3</em></code>.</p>";
        check(html, &["a=2", "#=", "b=3"]);
    }

    #[test]
    fn a_block_in_a_list_gets_the_result_of_its_own_item() {
        let html = "<p>For example:</p><pre>a</pre><ul>\
            <li><p>Tone <em><code>7</code></em> at <code>1,2,3</code>:</p><pre>b<br>c</pre></li>\
            <li><p>Tone <em><code>8</code></em> at <code>3,2,1</code>:</p><pre>d</pre></li></ul>";
        check(html, &["a=", "bc=7", "d=8"]);
    }

    #[test]
    fn code_in_a_list_gets_the_figure_of_its_own_item() {
        let html = "<ul><li><code>ab</code> gives <code>3</code></li>\
            <li><code>cd</code> gives <code>4</code> or <code>5</code></li>\
            <li><code>ef</code> turns <code>2</code> times to <code><em>x</em></code></li></ul>";
        check(html, &["ab=3", "cd=", "ef=x"]);
    }
}
