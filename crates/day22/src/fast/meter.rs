//! Counts work against the round limit, and reports progress.

use aoc_core::Progress;

/// The rounds between two reports of progress.
const REPORT_EVERY: u64 = 1 << 20;

/// The round limit was passed.
#[derive(Debug)]
pub struct Spent;

/// The work done so far, in rounds' worth.
#[derive(Clone)]
pub struct Meter<'a> {
    rounds: u64,
    /// Up to this count there is nothing to do, so the usual charge is one compare.
    quiet_until: u64,
    limit: u64,
    progress: &'a Progress,
}

impl<'a> Meter<'a> {
    /// A meter that allows `limit` rounds.
    pub fn new(limit: u64, progress: &'a Progress) -> Self {
        Self { rounds: 0, quiet_until: limit.min(REPORT_EVERY), limit, progress }
    }

    /// Counts `rounds` rounds, or other work that takes as long.
    #[inline(always)]
    pub fn charge(&mut self, rounds: usize) -> Result<(), Spent> {
        self.rounds += rounds as u64;
        if self.rounds > self.quiet_until { self.report() } else { Ok(()) }
    }

    /// The count so far.
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// The count that may not be passed.
    pub fn limit(&self) -> u64 {
        self.limit
    }

    #[cold]
    fn report(&mut self) -> Result<(), Spent> {
        self.progress.set(self.rounds);
        self.quiet_until = self.limit.min(self.rounds + REPORT_EVERY);
        if self.rounds > self.limit { Err(Spent) } else { Ok(()) }
    }
}
