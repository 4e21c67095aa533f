//! Tests that call the large solver directly.

use aoc_core::Progress;

use super::*;
use crate::deal::Deal;
use crate::fast::testing::{VARIANTS, decks, random_deals};
use crate::kernel::Kernel;
use crate::rules::{self, Ending, Step};

/// Small packs reach every kind of stop far more often than the packs that come here in use.
fn check_small_packs(count: usize) {
    let progress = Progress::default();
    for (deal, variant) in itertools::iproduct!(random_deals(count, 24), VARIANTS) {
        let small = small::Solver::new(Kernel::Portable).unwrap();
        let meter = Meter::new(u64::MAX, &progress);
        let mut solver = Solver::new(variant, small, meter, Threads::Two);
        let outcome = solver.outer_game(decks(&deal)).unwrap();
        assert_eq!(outcome, rules::play(&deal, variant).ok(), "{deal:?} {variant:?}");
    }
}

#[test]
fn agrees_with_the_plain_rules_on_small_packs() {
    check_small_packs(2_000);
}

#[test]
#[ignore = "a long sweep"]
fn agrees_with_the_plain_rules_on_many_small_packs() {
    check_small_packs(10_000);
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
        let mut solver = Solver::new(Variant::Recursive, small, meter, Threads::One);
        assert!(solver.one_wins_round(&parent).unwrap());
    }
}
