//! The winners of skipped sub-games. Every step through a game needs the same ones again, so the
//! latest are kept.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use day22::{Card, Deal, Player, Variant, fast};

use crate::refusal::Refusal;

/// The solver cannot be interrupted, so this bounds how far a request runs past its deadline.
const MAX_ROUNDS: u64 = 30_000_000;

/// Many times what the open games of a real deal need, and a few megabytes at most.
const MAX_KEPT: usize = 4096;

type Kept = BTreeMap<[Vec<Card>; 2], Player>;

/// Who wins a sub-game that starts with these decks.
pub fn of(decks: [Vec<Card>; 2]) -> Result<Player, Refusal> {
    if let Some(&winner) = kept().get(&decks) {
        return Ok(winner);
    }
    // The lock is free meanwhile, so a long sub-game holds up no other request.
    let winner = solve(decks.clone())?;
    let mut kept = kept();
    if kept.len() >= MAX_KEPT {
        kept.clear();
    }
    kept.insert(decks, winner);
    Ok(winner)
}

fn solve([one, two]: [Vec<Card>; 2]) -> Result<Player, Refusal> {
    let deal = Deal::new(one, two).map_err(Refusal::unplayable)?;
    let options = fast::Options { max_rounds: MAX_ROUNDS, ..Default::default() };
    // A recursive game always has a winner, so the solver fails only at its limit.
    let outcome = fast::play(&deal, Variant::Recursive, &options)
        .map_err(|_| Refusal::too_large(format_args!("a sub-game has over {MAX_ROUNDS} rounds")))?;
    Ok(outcome.winner)
}

fn kept() -> MutexGuard<'static, Kept> {
    static KEPT: Mutex<Kept> = Mutex::new(BTreeMap::new());
    KEPT.lock().unwrap_or_else(PoisonError::into_inner)
}
