//! Every kernel that this processor can run, against the plain rules.
//!
//! The sweeps run in full with `--ignored`.

use std::collections::VecDeque;

use aoc_core::{Input, Solution};
use day22::fast::{self, Kernel, Options};
use day22::rules::{self, Playthrough, Step};
use day22::{Card, Deal, Error, Outcome, Player, Puzzle, Variant};
use fastrand::Rng;
use itertools::Itertools;

const VARIANTS: [Variant; 2] = [Variant::Plain, Variant::Recursive];

fn kernels() -> impl Iterator<Item = Kernel> {
    Kernel::available().filter(|kernel| matches!(kernel, Kernel::Portable | Kernel::Avx2))
}

fn play(deal: &Deal, variant: Variant, kernel: Kernel, max_rounds: u64) -> Result<Outcome, Error> {
    fast::play(deal, variant, &Options { kernel, max_rounds, ..Options::default() })
}

#[track_caller]
fn check(deal: &Deal, variant: Variant, max_rounds: u64, expected: &Result<Outcome, Error>) {
    for kernel in kernels() {
        let found = play(deal, variant, kernel, max_rounds);
        assert_eq!(&found, expected, "{kernel} {variant:?} {deal:?}");
    }
}

/// Checks both parts, but skips one that takes the plain rules over `patience` rounds.
/// Returns part 2's outcome, if it was checked.
#[track_caller]
fn agree(deal: &Deal, patience: u64) -> Option<Outcome> {
    let [_, recursive] = VARIANTS.map(|variant| {
        let expected = play(deal, variant, Kernel::Plain, patience);
        if !matches!(expected, Err(Error::TooManyRounds(_) | Error::TooManyPositions)) {
            check(deal, variant, u64::MAX, &expected);
        }
        expected.ok()
    });
    recursive
}

fn split(pack: &[Card], at: usize) -> Deal {
    Deal::new(pack[..at].to_vec(), pack[at..].to_vec()).unwrap()
}

/// Uneven decks of cards from `lowest` up, each 1 to `widest_gap` above the last.
fn random_deal(random: &mut Rng, size: usize, lowest: Card, widest_gap: Card) -> Deal {
    let rising =
        std::iter::successors(Some(lowest), |card| Some(card + random.u32(1..=widest_gap)));
    let mut pack = rising.take(size).collect_vec();
    random.shuffle(&mut pack);
    split(&pack, random.usize(1..size))
}

/// A deal whose cards lie in these tiers: any card of a higher tier beats any of a lower one.
/// All are too high to start a sub-game.
fn tiered(one: &[Card], two: &[Card]) -> Deal {
    let mut offsets = (0..(one.len() + two.len()) as Card).collect_vec();
    Rng::with_seed(1).shuffle(&mut offsets);
    let cards = one.iter().chain(two).zip(offsets).map(|(tier, offset)| tier * 100_000 + offset);
    split(&cards.collect_vec(), one.len())
}

fn check_all_deals(size: usize) {
    for pack in (1..=size as Card).permutations(size) {
        for at in 1..size {
            assert!(agree(&split(&pack, at), u64::MAX).is_some());
        }
    }
}

#[test]
fn all_deals_of_up_to_seven_cards() {
    (2..=7).for_each(check_all_deals);
}

#[test]
#[ignore = "a long sweep"]
fn all_deals_of_eight_cards() {
    check_all_deals(8);
}

fn check_every_size(passes: usize, patience: u64, at_least: usize) {
    let mut random = Rng::with_seed(2020);
    for size in 2..=70 {
        let mut checked = 0;
        for widest_gap in [1, 1, 2, 2, 3, 5, 50, Card::MAX / 72].repeat(passes) {
            let deal = random_deal(&mut random, size, 1, widest_gap);
            checked += agree(&deal, patience).iter().count();
        }
        assert!(checked >= at_least, "only {checked} deals of {size} cards were checked");
    }
}

#[test]
fn random_deals_of_2_to_70_cards() {
    check_every_size(1, 4_000, 1);
}

#[test]
#[ignore = "a long sweep"]
fn many_random_deals_of_2_to_70_cards() {
    check_every_size(3, 10_000, 5);
}

#[test]
fn shuffled_packs_of_the_puzzle_size() {
    let checked = (0..8).filter_map(|seed| agree(&Deal::shuffled(50, seed).unwrap(), 30_000));
    assert!(checked.count() >= 2);
}

#[test]
#[ignore = "a long sweep"]
fn long_games_of_the_puzzle_size() {
    for seed in 0..8 {
        assert!(agree(&Deal::shuffled(50, seed).unwrap(), u64::MAX).is_some());
    }
}

fn check_large_packs(step: usize) {
    let mut random = Rng::with_seed(22);
    let mut checked = 0;
    for size in (65..=140).step_by(step) {
        // With no low cards the sub-games are few and large.
        let lowest = size as Card / random.u32(3..=4);
        checked += agree(&random_deal(&mut random, size, lowest, 2), 15_000).iter().count();
    }
    assert!(checked >= 30 / step, "{checked}");
}

