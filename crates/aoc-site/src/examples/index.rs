//! The examples of past puzzles. `docs/reference.md` has the format of `index.txt`.

use std::ops::RangeInclusive;

use aoc_core::Part;
use aoc_core::harness::cases::PuzzleId;
use aoc_workspace::files;
use itertools::Itertools;

use super::lines;
use crate::html::Page;

pub const ROWS: &str = include_str!("index.txt");

/// A text on a puzzle's page, and its answer to one part.
pub struct Row<'a> {
    id: PuzzleId,
    pub part: Part,
    checksum: &'a str,
    lines: Option<RangeInclusive<usize>>,
    pub answer: &'a str,
    /// The example needs other numbers than the real puzzle, such as fewer steps.
    pub has_other_numbers: bool,
}

/// The rows of one puzzle.
pub fn rows(index: &str, id: PuzzleId) -> Vec<Row<'_>> {
    index.lines().filter_map(Row::parse).filter(|row| row.id == id).collect()
}

/// Whitespace is left out, so that a row can be written from a copy of the page in another format.
pub fn checksum(text: &str) -> String {
    files::checksum(text.split_whitespace().join("").as_bytes()).split_off(8)
}

impl<'a> Row<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (puzzle, part, text, answer, has_other_numbers) =
            match line.split_whitespace().collect_vec()[..] {
                [puzzle, part, text, answer] => (puzzle, part, text, answer, false),
                [puzzle, part, text, answer, "other-numbers"] => (puzzle, part, text, answer, true),
                _ => return None,
            };
        let (year, day) = puzzle.split_once('/')?;
        let id = PuzzleId::new(year.parse().ok()?, day.parse().ok()?).ok()?;
        let (checksum, lines) = match text.split_once(':') {
            Some((checksum, range)) => (checksum, Some(lines::range(range)?)),
            None => (text, None),
        };
        Some(Self { id, part: part.parse().ok()?, checksum, lines, answer, has_other_numbers })
    }

    /// The row's text as this page has it, and the part in which it first stands. There is none
    /// before the page has the row's part.
    pub fn find(&self, page: &Page) -> Option<(Part, String)> {
        let articles = page.articles.get(..=self.part as usize)?;
        let mut texts = articles.iter().flat_map(|it| it.code.iter().map(|text| (it.part, text)));
        let (part, text) = texts.find(|(_, text)| checksum(text) == self.checksum)?;
        match &self.lines {
            Some(range) => Some((part, lines::of(text, range)?)),
            None => Some((part, text.clone())),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// The first line that is malformed, or that names the same text and part as an earlier one.
    fn first_bad(index: &str) -> Option<&str> {
        let mut seen = HashSet::new();
        let mut is_good = |row: Row| {
            let is_hex = row.checksum.chars().all(|c| matches!(c, '0'..='9' | 'a'..='f'));
            (is_hex && row.checksum.len() == 8 && row.id.parts().contains(&row.part))
                && row.answer != "other-numbers"
                && seen.insert((row.id.to_string(), row.part, row.checksum.to_owned(), row.lines))
        };
        let mut rows = index.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        rows.find(|line| !Row::parse(line).is_some_and(&mut is_good))
    }

    #[test]
    fn every_row_is_well_formed_and_stands_once() {
        assert_eq!(first_bad(ROWS), None);
        for bad in [
            "2017/1 1 0123abcd 4",
            "2017/1 2 0123abcd",
            "2017/1 2 0123abcd other-numbers",
            "2017/1 2 0123abcd 3 other",
            "2017/1 2 0123abc 3",
            "2017/1 2 0123ABCD 3",
            "2017/1 2 0123abcd:3-2 3",
            "2017/1 3 0123abcd 3",
            "2017/25 2 0123abcd 3",
            "2017/26 1 0123abcd 3",
        ] {
            assert_eq!(first_bad(&format!("2017/1 1 0123abcd 3\n{bad}")), Some(bad));
        }
    }

    /// The index is written with it, so it must never change.
    #[test]
    fn a_checksum_is_the_low_half_of_fnv_1a_without_whitespace() {
        assert_eq!(checksum(" foo\r\n\tb a\u{a0}r\n"), "f73967e8");
    }
}
