//! Checks on a second thread the sub-games that player 2 was bet on to win.
//!
//! The solver never waits for a verdict, as that thread may get no core on a busy machine.
//! It keeps each bet until it is confirmed, and in the end checks the rest itself.
//! `docs/crab-combat.md` shows why the outcome stays exact.

#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use aoc_core::Progress;

use crate::fast::meter::{Meter, Spent};
use crate::fast::small::{self, MAX_CARDS};

/// The bets that are handed over together. Waking the thread costs more than one game does.
const BUNDLE: usize = 32;
/// The most bundles that wait to be checked. Past that, the solver makes no bet.
const BACKLOG: usize = 16;

/// Two decks laid end to end, and their sizes.
type Bet = ([u16; MAX_CARDS], [usize; 2]);

/// The work of a bundle's games, if player 2 won them all.
type Confirmation = Result<usize, Unconfirmed>;

/// A bet is wrong, or too long to check, so nothing that was played after it can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unconfirmed;

/// What the two threads share.
struct Desk {
    /// The bundles that have no verdict, oldest first. The thread plays the first.
    open: VecDeque<Arc<[Bet]>>,
    /// The thread's verdicts that the solver has yet to read, taken together.
    unread: Confirmation,
    /// No more bundles will come.
    closed: bool,
}

/// The bets that have yet to be confirmed. Dropping it ends the thread after its present bundle.
pub struct Checker {
    /// Bets that do not fill a bundle yet.
    loose: Vec<Bet>,
    shared: Arc<(Mutex<Desk>, Condvar)>,
}

impl Checker {
    /// Starts the thread, if the system allows it. It gives up past `limit` rounds of its own.
    pub fn start(small: small::Solver, limit: u64) -> Option<Self> {
        let checker = Self::without_thread();
        let shared = Arc::clone(&checker.shared);
        thread::Builder::new().spawn(move || serve(&shared, small, limit)).ok()?;
        Some(checker)
    }

    fn without_thread() -> Self {
        let desk = Desk { open: VecDeque::new(), unread: Ok(0), closed: false };
        Self { loose: Vec::new(), shared: Arc::new((Mutex::new(desk), Condvar::new())) }
    }

    /// Takes a small sub-game as won by player 2, unless too many wait already. Says if it did.
    pub fn bet(&mut self, cards: [&[u16]; 2]) -> bool {
        if self.desk().open.len() == BACKLOG {
            return false;
        }
        let (mut pack, [a, b]) = ([0; MAX_CARDS], cards.map(<[u16]>::len));
        pack[..a].copy_from_slice(cards[0]);
        pack[a..a + b].copy_from_slice(cards[1]);
        self.loose.push((pack, [a, b]));
        if self.loose.len() == BUNDLE {
            let bundle = Arc::from(self.loose.as_slice());
            self.loose.clear();
            self.desk().open.push_back(bundle);
            self.shared.1.notify_one();
        }
        true
    }

    /// The work of the bets that the thread has confirmed since the last call.
    pub fn confirmed(&self) -> Confirmation {
        self.desk().unread.as_mut().map(std::mem::take).map_err(|_| Unconfirmed)
    }

    /// Confirms all the other bets, and returns their work.
    ///
    /// It plays from the newest while the thread plays from the oldest, until the two meet.
    pub fn finish(self, small: &mut small::Solver, limit: u64) -> Confirmation {
        let unseen = Progress::default();
        let mut meter = Meter::new(limit, &unseen);
        let mut work = check(&self.loose, small, &mut meter)?;
        loop {
            let newest = self.desk().open.pop_back();
            // Read second, so that no verdict can come after the last reading.
            work += self.confirmed()?;
            let Some(bundle) = newest else { return Ok(work) };
            work += check(&bundle, small, &mut meter)?;
        }
    }

    fn desk(&self) -> MutexGuard<'_, Desk> {
        lock(&self.shared.0)
    }
}

impl Drop for Checker {
    fn drop(&mut self) {
        let mut desk = self.desk();
        desk.open.clear();
        desk.closed = true;
        drop(desk);
        self.shared.1.notify_one();
    }
}

/// The second thread: it plays the oldest bundle, and sleeps while there is none.
fn serve((desk, bell): &(Mutex<Desk>, Condvar), mut small: small::Solver, limit: u64) {
    let unseen = Progress::default();
    let mut meter = Meter::new(limit, &unseen);
    loop {
        let woken = bell.wait_while(lock(desk), |desk| desk.open.is_empty() && !desk.closed);
        let oldest = woken.unwrap_or_else(PoisonError::into_inner).open.front().cloned();
        let Some(bundle) = oldest else { return };
        let verdict = check(&bundle, &mut small, &mut meter);

        let mut desk = lock(desk);
        // If the bundle is gone, the solver has taken it, and counts it too.
        if desk.open.pop_front().is_some() {
            desk.unread = desk.unread.and_then(|work| Ok(work + verdict?));
        }
    }
}

fn lock(desk: &Mutex<Desk>) -> MutexGuard<'_, Desk> {
    desk.lock().unwrap_or_else(PoisonError::into_inner)
}

fn check(bundle: &[Bet], small: &mut small::Solver, meter: &mut Meter) -> Confirmation {
    let before = meter.rounds();
    for &(ref pack, [a, b]) in bundle {
        match small.one_wins([&pack[..a], &pack[a..a + b]], meter) {
            Ok(false) => {}
            Ok(true) | Err(Spent) => return Err(Unconfirmed),
        }
    }
    Ok((meter.rounds() - before) as usize)
}
