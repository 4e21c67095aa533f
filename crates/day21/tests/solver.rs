//! The fast solvers against the plain rules.
//!
//! The sweeps run in full with `--ignored`.

use aoc_core::Input;
use day21::rules::{Multiverse, Practice};
use day21::{DiracDice, Error, Player, Rules, Wins, fast};
use itertools::iproduct;

#[track_caller]
fn check_practice(game: &DiracDice) {
    let mut plain = Practice::new(game);
    plain.by_ref().for_each(drop);
    assert_eq!(fast::practice(game).ok(), plain.finish(), "{game:?}");
}

#[track_caller]
fn check_dirac(game: &DiracDice) {
    let plain: Vec<_> = Multiverse::new(game).collect();
    assert_eq!(fast::wins_by_turn(game).unwrap(), plain, "{game:?}");
    assert_eq!(fast::wins(game).unwrap(), plain.into_iter().collect(), "{game:?}");
}

fn game(starts: [u32; 2], rules: Rules) -> DiracDice {
    DiracDice::new(starts, rules).unwrap()
}

/// Seeded games with every rule changed.
fn games() -> impl Iterator<Item = DiracDice> {
    let mut random = fastrand::Rng::with_seed(21);
    (0..256).map(move |n| {
        let rules = Rules {
            board: random.u32(1..14),
            rolls: random.u32(1..5),
            practice_sides: [random.u32(1..30), 100][n % 2],
            practice_target: random.u64(1..[40, 20_000][n / 2 % 2]),
            dirac_sides: random.u32(1..[5, 16][n % 2]),
            dirac_target: random.u64(1..12),
        };
        game([random.u32(1..=rules.board), random.u32(1..=rules.board)], rules)
    })
}

/// The puzzle's rules with another part 2.
fn dirac(board: u32, rolls: u32, dirac_sides: u32, dirac_target: u64) -> Rules {
    Rules { board, rolls, dirac_sides, dirac_target, ..Rules::default() }
}

#[test]
fn skipping_periods_follows_the_rules() {
    games().take(32).for_each(|game| check_practice(&game));
}

#[test]
fn counting_alone_follows_the_rules() {
    games()
        .filter(|game| game.rules().dirac_target <= 7)
        .take(32)
        .for_each(|game| check_dirac(&game));
}

#[test]
#[ignore = "a long sweep"]
fn both_parts_of_many_games_follow_the_rules() {
    for game in games() {
        check_practice(&game);
        check_dirac(&game);
    }
}

#[test]
fn part_1_from_every_start() {
    for (one, two) in iproduct!(1..=10, 1..=10) {
        check_practice(&game([one, two], Rules::default()));
    }
}

/// A player's counts depend on their own start alone, so five games cover all ten.
fn check_every_start(dirac_target: u64) {
    for one in 1..=5 {
        check_dirac(&game([one, one + 5], Rules { dirac_target, ..Rules::default() }));
    }
}

#[test]
fn part_2_from_every_start() {
    check_every_start(9);
}

#[test]
#[ignore = "a long sweep"]
fn part_2_from_every_start_to_the_puzzles_target() {
    check_every_start(21);
}

/// `wins` takes 32-bit lanes where it can, and `wins_table` never does.
fn check_widths(dirac_target: u64, squares: &[u32]) {
    let rules = Rules { dirac_target, ..Rules::default() };
    let table = fast::wins_table(&rules, squares).unwrap();
    for (one, two) in iproduct!(0..squares.len(), 0..squares.len()) {
        let wins = fast::wins(&game([squares[one], squares[two]], rules)).unwrap();
        assert_eq!(wins, table[one][two], "{one} {two} {dirac_target}");
    }
}

#[test]
fn both_widths_agree_on_either_side_of_the_switch() {
    for target in 1..=25 {
        check_widths(target.into(), &[1 + target % 10, 1 + (target + 3) % 10]);
    }
}

#[test]
#[ignore = "a long sweep"]
fn both_widths_agree_from_every_start() {
    (1..=30).for_each(|target| check_widths(target, &Vec::from_iter(1..=10)));
}

fn check_many_digits(rules: Rules) {
    let game = game([1, rules.board], rules);
    check_dirac(&game);
    assert!(fast::wins(&game).unwrap().into_answer().bits() > 512);
}

#[test]
fn counts_of_many_digits_follow_the_rules() {
    check_many_digits(dirac(2, 30, 2, 10));
}

#[test]
fn a_board_far_wider_than_the_target_follows_the_rules() {
    check_dirac(&game([40, 1], dirac(40, 2, 3, 12)));
    check_dirac(&game([3, 17], dirac(20, 2, 23, 5)));
    check_dirac(&game([1_000, 1], dirac(1_000, 1, 1, 22)));
}

#[test]
#[ignore = "a long sweep"]
fn larger_tables_follow_the_rules() {
    check_many_digits(dirac(3, 12, 7, 14));
    check_dirac(&game([100_000, 1], dirac(100_000, 1, 1, 223)));
}

#[test]
fn the_library_gives_both_counts() {
    let wins: Wins = fast::wins(&game([4, 8], Rules::default())).unwrap();
    let counts = [Player::One, Player::Two].map(|player| wins.of(player).to_string());
    assert_eq!(counts, ["444356092776315", "341960390180808"]);
}

#[test]
fn the_largest_practice_game_does_not_overflow() {
    let target = 10u64.pow(18);
    let rules = Rules { board: 1, rolls: 100, practice_target: target, ..Rules::default() };
    let (loser, turns) = (u128::from(target) - 1, 2 * u128::from(target) - 1);
    assert_eq!(fast::practice(&game([1, 1], rules)).unwrap().answer(), loser * turns * 100);
}

#[test]
fn too_much_work_is_refused_with_the_limit() {
    let refusal = |error: Error| error.to_string();
    let limit = fast::max_dirac_target(&Rules::default());
    for dirac_target in [limit + 1, u64::MAX] {
        let game = game([1, 1], Rules { dirac_target, ..Rules::default() });
        assert!(refusal(fast::wins(&game).unwrap_err()).ends_with(&format!("limit is {limit}")));
    }
    let rules = Rules { practice_sides: 999_999_999, practice_target: 1 << 50, ..Rules::default() };
    assert!(refusal(fast::practice(&game([1, 1], rules)).unwrap_err()).contains("practice-target"));
    let rules = Rules { rolls: 0, ..Rules::default() };
    assert!(refusal(DiracDice::new([1, 1], rules).unwrap_err()).contains("rolls=0"));
}

#[test]
fn a_setting_that_is_no_number_is_refused_with_the_limit() {
    for value in ["-1", "ten", "99999999999"] {
        let error = day21::parse(&Input::new("4 8").with("board", value)).unwrap_err();
        assert!(error.to_string().ends_with("the limit is 100000"), "{error}");
    }
}

#[test]
fn the_settings_default_to_the_puzzles_rules() {
    assert_eq!(day21::parse(&Input::new("4 8")).unwrap(), game([4, 8], Rules::default()));
}