#[test]
fn packs_too_large_for_a_kernel() {
    check_large_packs(6);
}

#[test]
#[ignore = "a long sweep"]
fn many_packs_too_large_for_a_kernel() {
    check_large_packs(1);
}

#[test]
fn the_highest_cards_there_are() {
    for size in [2, 9, 64, 65, 128] {
        let mut pack = (1..=3).chain((0..=Card::MAX).rev()).skip(2).take(size).collect_vec();
        Rng::with_seed(3).shuffle(&mut pack);
        assert!(agree(&split(&pack, size / 2), u64::MAX).is_some());
    }
}

#[test]
fn an_outer_repeat_scores_the_first_repeated_position() {
    let mut random = Rng::with_seed(7);
    for size in [5, 10, 11, 14, 23, 39, 63, 67] {
        let repeats = (0..2_000).filter(|_| {
            let lowest = random.u32(1..=size as Card / 2);
            agree(&random_deal(&mut random, size, lowest, 2), 20_000).is_some_and(|o| o.repeated)
        });
        assert_eq!(repeats.take(8).count(), 8, "{size} cards");
    }
}

#[test]
fn part_1_of_large_packs() {
    for size in [101, 500, 1_000] {
        let deal = Deal::shuffled(size, 1).unwrap();
        check(&deal, Variant::Plain, u64::MAX, &rules::play(&deal, Variant::Plain));
    }
}

/// The score and the rounds of a game that ends with no sub-game. The plain rules would take
/// seconds to look for a repeat in games this long.
fn bare_loop(deal: &Deal) -> (u64, u64) {
    let [mut one, mut two] = Player::BOTH.map(|p| VecDeque::from(deal.cards(p).to_vec()));
    let mut rounds = 0;
    while let (Some(&a), Some(&b)) = (one.front(), two.front()) {
        let _ = (one.pop_front(), two.pop_front());
        if a > b {
            one.extend([a, b])
        } else {
            two.extend([b, a])
        }
        rounds += 1;
    }
    (one.iter().chain(&two).rev().zip(1..).map(|(&card, n)| u64::from(card) * n).sum(), rounds)
}

/// Player 1 holds the odd cards and then the even ones, and player 2 the second highest alone.
fn lopsided(size: Card) -> Deal {
    let pack = (1..=size).step_by(2).chain((2..=size).step_by(2));
    Deal::new(pack.filter(|&card| card != size - 1).collect(), vec![size - 1]).unwrap()
}

#[test]
fn a_lone_card_holds_out_for_six_million_rounds() {
    let outcome = play(&lopsided(6_999), Variant::Plain, Kernel::Auto, 2 * 6_123_251);
    assert_eq!(outcome.unwrap().score, 85_743_871_502);
}

/// The limit counts all work, so it fails a shortcut that costs more than its share of the rounds.
#[test]
fn no_shape_of_deal_costs_much_more_than_its_rounds() {
    let deal = |one: Vec<Card>, two: Vec<Card>| Deal::new(one, two).unwrap();
    let mut deals = Vec::from([200, 1_000, 10_000].map(lopsided));
    for n in [200, 2_000] {
        deals.push(deal((1..n).collect(), vec![n]));
        deals.push(deal((1..n).step_by(2).collect(), (2..=n).rev().step_by(2).collect()));
    }
    for n in [201, 9_999, 10_000] {
        deals.push(deal((1..n).rev().collect(), vec![n]));
        deals.push(deal((1..n / 2).collect(), (n / 2..=n).collect()));
        deals.push(deal((1..n).step_by(2).collect(), (2..n).step_by(2).chain([n]).collect()));
    }
    for deal in deals {
        let (score, rounds) = bare_loop(&deal);
        let outcome = play(&deal, Variant::Plain, Kernel::Auto, 3 * rounds);
        assert_eq!(outcome.map(|outcome| outcome.score), Ok(score), "{rounds} rounds");
    }
}

#[test]
fn an_anchor_shows_at_once_that_a_large_game_is_endless() {
    let endless = (0..20).filter(|&seed| {
        let deal = Deal::shuffled(9_999, seed).unwrap();
        let outcome = play(&deal, Variant::Plain, Kernel::Auto, 5_000_000);
        outcome == Err(Error::Endless)
    });
    assert_eq!(endless.count(), 20);
}

/// These cycles are billions of rounds long, and begin at the first position.
#[test]
fn the_orbit_test_proves_cycles_too_long_to_walk() {
    let odd = tiered(&[2, 1].repeat(2_477), &[vec![1], [2, 1].repeat(2_503)].concat());
    let block = [3, 2, 2, 1];
    let even = tiered(&block.repeat(1_237), &[vec![2, 1], block.repeat(1_249)].concat());
    for deal in [odd, even] {
        check(&deal, Variant::Plain, 1_000_000, &Err(Error::Endless));
        let score = rules::Game::new(&deal, Variant::Recursive).deck(Player::One).score();
        for kernel in kernels() {
            let outcome = play(&deal, Variant::Recursive, kernel, 1_000_000).unwrap();
            assert_eq!(
                (outcome.winner, outcome.score, outcome.repeated),
                (Player::One, score, true)
            );
        }
    }
}

