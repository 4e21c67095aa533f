//! The rules of the reading, each on a small page.

use aoc_core::Part;
use aoc_core::harness::cases::PuzzleId;
use itertools::Itertools;

use super::reading::{Block, Reading};
use crate::html::Page;

const FIRST: &str = "<p>Reels are listed. For example:</p><pre><code>3\n<em>4</em>\n</code></pre>";
const RESULT: &str = "<p>That makes <code>3 + 4 = <em>7</em></code>.</p>";
const QUESTION: &str = "<p><em>How long are all <code>50</code> reels?</em></p>";
const INPUT: Option<&str> = Some("10\n20\n");

fn read(articles: &[String], year: u16, input: Option<&str>) -> Reading {
    let html = articles.iter().map(|body| format!("<article>{body}</article>")).join("");
    Reading::new(&Page::parse(&html).unwrap(), PuzzleId { year, day: 1 }, input)
}

fn with_questions(articles: &[&[&str]]) -> Vec<String> {
    articles.iter().map(|passages| passages.concat() + QUESTION).collect()
}

fn block(lead: &str, text: &str) -> String {
    format!("<p>{lead}</p><pre><code>{text}</code></pre>")
}

fn stressed(text: &str) -> String {
    format!("<code><em>{text}</em></code>")
}

/// Each listed text, with `=` and its likely answer for each of the articles.
#[track_caller]
fn check_pairs(articles: &[&[&str]], input: Option<&str>, expected: &[&str]) {
    let reading = read(&with_questions(articles), 2020, input);
    let pair = |block: &Block| {
        let parts = Part::BOTH.into_iter().take(articles.len());
        let mut answers = parts.map(|part| block.likely_answer(part).unwrap_or_default());
        format!("{}={}", block.text.trim(), answers.join("="))
    };
    assert_eq!(reading.blocks.iter().map(pair).collect_vec(), expected);
}

/// The guess for the last of the articles.
#[track_caller]
fn check_guess(articles: &[&[&str]], expected: Option<(&str, &str)>) {
    let reading = read(&with_questions(articles), 2020, INPUT);
    assert_eq!(reading.guess(Part::BOTH[articles.len() - 1]), expected, "{articles:?}");
}

#[track_caller]
fn check_list(html: &str, texts: &[&str], candidates: &[&str]) {
    let reading = read(&[html.to_owned()], 2020, None);
    assert_eq!(reading.blocks.iter().map(|block| &block.text).collect_vec(), texts);
    assert_eq!(reading.candidates[&Part::One], candidates);
}

mod pairs {
    use super::*;

    #[test]
    fn an_example_gets_the_last_result_before_the_next_one() {
        let html = "<p>For example:</p><pre>a</pre>\
            <p>It starts at <code><em>1</em></code>, and is drawn so:</p><pre>#</pre>\
            <p>It ends at <em>2</em>. Here is a larger example:</p><pre>b</pre>\
            <p>That makes <code><em>3</em></code>.</p>";
        for input in [None, Some("xy\nz\n")] {
            check_pairs(&[&[html]], input, &["a=2", "#=", "b=3"]);
        }
    }

    #[test]
    fn a_block_in_a_list_gets_the_result_of_its_own_item() {
        let html = "<p>For example:</p><pre>a</pre><ul>\
            <li><p>Tone <em><code>7</code></em> at <code>1,2,3</code>:</p><pre>b<br>c</pre></li>\
            <li><p>Tone <em><code>8</code></em> at <code>3,2,1</code>:</p><pre>d</pre></li></ul>";
        check_pairs(&[&[html]], None, &["a=", "bc=7", "d=8"]);
    }

    #[test]
    fn code_in_a_list_gets_the_result_or_last_figure_of_its_own_item() {
        let html = "<ul><li><code>ab</code> gives <code>3</code></li>\
            <li><code>cd</code> gives <code>4</code> and <code>1</code>, so <code>5</code></li>\
            <li><code>ef</code> turns to <code><em>x</em></code> in <code>2</code> steps</li></ul>";
        check_pairs(&[&[html]], None, &["ab=3", "cd=5", "ef=x"]);
    }

    #[test]
    fn short_examples_are_listed_beside_a_block() {
        let drawing = block("The shelves are numbered so:", "4 3\n1 2");
        let list = "<p>For example:</p><ul><li>Shelf <code>1</code> is <code>0</code> away.</li>\
            <li>Shelf <code>12</code> is <code>3</code> away.</li></ul>";
        for input in [None, Some("4711\n")] {
            check_pairs(&[&[&drawing, list]], input, &["4 3\n1 2=", "1=0", "12=3"]);
        }
    }

