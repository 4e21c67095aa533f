//! A range such as `2-11`, and those lines of a text.

use std::ops::RangeInclusive;

use itertools::Itertools;

/// `3` or `2-11`, counted from 1.
pub fn range(text: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let (first, last) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
    (1..=last).contains(&first).then_some(first..=last)
}

/// `None` if the text has too few lines.
pub fn of(text: &str, range: &RangeInclusive<usize>) -> Option<String> {
    let lines = text.split_inclusive('\n').collect_vec();
    Some(lines.get(range.start() - 1..*range.end())?.concat())
}
