//! Checks on a second thread the sub-games that player 2 was guessed to win.
//!
//! The solver never waits for that thread, which on a busy machine may get no core for a long time.
//! It keeps each guess until the verdict comes, and in the end checks the rest itself.
//! `docs/crab-combat.md` shows why the outcome stays exact.

#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use aoc_core::Progress;

use crate::fast::meter::{Meter, Spent};
use crate::fast::small::{self, MAX_CARDS};

/// The guesses that are handed over together. Waking the thread costs more than one game does.
const BUNDLE: usize = 32;
/// The most bundles that wait for their verdict. Past that, the solver makes no guess.
const BACKLOG: usize = 16;

/// Two decks laid end to end, and their sizes.
type Guess = ([u16; MAX_CARDS], [usize; 2]);

/// The work of a bundle's games, if player 2 won them all.
type Verdict = Result<usize, Unconfirmed>;

/// A guess is wrong, or too long to check, so nothing that was played after it can be trusted.
#[derive(Debug, PartialEq, Eq)]
pub struct Unconfirmed;

/// The guesses that have yet to be confirmed, and the line to the thread that plays them.
pub struct Checker {
    /// Guesses that do not fill a bundle yet.
    loose: Vec<Guess>,
    /// The bundles that were sent and have no verdict, oldest first.
    open: VecDeque<Arc<[Guess]>>,
    bundles: Sender<Arc<[Guess]>>,
    verdicts: Receiver<Verdict>,
}

impl Checker {
    /// Starts the thread, if the system allows it. It gives up past `limit` rounds of its own.
    ///
    /// Once the checker is dropped, the thread ends with the bundle that it is playing.
    pub fn start(small: small::Solver, limit: u64) -> Option<Self> {
        let (checker, work) = Self::new(small, limit);
        thread::Builder::new().spawn(work).ok()?;
        Some(checker)
    }

    /// A checker, and what its thread is to run.
    fn new(mut small: small::Solver, limit: u64) -> (Self, impl FnOnce() + Send) {
        let (bundles, inbox) = mpsc::channel::<Arc<[Guess]>>();
        let (outbox, verdicts) = mpsc::channel();
        let work = move || {
            let unread = Progress::default();
            let mut meter = Meter::new(limit, &unread);
            for bundle in inbox {
                if outbox.send(check(&bundle, &mut small, &mut meter)).is_err() {
                    break;
                }
            }
        };
        (Self { loose: Vec::new(), open: VecDeque::new(), bundles, verdicts }, work)
    }

    /// Takes a small sub-game as won by player 2, unless too many wait already. Says if it did.
    pub fn guess(&mut self, cards: [&[u16]; 2]) -> bool {
        if self.open.len() == BACKLOG {
            return false;
        }
        let (mut pack, [a, b]) = ([0; MAX_CARDS], cards.map(<[u16]>::len));
        pack[..a].copy_from_slice(cards[0]);
        pack[a..a + b].copy_from_slice(cards[1]);
        self.loose.push((pack, [a, b]));
        if self.loose.len() == BUNDLE {
            let bundle = Arc::from_iter(self.loose.drain(..));
            self.open.push_back(Arc::clone(&bundle));
            // If the thread is gone, the bundle stays open, and `finish` plays it.
            _ = self.bundles.send(bundle);
        }
        true
    }

    /// The work of the guesses that the thread has confirmed since the last call.
    pub fn confirmed(&mut self) -> Verdict {
        let mut work = 0;
        while !self.open.is_empty()
            && let Ok(verdict) = self.verdicts.try_recv()
        {
            work += verdict?;
            self.open.pop_front();
        }
        Ok(work)
    }

    /// Confirms all the other guesses, and returns their work.
    ///
    /// It plays from the newest while the thread plays from the oldest, until the two meet.
    pub fn finish(mut self, small: &mut small::Solver, limit: u64) -> Verdict {
        let unread = Progress::default();
        let mut meter = Meter::new(limit, &unread);
        let mut work = check(&self.loose, small, &mut meter)?;
        loop {
            work += self.confirmed()?;
            let Some(bundle) = self.open.pop_back() else { return Ok(work) };
            work += check(&bundle, small, &mut meter)?;
        }
    }
}

fn check(bundle: &[Guess], small: &mut small::Solver, meter: &mut Meter) -> Verdict {
    let before = meter.rounds();
    for &(ref pack, [a, b]) in bundle {
        match small.one_wins([&pack[..a], &pack[a..a + b]], meter) {
            Ok(false) => {}
            Ok(true) | Err(Spent) => return Err(Unconfirmed),
        }
    }
    Ok((meter.rounds() - before) as usize)
}