    #[test]
    fn a_list_after_an_example_shows_its_steps_unless_more_examples_are_announced() {
        let list = "<ul><li><code>3</code> makes <code>9</code></li></ul>";
        check_pairs(&[&[FIRST, "<p>Go by turns:</p>", list, RESULT]], INPUT, &["3\n4=7"]);
        let more = "<p>Here are some more:</p>";
        check_pairs(&[&[FIRST, RESULT, more, list]], INPUT, &["3\n4=7", "3=9"]);
    }

    #[test]
    fn code_that_is_unlike_the_input_gets_no_answer() {
        for (input, code, pair) in [
            ("1x2\n3x4\n", "5x6", "5x6=9"),
            ("1x2\n3x4\n", "56", "56="),
            ("1x2\n3x4\n", "5*6", "5*6="),
            ("(()<>)\n", "((", "((=9"),
            ("1,2,3\n", "4,-5", "4,-5=9"),
            ("1,2,3\n", "4-5", "4-5="),
            ("1,2,3\n", "45", "45="),
        ] {
            let item = format!("<li><code>{code}</code> gives <code>9</code></li>");
            check_pairs(&[&["<p>For example:</p><ul>", &item, "</ul>"]], Some(input), &[pair]);
        }
    }

    #[test]
    fn a_sentence_holds_an_example_where_the_input_is_one_line() {
        let html = "<p>For example, in <code>5</code> turns <code>1,2,3</code> grows.</p>\
            <p>Consider <code>2,3</code> first. It ends at <code>8</code>.</p>";
        check_pairs(&[&[html]], Some("4,5,6,7\n"), &["1,2,3=8"]);
        check_pairs(&[&[html]], Some("4,5\n6,7\n"), &[]);
    }

    #[test]
    fn without_a_result_the_closing_value_or_else_the_last_figure_is_likely() {
        for (ending, pair) in [
            ("It takes <code>2</code> turns to reach <code>9</code>, or <code>x</code>.", "3\n4=9"),
            ("It takes <code>2</code> turns. In this example, it is <code>ab</code>.", "3\n4=ab"),
            ("It is <em>6</em>. In this example, that takes <code>2</code> turns.", "3\n4=6"),
            ("It is <code>9</code> after <code>50</code> turns.", "3\n4=9"),
            ("It is <code>9</code>. <em>Take <code>8</code> turns</em>.", "3\n4=9"),
        ] {
            check_pairs(&[&[FIRST, "<p>", ending, "</p>"]], INPUT, &[pair]);
        }
    }

    #[test]
    fn the_paragraph_of_the_question_may_recall_the_example() {
        let question = "<p>What of <code>8</code>? (In the example, it is <code>9</code>.)</p>";
        let reading = read(&[format!("{FIRST}{question}")], 2020, INPUT);
        assert_eq!(reading.blocks[0].likely_answer(Part::One), Some("9"));
    }

    #[test]
    fn part_2_goes_on_with_the_last_example_and_takes_no_mere_figure_for_it() {
        let larger = block("Here is a larger example:", "5");
        let first: &[&str] = &[FIRST, RESULT, &larger, "<p>It makes <em>5000</em>.</p>"];
        check_pairs(&[first, &["<p>Now <em>12</em>.</p>"]], INPUT, &["3\n4=7=", "5=5000=12"]);
        check_pairs(&[first, &["<p>Add <code>2</code>.</p>"]], INPUT, &["3\n4=7=", "5=5000="]);
    }

    #[test]
    fn a_text_that_both_parts_show_is_one_block() {
        let list = |answer| format!("<p>For example:</p><ul><li><code>ab</code>: {answer}</ul>");
        let (first, second) = (list("<code>1</code>"), list("<code>2</code>"));
        check_pairs(&[&[&first], &[&second]], Some("abc\n"), &["ab=1=2"]);
    }
}

mod guesses {
    use super::*;

    #[test]
    fn the_example_is_the_block_that_is_brought_in_as_one() {
        for other in ["The sign says:", "The example above is drawn so:", "For example, a knot is:"]
        {
            let passages: [&str; 4] = [&block(other, "0"), FIRST, &block(other, "1"), RESULT];
            check_guess(&[&passages], Some(("3\n4\n", "7")));
        }
        let larger = block("Here is a larger example:", "5");
        check_guess(&[&[FIRST, &larger, RESULT]], Some(("5\n", "7")));
        check_guess(&[&[FIRST, &block("Here is one more example:", "5"), RESULT]], None);
        check_guess(&[&[&block("The sign says:", "5"), RESULT]], None);
    }

