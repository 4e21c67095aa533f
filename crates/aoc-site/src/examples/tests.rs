//! The rules of the reading, each on a small page.

use aoc_core::Part;
use aoc_core::harness::cases::PuzzleId;
use itertools::Itertools;

use super::index::checksum;
use super::reading::{Block, Reading};
use crate::html::Page;

const FIRST: &str = "<p>Reels are listed. For example:</p><pre><code>3\n<em>4</em>\n</code></pre>";
const RESULT: &str = "<p>That makes <code>3 + 4 = <em>7</em></code>.</p>";
const QUESTION: &str = "<p><em>How long are all <code>50</code> reels?</em></p>";
const INPUT: Option<&str> = Some("10\n20\n");

fn page(articles: &[String]) -> Page {
    Page::parse(&articles.iter().map(|body| format!("<article>{body}</article>")).join("")).unwrap()
}

/// With no index.
fn read(articles: &[String], year: u16, input: Option<&str>) -> Reading {
    Reading::new(&page(articles), PuzzleId { year, day: 1 }, input, "")
}

fn guess(reading: &Reading, part: Part) -> Option<(&str, &str)> {
    let block = reading.examples(part).into_iter().at_most_one().ok().unwrap()?;
    Some((&block.text, block.answer(part)?))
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

/// The guess for the last of the articles.
#[track_caller]
fn check_guess(articles: &[&[&str]], expected: Option<(&str, &str)>) {
    let reading = read(&with_questions(articles), 2020, INPUT);
    assert_eq!(guess(&reading, Part::BOTH[articles.len() - 1]), expected, "{articles:?}");
}

#[track_caller]
fn check_list(html: &str, texts: &[&str], candidates: &[&str]) {
    let reading = read(&[html.to_owned()], 2020, None);
    assert_eq!(reading.blocks.iter().map(|block| &block.text).collect_vec(), texts);
    assert_eq!(reading.candidates[&Part::One], candidates);
}

mod index {
    use super::*;

    const LIST: &str = "<ul><li><code>a b</code> gives <code>1</code></li>\
        <li><code>c<em>d</em></code> gives <code>2</code></li></ul>";

    /// A row is written with its text in place of the checksum. What is
    /// expected is each listed text with its answers.
    #[track_caller]
    fn check(articles: &[&[&str]], rows: &[&str], expected: &[&str]) {
        let row = |row: &&str| {
            let (puzzle, part, text, answer) = row.split(' ').collect_tuple().unwrap();
            let (text, lines) = text.split_at(text.find(':').unwrap_or(text.len()));
            format!("{puzzle} {part} {}{lines} {answer}\r\n", checksum(text))
        };
        let (page, id) = (page(&with_questions(articles)), PuzzleId { year: 2020, day: 1 });
        let reading = Reading::new(&page, id, INPUT, &rows.iter().map(row).join(""));
        let pair = |block: &Block| {
            let answers = Part::BOTH.map(|part| block.answer(part).unwrap_or_default());
            format!("{}={}", block.text.trim(), answers.join("="))
        };
        assert_eq!(reading.blocks.iter().map(pair).collect_vec(), expected);
    }

    #[test]
    fn a_row_names_a_block_its_lines_or_a_piece_of_code() {
        let rows = ["2020/1 1 cd 2", "2020/1 1 ab 1", "2020/1 1 34 9", "2020/1 1 34:2-2 4"];
        check(&[&[LIST, FIRST, RESULT]], &rows, &["3\n4=9=", "cd=2=", "a b=1=", "4=4="]);
    }

    #[test]
    fn without_a_matching_row_a_part_is_guessed() {
        for row in ["2020/2 1 34 9", "2021/1 1 34 9", "2020/1 1 345 9", "2020/1 1 34:2-3 9"] {
            check(&[&[LIST, FIRST, RESULT]], &[row], &["3\n4=7="]);
        }
        let second: &[&str] = &["<p>Now <em>12</em>.</p>"];
        check(&[&[LIST, FIRST, RESULT], second], &["2020/1 1 ab 1"], &["3\n4==12", "a b=1="]);
    }

    #[test]
    fn nothing_of_part_2_is_known_before_the_page_has_it() {
        let rows = ["2020/1 2 ab 10", "2020/1 1 ef 3", "2020/1 2 ef 30"];
        check(&[&[LIST]], &rows, &[]);
        check(&[&[LIST], &["<p>Take <code>ef</code>.</p>"]], &rows, &["a b==10", "ef==30"]);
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
            assert_eq!(guess(&reading, Part::One).is_some(), is_guessed, "{text}");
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
    fn letters_that_a_picture_spells_are_neither_guessed_nor_candidates() {
        let body = format!("{FIRST}<p>After <code>2</code> turns it reads {}.</p>", stressed("OK"));
        for (question, expected) in [
            ("What message will the lamps show?", None),
            ("Which letters appear?", None),
            ("Which crates end on top?", Some("OK")),
        ] {
            let reading = read(&[format!("{body}<p>{question}</p>")], 2020, INPUT);
            assert_eq!(guess(&reading, Part::One).map(|(_, answer)| answer), expected);
            assert_eq!(reading.candidates[&Part::One].first().map(String::as_str), expected);
        }
    }

    #[test]
    fn a_wrapped_example_is_joined_or_not_guessed() {
        let text = |example: &str, remark: &str, input: Option<&str>| {
            let html = format!("{}<p>{remark}</p>{RESULT}", block("For example:", example));
            guess(&read(&[html], 2025, input), Part::One).map(|(text, _)| text.to_owned())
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
                .map(|(year, input)| guess(&read(&html, year, input), Part::One).is_some());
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
    fn a_picture_is_a_candidate_where_the_question_asks_to_read_one() {
        let html = "<pre>.#\n..</pre><pre>#.\n.#\n</pre><pre>#.\n^.</pre><p><code>X</code></p>";
        let texts = [".#\n..\n", "#.\n.#\n", "#.\n^.\n"];
        check_list(&format!("{html}<p>Which capital letters show?</p>"), &texts, &["#.\n.#"]);
        check_list(&format!("{html}<p>How many are lit?</p>"), &texts, &["X"]);
    }

    #[test]
    fn a_long_list_is_cut_to_its_end() {
        let items = (1..=40).map(|n| format!("<li><code>{n}</code></li>")).join("");
        check_list(&format!("<ul>{items}</ul>"), &[], &["40", "39", "38", "37", "36", "35"]);
    }
}
