//! The README's tables of stars and timings.

use std::path::Path;

use aoc_core::harness::cases::Tally;
use aoc_core::harness::running::duration;
use aoc_workspace::DayCrate;
use itertools::Itertools;

use crate::table::{Table, escaped};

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
