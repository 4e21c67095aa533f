//! A leaderboard as a table, or as lines of JSON.

use std::cmp::Reverse;
use std::time::{Duration, UNIX_EPOCH};

use aoc_core::harness::cases::{PuzzleId, last_day};
use aoc_core::harness::terminal::console::{self, BOLD, DIM, NOTE, paint};
use aoc_workspace::calendar::unlocks_at;
use itertools::Itertools;
use serde_json::json;

use super::board::Member;

/// The name comes last, so that no character in it, however wide, can push a column aside.
pub fn show(members: &[(usize, &Member)], year: u16, day: Option<PuzzleId>) {
    let days = || 1..=last_day(year);
    let times = |[first, second, gap]: [String; 3]| match day {
        Some(_) => format!("  {first:>14}  {second:>14}  {gap:>14}"),
        None => String::new(),
    };
    let tens = days().map(|day| if day < 10 { ' ' } else { char::from(b'0' + day / 10) }).join("");
    let ones = days().map(|day| day % 10).join("");
    let parts = times(["Part 1", "Part 2", "Gap"].map(str::to_owned));
    console::out(paint(BOLD, format_args!("{:21}{tens}", "")));
    console::out(paint(BOLD, format_args!("Rank   Score  Stars  {ones}{parts}  Name")));
    for &(rank, member) in members {
        let mut grid = days().map(|day| match member.solved(day) {
            [_, Some(_)] => paint(NOTE, '*'),
            [Some(_), None] => "+".to_owned(),
            [None, None] => paint(DIM, '.'),
        });
        let parts = times(day.map(|id| took(member, id).map(clock)).unwrap_or_default());
        let Member { local_score, stars, .. } = member;
        let (grid, name) = (grid.join(""), member.name());
        console::out(format_args!("{rank:4}  {local_score:6}  {stars:5}  {grid}{parts}  {name}"));
    }
}

pub fn json(members: &[(usize, &Member)], day: Option<PuzzleId>) {
    for &(rank, member) in members {
        let Member { id, local_score, stars, .. } = member;
        let mut line = json!({
            "rank": rank, "id": id, "name": member.name(), "stars": stars, "score": local_score
        });
        if let Some([first, second, gap]) = day.map(|id| took(member, id)) {
            (line["part1_seconds"], line["part2_seconds"]) = (first.into(), second.into());
            line["gap_seconds"] = gap.into();
        }
        console::json(&line);
    }
}

/// Each member with a rank, by score or else by one day's times. Equals share a rank.
pub fn ranked(members: &[Member], by: Option<PuzzleId>) -> Vec<(usize, &Member)> {
    let key = |member: &Member| match by.map(|id| took(member, id)) {
        Some([first, second, _]) => {
            (Reverse(second.map_or(first.map_or(0, |_| 1), |_| 2)), second.or(first))
        }
        None => (Reverse(member.local_score), None),
    };
    let sorted = members.iter().sorted_by_key(|member| key(member)).collect_vec();
    let rank = |member| sorted.partition_point(|other| key(other) < key(member)) + 1;
    sorted.iter().map(|&member| (rank(member), member)).collect()
}

/// The seconds from the unlock to each star, and from the first star to the second.
fn took(member: &Member, id: PuzzleId) -> [Option<u64>; 3] {
    let unlock = unlocks_at(id).duration_since(UNIX_EPOCH).unwrap_or(Duration::ZERO).as_secs();
    let [first, second] = member.solved(id.day).map(|time| time?.checked_sub(unlock));
    [first, second, first.and_then(|first| second?.checked_sub(first))]
}

/// `00:07:05`, or `3d 00:07:05`.
fn clock(seconds: Option<u64>) -> String {
    let Some(all) = seconds else { return "-".to_owned() };
    let days = if all < 86_400 { String::new() } else { format!("{}d ", all / 86_400) };
    format!("{days}{:02}:{:02}:{:02}", all / 3600 % 24, all / 60 % 60, all % 60)
}
