//! The place of the tables in the README.

use aoc_workspace::{Failure, Result};
use pulldown_cmark::{Event, Parser};

const START: &str = "<!-- aoc:start -->";
const END: &str = "<!-- aoc:end -->";

/// The README with `table` between its markers, which are added at the end if it has neither.
pub fn splice(readme: &str, table: &str) -> Result<String> {
    let newline = if readme.contains("\r\n") { "\r\n" } else { "\n" };
    let block = format!("{START}\n\n{table}\n\n").replace('\n', newline);
    match markers(readme)[..] {
        [(start, START), (end, END)] => Ok([&readme[..start], &block, &readme[end..]].concat()),
        [] => {
            let gap = if readme.is_empty() { 0 } else { 2 - usize::from(readme.ends_with('\n')) };
            let whole = [readme, &newline.repeat(gap), &block, END, newline].concat();
            if markers(&whole).is_empty() {
                return Err(Failure::failed(
                    "a code block is never closed, so the table has no place",
                ));
            }
            Ok(whole)
        }
        _ => Err(Failure::failed(format!("it needs one `{START}` and, after that, one `{END}`"))),
    }
}

/// Each marker that is a comment, in order. One in code is only being talked about.
fn markers(readme: &str) -> Vec<(usize, &'static str)> {
    let text = readme.trim_start_matches('\u{feff}');
    let events = Parser::new(text).into_offset_iter();
    let html = events.filter(|(event, _)| matches!(event, Event::Html(_) | Event::InlineHtml(_)));
    let comments = html.flat_map(|(_, range)| {
        let start = range.start + readme.len() - text.len();
        text[range].match_indices("<!--").map(move |(at, _)| start + at)
    });
    let marker = |at: usize| [START, END].into_iter().find(|own| readme[at..].starts_with(own));
    comments.filter_map(|at| Some((at, marker(at)?))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `(` and `)` stand for the markers. A second splice changes nothing.
    #[track_caller]
    fn check(before: &str, after: Option<&str>) {
        let full = |text: &str| text.replace('(', START).replace(')', END);
        let spliced = splice(&full(before), "T").ok();
        assert_eq!(spliced, after.map(full));
        assert_eq!(spliced.as_ref().and_then(|text| splice(text, "T").ok()), spliced);
    }

    #[test]
    fn only_what_is_between_the_markers_changes() {
        check("a \n(\nold\n)\nb", Some("a \n(\n\nT\n\n)\nb"));
        check("\u{feff}(\r\n)\r\n", Some("\u{feff}(\r\n\r\nT\r\n\r\n)\r\n"));
        check("a\n()\nb", Some("a\n(\n\nT\n\n)\nb"));
        check("~~~\n```\n~~~\n(\n)", Some("~~~\n```\n~~~\n(\n\nT\n\n)"));
        check("<div>\n    (\n    )\n</div>", Some("<div>\n    (\n\nT\n\n)\n</div>"));
    }

    #[test]
    fn markers_that_are_only_talked_about_do_not_count() {
        check("", Some("(\n\nT\n\n)\n"));
        for text in [
            "see `(`",
            "see `` ( mine ) ``",
            "see \\( mine \\)",
            "```\n(\nmine\n)\n```",
            "~~~\n(\nmine\n)\n~~~",
            "\u{feff}~~~\n(\nmine\n)\n~~~",
            "````\n```\n(\nmine\n)\n```\n````",
            "a\n\n    (\n    mine\n    )",
            "\t(\n\tmine\n\t)",
            "> ```\n> (\n> mine\n> )\n> ```",
            "- ```\n  (\n  mine\n  )\n  ```",
        ] {
            check(text, Some(&format!("{text}\n\n(\n\nT\n\n)\n")));
        }
    }

    #[test]
    fn broken_markers_are_refused() {
        for text in ["(\nmine", ")\n(\n", "(\n)\n(\n)\n", "```\n", "~~~\n(\n)\n"] {
            check(text, None);
        }
    }
}