    #[test]
    fn a_trace_or_a_drawing_is_no_example() {
        check_guess(&[&[&block("For example:", "3\n^\n"), RESULT]], None);
        check_guess(&[&[&block("For example:", "3\n\n4\n"), RESULT]], None);
        for (text, is_guessed) in [("3\n\nAfter a turn:\n4\n", false), ("After: [3]\n", true)] {
            let reading = read(&[block("For example:", text) + RESULT], 2020, None);
            assert_eq!(reading.guess(Part::One).is_some(), is_guessed, "{text}");
        }
    }

    #[test]
    fn a_second_blocks_result_is_not_given_to_the_first() {
        let first = block("For example:", "1 2\n3 4\n");
        let (ten, more) = (stressed("10"), stressed("26"));
        for (lead, after) in [
            (format!("These add up to {ten}. A second list adds up to {more}:"), String::new()),
            (format!("These add up to {ten}. The same rule gives {more} here:"), String::new()),
            (format!("These add up to {ten}. Take this list:"), format!("<p>It is {more}.</p>")),
        ] {
            let passages: [&str; 3] = [&first, &block(&lead, "5 6\n7 8\n"), &after];
            for input in [None, INPUT] {
                check_pairs(&[&passages], input, &["1 2\n3 4=10", "5 6\n7 8=26"]);
            }
            check_guess(&[&passages], None);
        }
    }

    #[test]
    fn a_result_may_lead_into_a_drawing_of_the_example() {
        let seven = stressed("7");
        for (lead, drawing) in [("It ends at", "<==>"), ("The example above ends at", "0\n7")] {
            let drawing = block(&format!("{lead} {seven}:"), drawing);
            check_guess(&[&[FIRST, &drawing]], Some(("3\n4\n", "7")));
        }
    }

    #[test]
    fn a_figure_in_a_stressed_phrase_or_in_the_question_is_no_result() {
        let total = format!("<p>After <code>2</code> rounds the total is {}.", stressed("20"));
        for rule in [
            "The crane <em>really runs <code>50</code> rounds</em>.",
            "The crane <em>really runs <code>60</code> rounds</em>.",
            "The crane really runs <em><code>50</code></em> rounds.",
            "The crane really runs <em>50</em> rounds.",
        ] {
            check_guess(&[&[FIRST, &total, " ", rule, "</p>"]], Some(("3\n4\n", "20")));
        }
    }

    #[test]
    fn letters_that_a_picture_spells_are_neither_guessed_nor_likely() {
        let body = format!("{FIRST}<p>After <code>2</code> turns it reads {}.</p>", stressed("OK"));
        for (question, expected) in [
            ("What message will the lamps show?", None),
            ("Which letters appear?", None),
            ("Which crates end on top?", Some("OK")),
        ] {
            let reading = read(&[format!("{body}<p>{question}</p>")], 2020, INPUT);
            assert_eq!(reading.guess(Part::One).map(|(_, answer)| answer), expected);
            assert_eq!(reading.blocks[0].likely_answer(Part::One), expected);
        }
    }

    #[test]
    fn a_wrapped_example_is_joined_or_not_guessed() {
        let text = |example: &str, remark: &str, input: Option<&str>| {
            let html = format!("{}<p>{remark}</p>{RESULT}", block("For example:", example));
            read(&[html], 2025, input).guess(Part::One).map(|(text, _)| text.to_owned())
        };
        let (ranges, wrapped) = ("1-2,3-4,\n5-6,7-8", "It is wrapped here, but yours is one line.");
        for input in [Some("10-20,30-40\n"), None] {
            assert_eq!(text(ranges, wrapped, input).unwrap(), "1-2,3-4,5-6,7-8\n");
        }
        assert_eq!(text(ranges, "", Some("10-20,30-40\r\n\r\n")), None);
        assert_eq!(text("#.\n.#\n\n##", wrapped, Some("#..##.\n\n#.\n.#\n")), None);
    }

    #[test]
    fn an_early_years_grid_or_annotated_text_needs_an_input_to_compare_with() {
        for text in ["#.\n.#", "abba  The pair goes.\naa    So does this."] {
            let html = [block("For example:", text) + RESULT];
            let found = [(2019, None), (2019, Some(text)), (2020, None)]
                .map(|(year, input)| read(&html, year, input).guess(Part::One).is_some());
            assert_eq!(found, [false, true, true]);
        }
    }

