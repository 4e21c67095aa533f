//! Checks on a second thread the sub-games that player 2 was guessed to win.
//!
//! `docs/crab-combat.md` shows why the outcome stays exact.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use aoc_core::Progress;

use crate::fast::meter::{Meter, Spent};
use crate::fast::small::{self, MAX_CARDS};

/// The most guesses that wait for their check. Past that, the caller plays the games itself.
const BACKLOG: usize = 256;
/// How long the thread rests when nothing waits. Waking it would cost the caller more than a game.
const REST: Duration = Duration::from_micros(50);

/// What the two threads share.
#[derive(Default)]
struct Desk {
    /// Two decks laid end to end, and their sizes.
    guessed: VecDeque<([u16; MAX_CARDS], [usize; 2])>,
    /// The checker's work that the caller's meter has yet to count.
    work: usize,
    /// No more guesses will come.
    closed: bool,
}

/// A thread that plays the sub-games whose winner was guessed, in order.
pub struct Checker {
    desk: Arc<Mutex<Desk>>,
    thread: JoinHandle<Result<bool, Spent>>,
}

impl Checker {
    /// Starts the thread, if the system allows it. It gives up past `limit` rounds of its own.
    pub fn start(small: small::Solver, limit: u64) -> Option<Self> {
        let desk = Arc::default();
        let shared = Arc::clone(&desk);
        let thread = thread::Builder::new().spawn(move || check(&shared, small, limit)).ok()?;
        Some(Self { desk, thread })
    }

    /// Offers a small sub-game as won by player 2, and says whether the thread will check that.
    ///
    /// If the thread has stopped, this fails as if at the limit, and [`Self::finish`] tells why.
    pub fn guess(&self, cards: [&[u16]; 2], meter: &mut Meter) -> Result<bool, Spent> {
        if self.thread.is_finished() {
            return Err(Spent);
        }
        let (mut pack, [a, b]) = ([0; MAX_CARDS], cards.map(<[u16]>::len));
        pack[..a].copy_from_slice(cards[0]);
        pack[a..a + b].copy_from_slice(cards[1]);

        let mut desk = lock(&self.desk);
        meter.charge(std::mem::take(&mut desk.work))?;
        let has_room = desk.guessed.len() < BACKLOG;
        if has_room {
            desk.guessed.push_back((pack, [a, b]));
        }
        Ok(has_room)
    }

    /// Waits for the last check, and says whether every guess was right.
    pub fn finish(self, meter: &mut Meter) -> Result<bool, Spent> {
        lock(&self.desk).closed = true;
        self.thread.thread().unpark();
        let right = self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        if right {
            meter.charge(lock(&self.desk).work)?;
        }
        Ok(right)
    }
}

/// Plays every guessed game, and stops with `false` at the first that player 1 wins.
fn check(desk: &Mutex<Desk>, mut small: small::Solver, limit: u64) -> Result<bool, Spent> {
    let unread = Progress::default();
    let mut meter = Meter::new(limit, &unread);
    let mut counted = 0;
    loop {
        let next = {
            let mut desk = lock(desk);
            desk.work += (meter.rounds() - counted) as usize;
            counted = meter.rounds();
            (desk.guessed.pop_front(), desk.closed)
        };
        match next {
            (Some((pack, [a, b])), _) => {
                if small.one_wins([&pack[..a], &pack[a..a + b]], &mut meter)? {
                    return Ok(false);
                }
            }
            (None, true) => return Ok(true),
            (None, false) => thread::park_timeout(REST),
        }
    }
}

fn lock(desk: &Mutex<Desk>) -> MutexGuard<'_, Desk> {
    desk.lock().unwrap_or_else(PoisonError::into_inner)
}
