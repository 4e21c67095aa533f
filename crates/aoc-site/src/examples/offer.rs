//! What a page offers to choose from: blocks that may be an example, and its possible answers.

use aoc_core::Part;
use itertools::Itertools;

use super::likely;
use super::prose::{body, is_block, is_number, is_one_word, says, with_final_newline};
use super::wrapping::Wrapping;
use crate::html::{Article, Mention, Page, Shape, Style};

/// For each part. A longer list is slower to read than the puzzle.
const MAX_INLINE: usize = 6;
const MAX_ANSWERS: usize = 6;

/// A text that may be an example.
pub struct Block {
    pub part: Part,
    pub text: String,
    /// The answer that the page seems to give for it.
    pub likely: Option<String>,
    /// The page wraps its lines, and they could not be joined.
    pub is_wrapped: bool,
}

/// The preformatted passages in the page's order, and then the likeliest code within sentences.
pub fn blocks(page: &Page) -> Vec<Block> {
    let wrapping = Wrapping::of(page);
    let block = |article: &Article, (at, text): (usize, &str)| {
        let whole = wrapping.undo(text);
        let likely = likely::answer(body(article), at).filter(|&answer| answer != text.trim());
        Block {
            part: article.part,
            text: with_final_newline(whole.as_deref().unwrap_or(text)),
            likely: likely.map(str::to_owned),
            is_wrapped: whole.is_none(),
        }
    };
    let articles = || page.articles.iter();
    let set_off = articles().flat_map(|own| set_off(own).map(|found| block(own, found)));
    let inline = articles().flat_map(|own| inline(own).map(|found| block(own, found)));
    set_off.chain(inline).unique_by(|block| (block.part, block.text.clone())).collect()
}

/// The likeliest first: what is stressed before what is not, and what is late before what is early.
pub fn answers(page: &Page, part: Part) -> Vec<String> {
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
    let Some(article) = page.article(part) else { return Vec::new() };
    let ranked = body(article).iter().flat_map(|passage| &passage.mentions).rev().filter_map(rank);
    let texts = ranked.sorted_by_key(|&(rank, _)| rank).map(|(_, text)| text.to_owned());
    let asked_for = picture(page, article).or_else(|| product(article));
    asked_for.into_iter().chain(texts).unique().take(MAX_ANSWERS).collect()
}

/// Where the question asks to read a drawing, the example's answer is the last one before it. That
/// may stand in part 1.
fn picture(page: &Page, article: &Article) -> Option<String> {
    let asks_to_read = ["capital letters", "what message", "what code"];
    if !article.passages.iter().rev().take(2).any(|passage| says(&passage.text, &asks_to_read)) {
        return None;
    }
    let is_picture = |text: &&str| {
        let kinds: String = text.chars().unique().sorted().collect();
        kinds == "\n#." || kinds == "\n01"
    };
    let so_far = page.articles.iter().filter(|own| own.part <= article.part);
    let texts = so_far.flat_map(set_off).map(|(_, text)| text.trim_end());
    texts.filter(is_picture).last().map(str::to_owned)
}

/// Some pages stress two figures, and leave it to the question to multiply them.
fn product(article: &Article) -> Option<String> {
    let (body, question) = article.passages.split_at(body(article).len());
    let stressed = body.last()?.mentions.iter().filter(|own| own.style == Style::StressedCode);
    let [a, b] = stressed.map(|own| own.text.parse::<i64>().ok()).collect_array()?;
    let is_asked = question.iter().any(|passage| says(&passage.text, &["multipl"]));
    Some(a?.checked_mul(b?)?.to_string()).filter(|_| is_asked)
}

/// The texts of the blocks, each with the index of its passage.
fn set_off(article: &Article) -> impl Iterator<Item = (usize, &str)> {
    let blocks = article.passages.iter().enumerate().filter(|(_, passage)| is_block(passage));
    blocks.map(|(at, block)| (at, block.text.as_str()))
}

/// An example within a sentence is the first code of a list's item, or the longest of a paragraph
/// that speaks of an example. Beside blocks, short code is only a name or a figure, and so is any
/// code in an item that holds a block.
fn inline(article: &Article) -> impl Iterator<Item = (usize, &str)> {
    let shortest = if set_off(article).next().is_some() { 5 } else { 1 };
    let found = body(article).iter().enumerate().filter_map(|(at, passage)| {
        let code = passage.mentions.iter().filter(|mention| mention.style == Style::Code);
        let mut code = code.map(|code| code.text.as_str()).filter(|text| text.len() >= shortest);
        let text = match passage.shape {
            _ if passage.holds_block => None,
            Shape::Item => code.next(),
            _ if says(&passage.text, &["example", "suppose "]) => {
                code.rev().max_by_key(|text| text.len())
            }
            _ => None,
        };
        Some((at, text?))
    });
    let found = found.unique_by(|&(_, text)| text).collect_vec();
    // The rules come first on a page, and the examples last.
    let surplus = found.len().saturating_sub(MAX_INLINE);
    found.into_iter().skip(surplus)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(html: &str, texts: &[&str], candidates: &[&str]) {
        let page = Page::parse(&format!("<article>{html}</article>")).unwrap();
        assert_eq!(blocks(&page).into_iter().map(|block| block.text).collect_vec(), texts);
        assert_eq!(answers(&page, Part::One), candidates);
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
    fn a_picture_is_a_candidate_where_the_question_asks_to_read_one() {
        let html = "<pre>.#\n..</pre><pre>#.\n.#\n</pre><pre>#.\n^.</pre><p><code>X</code></p>";
        let texts = [".#\n..\n", "#.\n.#\n", "#.\n^.\n"];
        check(&format!("{html}<p>Which capital letters show?</p>"), &texts, &["#.\n.#", "X"]);
        check(&format!("{html}<p>How many are lit?</p>"), &texts, &["X"]);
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
