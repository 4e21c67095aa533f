//! When puzzles unlock, and which year is meant where none is named.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use aoc_core::harness::cases::{PuzzleId, YEARS, last_day};
use aoc_core::harness::{Failure, Result};

/// 05:00 UTC on that day of December.
pub fn unlocks_at(id: PuzzleId) -> SystemTime {
    let leap_days = |year: u64| year / 4 - year / 100 + year / 400;
    let year = u64::from(id.year).max(1970);
    let before_december = (year - 1970) * 365 + leap_days(year) - leap_days(1969) + 334;
    let days = before_december + u64::from(id.day) - 1;
    UNIX_EPOCH + Duration::from_secs((days * 24 + 5) * 3600)
}

/// The year of the newest event that has begun.
pub fn latest_event(now: SystemTime) -> u16 {
    let begun = YEARS.take_while(|&year| unlocks_at(PuzzleId { year, day: 1 }) <= now);
    begun.last().unwrap_or(*YEARS.start())
}

/// `AOC_YEAR`, where it is set.
pub(crate) fn year_variable() -> Result<Option<u16>> {
    let value = std::env::var_os("AOC_YEAR").unwrap_or_default();
    match value.to_string_lossy().trim() {
        "" => Ok(None),
        text => text.parse().ok().filter(|year| YEARS.contains(year)).map(Some).ok_or_else(|| {
            Failure::usage(format!("AOC_YEAR is `{text}`, which is not a year from 2015 on"))
        }),
    }
}

/// The puzzle that unlocked within the last day.
pub fn today(now: SystemTime) -> Option<PuzzleId> {
    let is_today = |&id: &PuzzleId| {
        now.duration_since(unlocks_at(id)).is_ok_and(|age| age < Duration::from_secs(24 * 3600))
    };
    puzzles(latest_event(now)).find(is_today)
}

pub fn next_to_unlock(now: SystemTime) -> PuzzleId {
    let year = latest_event(now);
    puzzles(year).find(|&id| unlocks_at(id) > now).unwrap_or(PuzzleId { year: year + 1, day: 1 })
}

pub fn puzzles(year: u16) -> impl Iterator<Item = PuzzleId> {
    (1..=last_day(year)).map(move |day| PuzzleId { year, day })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(seconds: u64) -> SystemTime {
        UNIX_EPOCH + Duration::from_secs(seconds)
    }

    #[test]
    fn puzzles_unlock_at_five_utc() {
        assert_eq!(unlocks_at(PuzzleId { year: 2020, day: 22 }), at(1_608_613_200));
        assert_eq!(unlocks_at(PuzzleId { year: 2025, day: 1 }), at(1_764_565_200));
    }

    #[test]
    fn a_puzzle_is_todays_until_the_next_unlock() {
        let id = |year, day| PuzzleId { year, day };
        let (second, day) = (Duration::from_secs(1), Duration::from_secs(24 * 3600));
        let fifth = unlocks_at(id(2025, 5));
        assert_eq!(
            (today(fifth - second), next_to_unlock(fifth - second)),
            (Some(id(2025, 4)), id(2025, 5))
        );
        assert_eq!((today(fifth), next_to_unlock(fifth)), (Some(id(2025, 5)), id(2025, 6)));
        let over = unlocks_at(id(2025, 12)) + day;
        assert_eq!((today(over), next_to_unlock(over)), (None, id(2026, 1)));
    }

    #[test]
    fn an_event_is_the_latest_from_its_first_unlock() {
        assert_eq!(latest_event(at(1_764_565_199)), 2024);
        assert_eq!(latest_event(at(1_764_565_200)), 2025);
    }
}
