//! The plain rules, on deals that each catch one common misreading of them.

use day22::rules::{self, Ending, Playthrough, Step};
use day22::{Deal, Error, Variant};

#[track_caller]
fn check(deal: &str, simple: Result<u64, Error>, recursive: u64) {
    let score = |variant| rules::play(&deal.parse().unwrap(), variant).map(|outcome| outcome.score);
    assert_eq!((score(Variant::Plain), score(Variant::Recursive)), (simple, Ok(recursive)));
}

#[test]
fn a_sub_game_copies_only_as_many_cards_as_were_drawn() {
    check("2 5 3\n1 4 6", Ok(84), 65);
}

#[test]
fn a_repeat_ends_a_sub_game() {
    check("7 5 3 1\n6 8 4 2", Ok(193), 193);
}

#[test]
fn a_repeat_needs_both_decks() {
    check("1 2 9 7 3\n10 5 6 4 8", Ok(305), 298);
}

#[test]
fn positions_with_equal_scores_differ() {
    check("3 5 1\n4 2 6", Ok(66), 66);
}

#[test]
fn an_outer_repeat_scores_player_1_at_the_first_repeated_position() {
    check("5 2\n1 4 3", Err(Error::Endless), 12);
    check("6 13 10 18 2 14 4 7 5\n11 15 8 17 12 9 1 16 3", Err(Error::Endless), 1017);
}

#[test]
fn cards_may_be_large_and_decks_uneven() {
    check("300 2 70000 1\n3 256 4000000000", Ok(24000281436), 24000281436);
}

/// High and low cards alternate, so the players win in turns, for ever. The cycle is too long
/// for a simple game to remember every position of it.
#[test]
fn a_long_simple_cycle_is_found_from_a_few_positions() {
    let deck = |cards: std::ops::Range<u32>| cards.map(|n| n + 1000 * (n % 2)).collect();
    let deal = Deal::new(deck(1..103), deck(200..301)).unwrap();
    let mut playthrough = Playthrough::new(&deal, Variant::Plain);
    while playthrough.advance().is_ok_and(|outcome| outcome.is_none()) {}
    assert!(matches!(playthrough.step(), Step::Over(Ending::Repeat { .. })));
    assert!(playthrough.rounds() > 5_000, "{}", playthrough.rounds());
}
