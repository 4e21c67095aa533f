//! Loads and saves `progress.json`.

use std::path::Path;

use aoc_core::harness::Result;
use aoc_core::harness::cases::{DayTally, PuzzleId, Tally};

use super::store::Lock;
use super::versioned;

pub fn load(root: &Path) -> Result<Tally> {
    Ok(versioned::load(&Tally::path(root), Tally::VERSION)?.unwrap_or_default())
}

/// Updates the stars of these days from their records, applies `change` to each, and saves the file
/// if it differs.
pub fn update(lock: &Lock, ids: &[PuzzleId], change: &dyn Fn(&mut DayTally)) -> Result {
    let old = load(&lock.root)?;
    let mut new = old.clone();
    for &id in ids {
        let (stars, times) = (old.answered(id, &lock.root), old.times(id).cloned());
        let mut entry = DayTally { year: id.year, day: id.day, stars, times };
        change(&mut entry);
        new.days.retain(|other| (other.year, other.day) != (id.year, id.day));
        new.days.extend((entry.stars > 0 || entry.times.is_some()).then_some(entry));
    }
    new.days.sort_by_key(|entry| (entry.year, entry.day));
    if new == old { Ok(()) } else { versioned::save(&Tally::path(&lock.root), &new) }
}
