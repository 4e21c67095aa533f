//! Picks an example and its answer, where the page leaves no real doubt.
//!
//! A wrong guess makes a right solver look wrong, and a missing one costs one command. So every
//! rule here is a reason to stay silent.

use std::collections::BTreeSet;

use aoc_core::Part;
use itertools::Itertools;

use super::prose::{blocks, body, brings_example, is_one_word, says, with_final_newline};
use super::wrapping::Wrapping;
use crate::html::{Page, Passage, Shape, Style};

#[derive(Debug, PartialEq, Eq)]
pub struct Guess {
    pub text: String,
    pub answer: String,
}

/// Before this year, a block that is brought in as an example is often a drawing about one.
const REGULAR_SINCE: u16 = 2020;

/// The user's own `input`, where it is there, shows what an example must look like.
pub fn guess(page: &Page, year: u16, part: Part, input: Option<&str>) -> Option<Guess> {
    let is_input = |text: &str| match input {
        _ if is_trace(text) => false,
        Some(input) => resembles(text, input),
        None => year >= REGULAR_SINCE || !is_mostly_symbols(text),
    };
    let as_input = |block: &str| Wrapping::of(page).undo(block).filter(|text| is_input(text));
    let passages = body(page.article(part)?);
    let first = example(body(page.article(Part::One)?))?;
    let mut text = as_input(first)?;
    if part == Part::Two {
        text = as_input(second_example(passages, first)?)?;
    }
    Some(Guess { text: with_final_newline(&text), answer: answer(passages)?.trim().to_owned() })
}

/// The result that the last paragraph stresses, or the one before a closing remark.
fn answer(passages: &[Passage]) -> Option<&str> {
    let passages = match passages {
        [before @ .., last] if is_remark(last) => before,
        all => all,
    };
    let last = passages.iter().rfind(|passage| passage.shape != Shape::Block)?;
    let stressed = last.mentions.iter().filter(|mention| mention.style == Style::StressedCode);
    let stressed = stressed.collect_vec();
    let result = stressed.last().filter(|&&result| is_one_word(result))?;
    // Of several figures, the last is the answer only if the others are combined into it.
    let is_alone = stressed.iter().all(|other| other.text == result.text);
    let compares = says(&last.text, &["smaller example", "first example", "second example"]);
    let is_result = (is_alone || combines(last)) && !compares;
    (last.shape == Shape::Paragraph && is_result).then_some(&result.text)
}

/// A paragraph that turns from the example to the reader's own input. One with a figure or a
/// calculation may be a further rule, and then the result before it is not the answer.
fn is_remark(passage: &Passage) -> bool {
    let has_code = passage.mentions.iter().any(|mention| mention.style != Style::Stressed);
    let has_figure = has_code || passage.text.contains(|c: char| c.is_ascii_digit());
    let is_about_the_input = says(&passage.text, &["you ", "your", "actual ", "real "]);
    passage.shape == Shape::Paragraph && is_about_the_input && !has_figure && !combines(passage)
}

fn combines(passage: &Passage) -> bool {
    says(&passage.text, &["add", "sum ", "total", "multipl", "produc"])
}

/// Of the blocks that are brought in as examples: the only one, or the last if it is the larger, or
/// the only one that is offered as an input.
fn example(passages: &[Passage]) -> Option<&str> {
    let brought = blocks(passages).filter(|(lead, _)| brings_example(lead)).collect_vec();
    let &(lead, last) = brought.last()?;
    if brought.len() == 1 || is_larger(lead) {
        return Some(&last.text);
    }
    let (_, block) =
        brought.into_iter().filter(|(lead, _)| offers_input(lead)).exactly_one().ok()?;
    Some(&block.text)
}

/// Part 2 goes on with the example of part 1, unless it brings one of its own.
fn second_example<'a>(passages: &'a [Passage], first: &'a str) -> Option<&'a str> {
    let is_new = |block: &Passage| block.text.trim_end() != first.trim_end();
    let own = blocks(passages).filter(|(lead, block)| brings_example(lead) && is_new(block));
    match own.collect_vec()[..] {
        [] => Some(first),
        [(lead, block)] if offers_input(lead) => Some(&block.text),
        _ => None,
    }
}

fn is_larger(lead: &str) -> bool {
    says(lead, &["larger", "longer", "bigger", "more complex"])
}

/// Any other lead may be to a drawing that only explains a rule.
fn offers_input(lead: &str) -> bool {
    let offers = lead.starts_with("Here") && says(lead, &["example "]);
    let supposes =
        says(lead, &["consider ", "suppose ", "given "]) && says(lead, &["the following"]);
    lead == "For example:" || offers || supposes || is_larger(lead)
}

/// A block that shows an example step by step.
fn is_trace(text: &str) -> bool {
    text.lines().any(|line| line.starts_with("After "))
}

fn is_mostly_symbols(text: &str) -> bool {
    let count = |is: fn(&char) -> bool| text.chars().filter(is).count();
    count(char::is_ascii_punctuation) > count(char::is_ascii_alphanumeric)
}