    #[test]
    fn the_answer_is_one_stressed_word_that_stands_alone_or_sums_up() {
        let summed = "<p><code><em>3</em></code> and 4 add up to <em><code>7</code></em>.</p>";
        check_guess(&[&[FIRST, summed]], Some(("3\n4\n", "7")));
        for ending in [
            "<p>It is <code>7</code>.</p>",
            "<p>It is <code><em>7 m</em></code>.</p>",
            "<p><code><em>3</em></code> are red and <code><em>4</em></code> are blue.</p>",
            "<p>A smaller example gives <code><em>2</em></code>.</p>",
            "<ul><li><code>1</code> gives <code><em>2</em></code>.</li></ul>",
            "<p>It is <code><em>7</em></code> at first.</p><p>Then it grows.</p>",
        ] {
            check_guess(&[&[FIRST, ending]], None);
        }
    }

    #[test]
    fn one_remark_about_the_real_input_may_follow_the_result() {
        let remark = "<p>Your own list is <em>far</em> longer.</p>";
        check_guess(&[&[FIRST, RESULT, remark]], Some(("3\n4\n", "7")));
        check_guess(&[&[FIRST, RESULT, remark, remark]], None);
        for rule in [
            "<p>You must then multiply the best three.</p>",
            "<p>Your reels turn 50 times.</p>",
            "<p>Your reels start at <code>x</code>.</p>",
            "<p>Your next list gives this:</p><pre><code>8</code></pre>",
        ] {
            check_guess(&[&[FIRST, RESULT, rule]], None);
        }
    }

    #[test]
    fn part_2_keeps_the_example_unless_it_brings_its_own() {
        let (first, result): (&[&str], _) =
            (&[FIRST, RESULT], "<p>Now <code><em>12</em></code>.</p>");
        check_guess(&[first, &[result]], Some(("3\n4\n", "12")));
        check_guess(&[&[RESULT], &[FIRST, result]], None);
        check_guess(&[first, &[FIRST, result]], Some(("3\n4\n", "12")));
        check_guess(&[first, &[&block("For example:", "2\n6\n"), result]], Some(("2\n6\n", "12")));
        check_guess(&[first, &[&block("For example, a knot is:", "2"), result]], None);
    }
}

mod lists {
    use super::*;

    #[test]
    fn the_likeliest_answer_comes_first_and_the_question_gives_none() {
        let html = "<pre>x</pre><p><em>5</em> <em>red</em> reels, <code>2 * 3 = <em>6</em></code> \
            in <code>9</code></p><p><em>What of <code>50</code>?</em></p>";
        check_list(html, &["x\n"], &["6", "5", "9"]);
    }

    #[test]
    fn the_end_of_a_sum_is_a_candidate_even_where_it_is_not_stressed() {
        let html = "<pre>x</pre><p><em><code>4</code></em> of <code>5</code>, so <code>4 * 5 = 20</code> \
            or <code>n</code>, and <code><em>1 + 2 = 3</em></code></p>";
        check_list(html, &["x\n"], &["3", "4", "n", "20", "5"]);
    }

    #[test]
    fn two_figures_that_the_question_multiplies_offer_their_product() {
        let html = "<pre>x</pre><p><em><code>4</code></em> red, <em><code>5</code></em> blue.</p>";
        let multiplied = format!("{html}<p>What is red multiplied by blue?</p>");
        check_list(&multiplied, &["x\n"], &["20", "5", "4"]);
        assert_eq!(read(&[multiplied], 2020, None).blocks[0].likely_answer(Part::One), Some("20"));
        check_list(&format!("{html}<p>How many are red?</p>"), &["x\n"], &["5", "4"]);
    }

    #[test]
    fn a_picture_is_a_candidate_where_the_question_asks_to_read_one() {
        let html = "<pre>.#\n..</pre><pre>#.\n.#\n</pre><pre>#.\n^.</pre><p><code>X</code></p>";
        let texts = [".#\n..\n", "#.\n.#\n", "#.\n^.\n"];
        check_list(&format!("{html}<p>Which capital letters show?</p>"), &texts, &["#.\n.#", "X"]);
        check_list(&format!("{html}<p>How many are lit?</p>"), &texts, &["X"]);
    }

    #[test]
    fn examples_within_sentences_follow_the_blocks() {
        let html = "<p>For example, <code>n</code> is <code>1, 2, 3</code>.</p><pre>x<br>y</pre>\
            <p>More examples:</p><ul><li><code>a &lt; b<br>c</code> gives <code>4</code></li></ul>";
        check_list(html, &["xy\n", "1, 2, 3\n", "a < b\nc\n"], &["4", "n"]);
    }

    #[test]
    fn a_long_list_is_cut_to_its_end() {
        let items = (1..=40).map(|n| format!("<li><code>{n}</code></li>")).join("");
        let texts = ["35\n", "36\n", "37\n", "38\n", "39\n", "40\n"];
        check_list(&format!("<ul>{items}</ul>"), &texts, &["40", "39", "38", "37", "36", "35"]);
    }
}
