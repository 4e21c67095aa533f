//! Betting gives what one thread gives, however the second thread is scheduled.

use super::*;
use crate::deal::Deal;
use crate::fast::large::{Solver, Threads, highest, two_seldom_loses};
use crate::fast::testing::{decks, narrow};
use crate::kernel::Kernel;
use crate::outcome::{Outcome, Variant};
use crate::rules;

fn small() -> small::Solver {
    small::Solver::new(Kernel::Auto).unwrap()
}

/// The outcome of part 2 and the work counted, with this checker from the start.
fn solve(deal: &Deal, checker: Option<Checker>, limit: u64) -> Option<(Option<Outcome>, u64)> {
    let progress = Progress::default();
    let meter = Meter::new(limit, &progress);
    let mut solver = Solver::new(Variant::Recursive, small(), meter, Threads::One);
    solver.checker = checker;
    let outcome = solver.outer_game(decks(deal)).ok()?;
    Some((outcome, solver.meter.rounds()))
}

#[track_caller]
fn check_betting(deal: &Deal) -> Option<Outcome> {
    let (outcome, work) = solve(deal, None, u64::MAX).unwrap();
    for (limit, expected) in [(work, Some((outcome, work))), (work - 1, None)] {
        let running = Checker::start(small(), limit).unwrap();
        // A thread that never gets a core is as good as none.
        for checker in [running, Checker::without_thread()] {
            assert_eq!(solve(deal, Some(checker), limit), expected, "{deal:?}");
        }
    }
    outcome
}

/// The deals make no bet, less than a bundle, more than one, and more than the backlog holds.
#[test]
fn betting_changes_neither_the_outcome_nor_the_work() {
    for seed in [0, 1, 2, 37] {
        check_betting(&Deal::shuffled(80, seed).unwrap());
    }
}

#[test]
#[ignore = "a long sweep"]
fn betting_changes_nothing_in_many_deals() {
    for seed in 0..12 {
        check_betting(&Deal::shuffled(80, seed).unwrap());
    }
}

/// The first round opens a sub-game of 50 cards that repeats, though player 2 holds the highest.
fn misleading_deal() -> Deal {
    let tiers = [3, 2, 2, 1].repeat(6);
    let one = [&[0], &tiers[..]].concat();
    let two = [&[0, 2, 1], &tiers[..]].concat();
    let mut cards = Vec::from_iter(one.iter().chain(&two).zip(0..).map(|(tier, n)| 100 * tier + n));
    (cards[0], cards[one.len()]) = (24, 26);
    let two = cards.split_off(one.len());
    Deal::new(cards, two).unwrap()
}

/// A checker whose thread has played a whole bundle of this game, and ended.
fn after_a_bundle(cards: [&[u16]; 2], limit: u64) -> Checker {
    let mut checker = Checker::without_thread();
    assert!((0..BUNDLE).all(|_| checker.bet(cards)));
    checker.desk().closed = true;
    serve(&checker.shared, small(), limit);
    checker
}

#[test]
fn the_thread_counts_the_work_of_right_bets_and_keeps_to_the_limit() {
    let cards: [&[u16]; 2] = [&[5, 3], &[8, 4]];
    let progress = Progress::default();
    let mut meter = Meter::new(u64::MAX, &progress);
    assert!(!small().one_wins(cards, &mut meter).unwrap());
    let work = BUNDLE as u64 * meter.rounds();
    assert_eq!(after_a_bundle(cards, work).confirmed(), Ok(work as usize));
    assert_eq!(after_a_bundle(cards, work - 1).confirmed(), Err(Unconfirmed));
}

#[test]
fn the_thread_ends_with_the_checker() {
    let checker = Checker::without_thread();
    let shared = Arc::clone(&checker.shared);
    let thread = thread::spawn(move || serve(&shared, small(), u64::MAX));
    drop(checker);
    thread.join().unwrap();
}

#[test]
fn a_wrong_bet_is_taken_back() {
    let deal = misleading_deal();
    let [one, two] = narrow(&deal);
    assert!(highest(&two) > highest(&one) && two_seldom_loses(one.len() + two.len() - 2));
    let refuted = || after_a_bundle([&one[1..], &two[1..]], u64::MAX);
    assert_eq!(refuted().confirmed(), Err(Unconfirmed));

    // It is found at the end of the attempt, and then in the middle.
    assert_eq!(check_betting(&deal), rules::play(&deal, Variant::Recursive).ok());
    assert_eq!(solve(&deal, Some(refuted()), u64::MAX), solve(&deal, None, u64::MAX));
}