/// An example with kinds of character that the input lacks is a drawing, or has notes in it. One
/// with blank lines that the input lacks is a series of drawings. Where the input is one line, an
/// example of several is wrapped, or is several examples.
fn resembles(text: &str, input: &str) -> bool {
    let kind = |c: char| match c {
        _ if c.is_alphabetic() => 'a',
        _ if c.is_numeric() => '0',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    let known: BTreeSet<char> = input.chars().map(kind).chain([' ']).collect();
    let has_gap = |text: &str| text.trim().lines().any(|line| line.trim().is_empty());
    let is_one_line = |text: &str| !text.trim().contains('\n');
    text.chars().all(|c| known.contains(&kind(c)))
        && (has_gap(input) || !has_gap(text))
        && (is_one_line(text) || !is_one_line(input))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: &str =
        "<p>Reels are listed. For example:</p><pre><code>3\n<em>4</em>\n</code></pre>";
    const RESULT: &str = "<p>That makes <code>3 + 4 = <em>7</em></code>.</p>";

    /// Guesses for the last of the articles, each of which is given its question.
    #[track_caller]
    fn check(articles: &[&[&str]], expected: Option<(&str, &str)>) {
        let question = "<p><em>How long are all <code>50</code> reels?</em></p>";
        let html =
            articles.iter().map(|body| format!("<article>{}{question}</article>", body.concat()));
        let page = Page::parse(&html.collect::<String>()).unwrap();
        let found = guess(&page, 2020, Part::BOTH[articles.len() - 1], Some("10\n20\n"));
        assert_eq!(found.as_ref().map(|found| (&*found.text, &*found.answer)), expected);
    }

    fn block(lead: &str, text: &str) -> String {
        format!("<p>{lead}</p><pre><code>{text}</code></pre>")
    }

    #[test]
    fn the_example_is_the_block_that_is_brought_in_as_one() {
        for other in ["The sign says:", "The example above is drawn so:", "For example, a knot is:"]
        {
            check(
                &[&[&block(other, "0"), FIRST, &block(other, "1"), RESULT]],
                Some(("3\n4\n", "7")),
            );
        }
        check(&[&[FIRST, &block("Here is a larger example:", "5"), RESULT]], Some(("5\n", "7")));
        check(&[&[FIRST, &block("Here is one more example:", "5"), RESULT]], None);
        check(&[&[&block("The sign says:", "5"), RESULT]], None);
    }

    #[test]
    fn a_trace_or_a_drawing_is_no_example() {
        check(&[&[&block("For example:", "3\n^\n"), RESULT]], None);
        check(&[&[&block("For example:", "3\n\n4\n"), RESULT]], None);
        assert!(is_trace("3\n\nAfter a turn:\n4\n") && !is_trace("After: [3]\n"));
    }

    #[test]
    fn a_wrapped_example_is_joined_or_not_guessed() {
        let text = |example: &str, remark: &str, input: Option<&str>| {
            let example = block("For example:", example);
            let html = format!("<article>{example}<p>{remark}</p>{RESULT}</article>");
            guess(&Page::parse(&html).unwrap(), 2025, Part::One, input).map(|found| found.text)
        };
        let (ranges, wrapped) = ("1-2,3-4,\n5-6,7-8", "It is wrapped here, but yours is one line.");
        for input in [Some("10-20,30-40\n"), None] {
            assert_eq!(text(ranges, wrapped, input).unwrap(), "1-2,3-4,5-6,7-8\n");
        }
        assert_eq!(text(ranges, "", Some("10-20,30-40\r\n\r\n")), None);
        assert_eq!(text("#.\n.#\n\n##", wrapped, Some("#..##.\n\n#.\n.#\n")), None);
    }

    #[test]
    fn an_early_years_grid_needs_an_input_to_compare_with() {
        let html = format!("<article>{}{RESULT}</article>", block("For example:", "#.\n.#"));
        let page = Page::parse(&html).unwrap();
        let found = [(2019, None), (2019, Some(".#\n##")), (2020, None)]
            .map(|(year, input)| guess(&page, year, Part::One, input).is_some());
        assert_eq!(found, [false, true, true]);
    }

    #[test]
    fn the_answer_is_one_stressed_word_that_stands_alone_or_sums_up() {
        let summed = "<p><code><em>3</em></code> and 4 add up to <em><code>7</code></em>.</p>";
        check(&[&[FIRST, summed]], Some(("3\n4\n", "7")));
        for ending in [
            "<p>It is <code>7</code>.</p>",
            "<p>It is <code><em>7 m</em></code>.</p>",
            "<p><code><em>3</em></code> are red and <code><em>4</em></code> are blue.</p>",
            "<p>A smaller example gives <code><em>2</em></code>.</p>",
            "<ul><li><code>1</code> gives <code><em>2</em></code>.</li></ul>",
            "<p>It is <code><em>7</em></code> at first.</p><p>Then it grows.</p>",
        ] {
            check(&[&[FIRST, ending]], None);
        }
    }

    #[test]
    fn one_remark_about_the_real_input_may_follow_the_result() {
        let remark = "<p>Your own list is <em>far</em> longer.</p>";
        check(&[&[FIRST, RESULT, remark]], Some(("3\n4\n", "7")));
        check(&[&[FIRST, RESULT, remark, remark]], None);
        for rule in [
            "<p>You must then multiply the best three.</p>",
            "<p>Your reels turn 50 times.</p>",
            "<p>Your reels start at <code>x</code>.</p>",
            "<p>Your next list gives this:</p><pre><code>8</code></pre>",
        ] {
            check(&[&[FIRST, RESULT, rule]], None);
        }
    }

    #[test]
    fn part_2_keeps_the_example_unless_it_brings_its_own() {
        let (first, result): (&[&str], _) =
            (&[FIRST, RESULT], "<p>Now <code><em>12</em></code>.</p>");
        check(&[first, &[result]], Some(("3\n4\n", "12")));
        check(&[&[RESULT], &[FIRST, result]], None);
        check(&[first, &[FIRST, result]], Some(("3\n4\n", "12")));
        check(&[first, &[&block("For example:", "2\n6\n"), result]], Some(("2\n6\n", "12")));
        check(&[first, &[&block("For example, a knot is:", "2"), result]], None);
    }
}
