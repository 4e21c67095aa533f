//! What a page offers to choose from: blocks that may be an example, and its possible answers.

use aoc_core::Part;
use itertools::Itertools;

use super::prose::{self, body, is_one_word, says, with_final_newline};
use super::wrapping::unwrapped;
use crate::html::{Article, Mention, Page, Shape, Style};

/// For each part. A longer list is slower to read than the puzzle.
const MAX_INLINE: usize = 6;
const MAX_ANSWERS: usize = 6;

/// The preformatted passages in the page's order, and then the likeliest code within sentences.
pub fn blocks(page: &Page) -> Vec<(Part, String)> {
    let articles = || page.articles.iter();
    let set_off = articles().flat_map(|article| {
        let texts = prose::blocks(&article.passages).map(|(_, block)| block.text.as_str());
        texts.unique().map(|text| (article.part, text))
    });
    let inline = articles().flat_map(|article| inline(article).map(|text| (article.part, text)));
    let whole = |text: &str| with_final_newline(unwrapped(page, text).as_deref().unwrap_or(text));
    set_off.chain(inline).map(|(part, text)| (part, whole(text))).unique().collect()
}

/// The likeliest first: what is stressed before what is not, and what is late before what is early.
pub fn answers(article: &Article) -> Vec<String> {
    fn rank(mention: &Mention) -> Option<(u8, &str)> {
        let text = mention.text.trim();
        let sum = text.rsplit_once('=').map(|(_, end)| end.trim()).filter(|end| is_number(end));
        match mention.style {
            Style::StressedCode => Some((0, sum.filter(|_| !is_one_word(mention)).unwrap_or(text))),
            Style::Stressed if is_number(text) => Some((0, text)),
            _ if text.contains(['+', '*']) && sum.is_some() => Some((1, sum?)),
            Style::Code if is_one_word(mention) => Some((1, text)),
            _ => None,
        }
    }
    let ranked = body(article).iter().flat_map(|passage| &passage.mentions).rev().filter_map(rank);
    let texts = ranked.sorted_by_key(|&(rank, _)| rank).map(|(_, text)| text.to_owned());
    product(article).into_iter().chain(texts).unique().take(MAX_ANSWERS).collect()
}

/// Some pages stress two figures, and leave it to the question to multiply them.
fn product(article: &Article) -> Option<String> {
    let (body, question) = article.passages.split_at(body(article).len());
    let stressed = body.last()?.mentions.iter().filter(|own| own.style == Style::StressedCode);
    let [a, b] = stressed.map(|own| own.text.parse::<i64>().ok()).collect_array()?;
    let is_asked = question.iter().any(|passage| says(&passage.text, &["multipl"]));
    Some(a?.checked_mul(b?)?.to_string()).filter(|_| is_asked)
}

/// An example within a sentence is the first code of a list's item, or the longest of a paragraph
/// that speaks of an example. Beside blocks, short code is only a name or a figure.
fn inline(article: &Article) -> impl Iterator<Item = &str> {
    let shortest = if prose::blocks(&article.passages).next().is_some() { 5 } else { 1 };
    let found = body(article).iter().filter_map(|passage| {
        let code = passage.mentions.iter().filter(|mention| mention.style == Style::Code);
        let mut code = code.map(|code| code.text.as_str()).filter(|text| text.len() >= shortest);
        match passage.shape {
            Shape::Item => code.next(),
            _ if says(&passage.text, &["example", "suppose "]) => {
                code.rev().max_by_key(|text| text.len())
            }
            _ => None,
        }
    });
    let found = found.unique().collect_vec();
    // The rules come first on a page, and the examples last.
    let surplus = found.len().saturating_sub(MAX_INLINE);
    found.into_iter().skip(surplus)
}

fn is_number(text: &str) -> bool {
    text.trim().parse::<i128>().is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(html: &str, texts: &[&str], candidates: &[&str]) {
        let page = Page::parse(&format!("<article>{html}</article>")).unwrap();
        assert_eq!(blocks(&page).into_iter().map(|(_, text)| text).collect_vec(), texts);
        assert_eq!(answers(&page.articles[0]), candidates);
    }

    #[test]
    fn the_likeliest_answer_comes_first_and_the_question_gives_none() {
        let html = "<pre>x</pre><p><em>5</em> <em>red</em> reels, <code>2 * 3 = <em>6</em></code> \
            in <code>9</code></p><p><em>What of <code>50</code>?</em></p>";
        check(html, &["x\n"], &["6", "5", "9"]);
    }

    #[test]
    fn the_end_of_a_sum_is_a_candidate_even_where_it_is_not_stressed() {
        let html = "<pre>x</pre><p><em><code>4</code></em> of <code>5</code>, so <code>4 * 5 = 20</code> \
            or <code>n</code>, and <code><em>1 + 2 = 3</em></code></p>";
        check(html, &["x\n"], &["3", "4", "n", "20", "5"]);
    }

    #[test]
    fn two_figures_that_the_question_multiplies_offer_their_product() {
        let html = "<pre>x</pre><p><em><code>4</code></em> red, <em><code>5</code></em> blue.</p>";
        check(
            &format!("{html}<p>What is red multiplied by blue?</p>"),
            &["x\n"],
            &["20", "5", "4"],
        );
        check(&format!("{html}<p>How many are red?</p>"), &["x\n"], &["5", "4"]);
    }

    #[test]
    fn examples_within_sentences_follow_the_blocks() {
        let html = "<p>For example, <code>n</code> is <code>1, 2, 3</code>.</p><pre>x<br>y</pre>\
            <ul><li><code>a &lt; b<br>c</code> gives <code>4</code></li></ul>";
        check(html, &["xy\n", "1, 2, 3\n", "a < b\nc\n"], &["4", "n"]);
    }

    #[test]
    fn a_long_list_is_cut_to_its_end() {
        let items = (1..=40).map(|n| format!("<li><code>{n}</code></li>")).join("");
        let texts = ["35\n", "36\n", "37\n", "38\n", "39\n", "40\n"];
        check(&format!("<ul>{items}</ul>"), &texts, &["40", "39", "38", "37", "36", "35"]);
    }
}
