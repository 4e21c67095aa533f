//! The README's tables of stars and timings, and their place in it.

use std::path::Path;

use aoc_core::harness::cases::Tally;
use aoc_core::harness::running::duration;
use aoc_workspace::DayCrate;
use itertools::Itertools;

use crate::table::{Table, escaped};

const START: &str = "<!-- aoc:start -->";
const END: &str = "<!-- aoc:end -->";

/// A table for each year, the newest first. `days` are in order.
pub fn markdown(days: &[&DayCrate], tally: &Tally, root: &Path) -> String {
    let years = days.chunk_by(|a, b| a.info.id.year == b.info.id.year).rev();
    years.map(|days| year(days, tally, root)).join("\n\n")
}

fn year(days: &[&DayCrate], tally: &Tally, root: &Path) -> String {
    let year = days[0].info.id.year;
    let earned = days.iter().map(|day| tally.stars(day.info.id, root)).sum::<usize>();

    let mut table =
        Table::new(&[">Day", "Title", "Stars", ">Parse", ">Part 1", ">Part 2", ">Total"]);
    let (mut totals, mut machines) = ([None; 3], Vec::new());
    for day in days {
        let id = day.info.id;
        let times = tally.times(id);
        let stages = times.map_or([None; 3], |t| [t.parse_ns, t.part1_ns, t.part2_ns]);
        totals = std::array::from_fn(|nth| sum([totals[nth], stages[nth]]));
        machines.extend(times.filter(|_| sum(stages).is_some()).map(|t| (&t.machine, id.day)));
        let stars = tally.stars(id, root);
        let link = format!("[{}]({})", id.day, link(day, root));
        table.row(
            [link, escaped(&day.info.title), "★".repeat(stars)].into_iter().chain(cells(stages)),
        );
    }
    let total = ["**Total**".into(), String::new(), earned.to_string()];
    table.row(total.into_iter().chain(cells(totals)));

    let machines = machines.into_iter().into_group_map().into_iter().sorted().collect_vec();
    let places = machines.iter().map(|(machine, days)| match machines.len() {
        1 => escaped(machine),
        _ => format!("{} for day {}", escaped(machine), days.iter().format(", ")),
    });
    let places = places.format("; and on ");
    let footer =
        if machines.is_empty() { String::new() } else { format!("\n\nMedian times on {places}.") };
    format!("### {year}\n\n{}{footer}", table.markdown())
}

fn sum<const N: usize>(times: [Option<u64>; N]) -> Option<u64> {
    times.into_iter().flatten().reduce(u64::saturating_add)
}

fn cells(stages: [Option<u64>; 3]) -> impl Iterator<Item = String> {
    stages.into_iter().chain([sum(stages)]).map(|ns| ns.map(duration).unwrap_or_default())
}

/// The day's source, as a relative URL.
fn link(day: &DayCrate, root: &Path) -> String {
    let library = day.folder().join("src").join("lib.rs");
    let source = if library.exists() { &library } else { day.folder() };
    let path =
        source.strip_prefix(root).unwrap_or(source).iter().map(|name| name.display()).join("/");
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-_.".contains(&byte);
    path.bytes()
        .map(|b| if is_plain(b) { char::from(b).to_string() } else { format!("%{b:02X}") })
        .collect()
}

/// The README with `table` between its markers, which are added at the end if it has neither.
/// A marker in a code block or in backticks is only being talked about.
pub fn splice(readme: &str, table: &str) -> Result<String, String> {
    let is_fenced =
        |text: &str| text.lines().filter(|l| l.trim().starts_with("```")).count() % 2 == 1;
    let find = |marker| {
        let places = readme.match_indices(marker).map(|(at, _)| at);
        places.filter(|&at| !readme[..at].ends_with('`') && !is_fenced(&readme[..at])).collect_vec()
    };
    let newline = if readme.contains("\r\n") { "\r\n" } else { "\n" };
    let block = format!("{START}\n\n{table}\n\n").replace('\n', newline);
    match (&find(START)[..], &find(END)[..]) {
        (&[start], &[end]) if start < end => {
            Ok([&readme[..start], &block, &readme[end..]].concat())
        }
        ([], []) if is_fenced(readme) => {
            Err("a code block is never closed, so the table has no place".into())
        }
        ([], []) => {
            let gap = if readme.is_empty() { 0 } else { 2 - usize::from(readme.ends_with('\n')) };
            Ok([readme, &newline.repeat(gap), &block, END, newline].concat())
        }
        _ => Err(format!("it needs one `{START}` and, after that, one `{END}`")),
    }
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
    }

    #[test]
    fn markers_are_added_where_there_are_none() {
        check("", Some("(\n\nT\n\n)\n"));
        check("see `(`", Some("see `(`\n\n(\n\nT\n\n)\n"));
        check("```\n(\n)\n```\n", Some("```\n(\n)\n```\n\n(\n\nT\n\n)\n"));
    }

    #[test]
    fn broken_markers_are_refused() {
        for text in ["(\nmine", ")\n(\n", "(\n)\n(\n)\n", "```\n"] {
            check(text, None);
        }
    }
}
