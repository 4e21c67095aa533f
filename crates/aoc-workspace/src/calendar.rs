//! When puzzles unlock, and which year is meant where none is named.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use aoc_core::harness::cases::{PuzzleId, YEARS};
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
pub fn preferred_year() -> Result<Option<u16>> {
    let value = std::env::var_os("AOC_YEAR").unwrap_or_default();
    match value.to_string_lossy().trim() {
        "" => Ok(None),
        text => text.parse().ok().filter(|year| YEARS.contains(year)).map(Some).ok_or_else(|| {
            Failure::usage(format!("AOC_YEAR is `{text}`, which is not a year from 2015 on"))
        }),
    }
}

/// The year of a day that has no crate yet: `AOC_YEAR`, else the latest event.
pub fn default_year() -> Result<u16> {
    Ok(preferred_year()?.unwrap_or_else(|| latest_event(SystemTime::now())))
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
    fn an_event_is_the_latest_from_its_first_unlock() {
        assert_eq!(latest_event(at(1_764_565_199)), 2024);
        assert_eq!(latest_event(at(1_764_565_200)), 2025);
    }
}