/// Each game's first round opens a sub-game of four cards fewer, with player 2 on the highest.
fn nested(size: Card) -> Deal {
    let half = size / 2;
    let deck = |top: Card, filler: Card| {
        (1..=top).rev().step_by(2).chain(filler..).take(half as usize).collect_vec()
    };
    Deal::new(deck(half - 1, 100_000), deck(half - 2, 200_000)).unwrap()
}

fn check_nesting(size: Card, limit: u64) {
    let deal = nested(size);
    let mut playthrough = Playthrough::new(&deal, Variant::Recursive);
    while playthrough.step() == Step::EnterSubGame {
        playthrough.advance().unwrap();
    }
    assert!(playthrough.waiting().len() > size as usize / 5);

    let run = move || check(&deal, Variant::Recursive, limit, &Err(Error::TooManyRounds(limit)));
    std::thread::Builder::new().stack_size(256 << 10).spawn(run).unwrap().join().unwrap();
}

#[test]
fn deep_nesting_needs_little_stack() {
    check_nesting(4_000, 1_000_000);
}

#[test]
#[ignore = "a long sweep"]
fn the_deepest_nesting_needs_little_stack() {
    check_nesting(10_000, 50_000_000);
}

#[test]
fn nested_games_agree() {
    let checked = (8..=80).step_by(2).filter_map(|size| agree(&nested(size), 5_000));
    assert!(checked.count() >= 10);
}

#[test]
#[ignore = "a long sweep"]
fn long_nested_games_agree() {
    for size in (8..=80).step_by(2) {
        agree(&nested(size), 100_000);
    }
}

/// The first round opens a sub-game of 73 cards, and its first round one of 68 or 69. Player 1
/// has so few cards that this one round often decides the game.
#[test]
fn large_sub_games_decide_rounds_of_large_sub_games() {
    let mut random = Rng::with_seed(5);
    let checked = [66, 67].repeat(30).into_iter().filter_map(|inner| {
        let mut pack = (100..171).collect_vec();
        random.shuffle(&mut pack);
        let one = [&[3, 2], &pack[..2]].concat();
        let two = [&[70, inner, 200], &pack[2..]].concat();
        agree(&Deal::new(one, two).unwrap(), 10_000)
    });
    assert!(checked.count() >= 20);
}

#[test]
fn the_round_limit_ends_long_work_and_names_its_setting() {
    for (size, variant) in [
        (50, Variant::Plain),
        (50, Variant::Recursive),
        (10_000, Variant::Plain),
        (200, Variant::Recursive),
    ] {
        for kernel in Kernel::available() {
            let error = play(&Deal::shuffled(size, 0).unwrap(), variant, kernel, 20).unwrap_err();
            assert_eq!(error, Error::TooManyRounds(20), "{kernel} {size}");
            assert!(error.to_string().contains("limit on work, max-rounds=20"));
        }
    }
}

#[test]
fn long_work_reports_progress() {
    let options = Options { max_rounds: 3_000_000, ..Options::default() };
    fast::play(&Deal::shuffled(1_000, 0).unwrap(), Variant::Recursive, &options).unwrap_err();
    assert!(options.progress.get() >= 3_000_000);
}

fn refusal(setting: &str, value: &str) -> Option<String> {
    let input = Input::new("Player 1: 1\nPlayer 2: 2").with(setting, value);
    Puzzle::parse(&input).err().map(|error| error.to_string())
}

#[test]
fn a_kernel_runs_or_is_refused() {
    let deal = Deal::shuffled(10, 0).unwrap();
    for kernel in Kernel::ALL {
        let refused = refusal("kernel", &kernel.to_string());
        let played = play(&deal, Variant::Recursive, kernel, u64::MAX);
        if kernel.is_available() {
            assert_eq!((refused, played), (None, rules::play(&deal, Variant::Recursive)));
        } else {
            assert!(refused.unwrap().contains("it can run auto, portable"));
            assert_eq!(played, Err(Error::KernelUnavailable(kernel)));
        }
    }
}

#[test]
fn auto_is_the_fastest_kernel_that_runs() {
    let fastest = if Kernel::Avx2.is_available() { Kernel::Avx2 } else { Kernel::Portable };
    assert_eq!("auto".parse().map(Kernel::resolve), Ok(fastest));
    assert_eq!(refusal("kernel", "auto"), None);
}

#[test]
fn senseless_settings_are_refused() {
    assert!(refusal("kernel", "sse").unwrap().contains("auto, portable, avx2, plain"));
    assert!(refusal("max-rounds", "0").unwrap().contains("at least 1"));
}

#[test]
fn the_setting_and_the_library_share_a_default_limit() {
    let setting = Puzzle::SETTINGS.iter().find(|s| s.name() == "max-rounds").unwrap();
    assert_eq!(setting.default(), Options::DEFAULT_MAX_ROUNDS.to_string());
}
