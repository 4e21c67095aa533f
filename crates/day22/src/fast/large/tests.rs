//! Tests that call the large solver directly.

use aoc_core::Progress;

use super::*;
use crate::deal::Deal;
use crate::fast::testing::{VARIANTS, decks, narrow, random_deals};
use crate::kernel::Kernel;
use crate::rules::{self, Ending, Step};

/// Small packs reach every kind of stop far more often than the packs that come here in use.
#[test]
fn agrees_with_the_plain_rules_on_small_packs() {
    let progress = Progress::default();
    for (deal, variant) in itertools::iproduct!(random_deals(10_000, 24), VARIANTS) {
        let small = small::Solver::new(Kernel::Portable).unwrap();
        let mut solver = Solver::new(variant, small, Meter::new(u64::MAX, &progress));
        let outcome = solver.outer_game(decks(&deal)).unwrap();
        assert_eq!(outcome, rules::play(&deal, variant).ok(), "{deal:?} {variant:?}");
    }
}

/// Each sub-game is a cycle of thousands of rounds, and the limit is too low for any test of
/// repetition. One pack is for the kernel, and one too large for it.
#[test]
fn the_high_card_and_the_anchor_cut_sub_games_short() {
    let progress = Progress::default();
    // Player 2's leaders count from 3000: player 1's are the highest cards, or only anchors.
    for (leaders, (pairs_one, pairs_two)) in
        itertools::iproduct!([4000, 2000], [(13, 16), (23, 29)])
    {
        let pairs = |count, leader: u16, follower: u16| {
            (0..count).flat_map(move |i| [leader + i, follower + i])
        };
        let one = [2 * pairs_one].into_iter().chain(pairs(pairs_one, leaders, 1000));
        let two = [2 * pairs_two + 1, 999].into_iter().chain(pairs(pairs_two, 3000, 1500));
        let parent = Decks::new([&Vec::from_iter(one), &Vec::from_iter(two)]);

        let [one, two] = parent
            .sub_game(Variant::Recursive)
            .unwrap()
            .map(|deck| deck.iter().map(|&card| card.into()).collect());
        let mut plain = rules::Playthrough::new(&Deal::new(one, two).unwrap(), Variant::Recursive);
        while plain.advance().unwrap().is_none() {}
        assert!(
            plain.rounds() > 5_000 && matches!(plain.step(), Step::Over(Ending::Repeat { .. }))
        );

        let (small, meter) =
            (small::Solver::new(Kernel::Portable).unwrap(), Meter::new(150, &progress));
        let mut solver = Solver::new(Variant::Recursive, small, meter);
        assert!(solver.one_wins_round(&parent).unwrap());
    }
}

/// The outcome of part 2 and the work counted, with the checker running from the start or never.
fn solve(deal: &Deal, guess: bool, limit: u64) -> Option<(Option<Outcome>, u64)> {
    let progress = Progress::default();
    let small = small::Solver::new(Kernel::Auto).unwrap();
    let checker = guess.then(|| Checker::start(small.clone(), limit).unwrap());
    let meter = Meter::new(limit, &progress);
    let mut solver =
        Solver { variant: Variant::Recursive, small, meter, guess_after: None, checker };
    let outcome = solver.outer_game(decks(deal)).ok()?;
    Some((outcome, solver.meter.rounds()))
}

#[track_caller]
fn check_guessing(deal: &Deal) -> Option<Outcome> {
    let (outcome, work) = solve(deal, false, u64::MAX).unwrap();
    assert_eq!(solve(deal, true, work), Some((outcome, work)), "{deal:?}");
    assert_eq!(solve(deal, true, work - 1), None, "{deal:?}");
    outcome
}

#[test]
fn guessing_changes_neither_the_outcome_nor_the_work() {
    for seed in 0..12 {
        check_guessing(&Deal::shuffled(80, seed).unwrap());
    }
}

/// The first round opens a sub-game of 50 cards that repeats, though player 2 holds the highest.
#[test]
fn a_wrong_guess_is_taken_back() {
    let tiers = [3, 2, 2, 1].repeat(6);
    let one = [&[0], &tiers[..]].concat();
    let two = [&[0, 2, 1], &tiers[..]].concat();
    let mut cards = Vec::from_iter(one.iter().chain(&two).zip(0..).map(|(tier, n)| 100 * tier + n));
    (cards[0], cards[one.len()]) = (24, 26);
    let two = cards.split_off(one.len());
    let deal = Deal::new(cards, two).unwrap();

    let [one, two] = narrow(&deal);
    let progress = Progress::default();
    let mut meter = Meter::new(u64::MAX, &progress);
    let checker = Checker::start(small::Solver::new(Kernel::Auto).unwrap(), u64::MAX).unwrap();
    assert!(highest(&two) > highest(&one) && two_seldom_loses(one.len() + two.len() - 2));
    assert!(checker.guess([&one[1..], &two[1..]], &mut meter).unwrap());
    assert!(!checker.finish(&mut meter).unwrap());

    assert_eq!(check_guessing(&deal), rules::play(&deal, Variant::Recursive).ok());
}
