//! The place of the tables in the README.

use std::io::Write;
use std::process::{Command, Stdio};

use aoc_workspace::{Failure, Result};
use itertools::Itertools;

const START: &str = "<!-- aoc:start -->";
const END: &str = "<!-- aoc:end -->";

/// The byte ranges of a Markdown text that are HTML.
type Ranges = Vec<(usize, usize)>;

/// The README with `table` between its markers, which are added at the end if it has neither.
pub fn splice(readme: &str, table: &str, parse: &dyn Fn(&str) -> Result<Ranges>) -> Result<String> {
    let newline = if readme.contains("\r\n") { "\r\n" } else { "\n" };
    let block = format!("{START}\n\n{table}\n\n").replace('\n', newline);
    match markers(readme, parse)?[..] {
        [(start, START), (end, END)] => Ok([&readme[..start], &block, &readme[end..]].concat()),
        [] => {
            let gap = if readme.is_empty() { 0 } else { 2 - usize::from(readme.ends_with('\n')) };
            let whole = [readme, &newline.repeat(gap), &block, END, newline].concat();
            if markers(&whole, parse)?.is_empty() {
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
fn markers(
    readme: &str,
    parse: &dyn Fn(&str) -> Result<Ranges>,
) -> Result<Vec<(usize, &'static str)>> {
    let text = readme.trim_start_matches('\u{feff}');
    let marker = |at: usize| [START, END].into_iter().find(|marker| text[at..].starts_with(marker));
    let comments = text.match_indices("<!--");
    let mut found = comments.filter_map(|(at, _)| Some((at, marker(at)?))).collect_vec();
    if !found.iter().all(|&(at, _)| surely_html(&text[..at])) {
        let html = parse(text)?;
        found.retain(|(at, _)| html.iter().any(|(start, end)| (start..end).contains(&at)));
    }
    Ok(found.into_iter().map(|(at, marker)| (at + readme.len() - text.len(), marker)).collect())
}

/// In CommonMark, a line that starts with `<!--` is HTML unless a fence is open. So the README
/// that `init` writes needs no parser.
fn surely_html(before: &str) -> bool {
    (before.is_empty() || before.ends_with('\n'))
        && !before.contains("```")
        && !before.contains("~~~")
}

/// Has aoc-site, which holds the Markdown parser, read the text.
pub fn parse_with(mut site: Command, text: &str) -> Result<Ranges> {
    let mut ask = || {
        site.arg("html-ranges").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = site.spawn().ok()?;
        child.stdin.take()?.write_all(text.as_bytes()).ok()?;
        serde_json::from_str(str::from_utf8(&child.wait_with_output().ok()?.stdout).ok()?).ok()
    };
    ask().ok_or_else(|| Failure::failed("aoc-site could not read it as Markdown"))
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Parser};

    use super::*;

    fn parse(text: &str) -> Result<Ranges> {
        let is_html = |event: &Event| matches!(event, Event::Html(_) | Event::InlineHtml(_));
        let html = Parser::new(text).into_offset_iter().filter(|(event, _)| is_html(event));
        Ok(html.map(|(_, range)| (range.start, range.end)).collect())
    }

    /// `(` and `)` stand for the markers. A second splice changes nothing.
    #[track_caller]
    fn check(before: &str, after: Option<&str>) {
        let full = |text: &str| text.replace('(', START).replace(')', END);
        let spliced = splice(&full(before), "T", &parse).ok();
        assert_eq!(spliced, after.map(full));
        assert_eq!(spliced.as_ref().and_then(|text| splice(text, "T", &parse).ok()), spliced);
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

    #[test]
    fn the_parser_agrees_wherever_it_is_not_asked() {
        let lines = [
            "",
            "a",
            "`a",
            "``",
            "    a",
            "- a",
            "> a",
            "<pre>",
            "<div>",
            "<!--",
            "[a]:",
            "[a]: b 'c",
            "[a](b",
            "<a b='",
            "a\\",
            "===",
            "```",
            "~~~",
            "  ```",
        ];
        for before in itertools::repeat_n(lines, 3).multi_cartesian_product() {
            let before = before.join("\n") + "\n";
            let html = parse(&format!("{before}{START}\n`` ` '> ')\n")).unwrap();
            let is_html = html.iter().any(|&(start, end)| (start..end).contains(&before.len()));
            assert!(is_html || !surely_html(&before), "{before:?}");
        }
    }
}
