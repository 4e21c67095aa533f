//! The forms that the parser takes, and those that it refuses.

use day22::{Deal, Player};
use itertools::Itertools;

#[track_caller]
fn check(text: &str, expected: Result<[&[u32]; 2], &str>) {
    match (text.parse::<Deal>(), expected) {
        (Ok(deal), Ok(decks)) => assert_eq!(Player::BOTH.map(|player| deal.cards(player)), decks),
        (Err(error), Err(words)) => assert!(error.to_string().contains(words), "{error}"),
        (actual, _) => panic!("{text:?}: expected {expected:?}, got {actual:?}"),
    }
}

#[test]
fn forms_that_people_save() {
    for text in [
        "Player 1:\n2\n5\n3\n\nPlayer 2:\n1\n4\n6\n",
        "\n  player 1 : \r\n 2 \r\n\r\n5\r\n3\r\nPLAYER 2\r\n1\r\n4\r\n6",
        "Day 22 input\n\nPlayer 2: 1, 4, 6\nPlayer 1: 2 5,\n3\n",
        "Player 1:\r2\r5\r3\r\rPlayer 2:\r1\r4\r6\r\n",
        "2,5,3\n1,4,6",
        "2 5 3\n\n\n1\t4\t6\n",
        "2\n5\n3\n \n1\n4\n6\n",
        "Player 1:,2,5,3,,Player 2:,1,4,6\n",
        "Player 1: 2 5 3 Player 2: 1 4 6",
        "Player 1:,,\n2,,\n5,,\n3,,\n,,\nPlayer 2:,,\n1,,\n4,,\n6,,\n",
        "My deal,,\n,,\nPlayer 1: 2\n,,\n5,3\nPlayer 2:,1,4,6\n,,\n",
        "2\n5\n3\n#\n1\n4\n6\n",
        "2 5 3\n\n- - -\n\n1 4 6\n",
        "Player 1: 2 5 3\n=====\nPlayer 2: 1 4 6",
    ] {
        check(text, Ok([&[2, 5, 3], &[1, 4, 6]]));
    }
    check("4294967295\n1", Ok([&[u32::MAX], &[1]]));
    check("Player 1:\n1,234\nPlayer 2:\n5,678", Ok([&[1, 234], &[5, 678]]));
}

#[test]
fn refusals_name_the_place_and_the_cause() {
    check("2 5\n1 5", Err("line 2, column 3: card 5 stands twice, on line 1 and on line 2"));
    check("2 0\n1", Err("line 1, column 3: card 0"));
    check("2 -5\n1", Err("expected a card, found `-5`"));
    check("l0\n2\n\n3", Err("line 1, column 1: expected `Player 1:` or a card, found `l0`"));
    check("2,,3\n1", Err("line 1, column 3: expected a card"));
    check("4294967296\n1", Err("too large"));
    check("Player 1:\n2\n5\n", Err("player 2 is missing"));
    check("Player 1:\n\nPlayer 2:\n1", Err("line 1, column 1: player 1 has no cards"));
    check("Player 1: 1\nPlayer 1: 2", Err("player 1 stands twice"));
    check("Player 1: 1\nPlayer 2: 2\nPlayer 3: 3", Err("a third player"));
    check("Player 1 starting position: 4", Err("found `starting`"));
    check(&format!("1\n{}", (2..=10_001).join(" ")), Err("the limit is 10000"));
}

#[test]
fn nothing_that_may_be_a_card_is_skipped() {
    check("Plyer 1: 9\n2\n6\n\n5\n8", Err("line 1, column 1: expected `Player 1:` or a card"));
    check("Playr 1:\n9\n2\n\nPlayer 2:\n5\n8", Err("line 1, column 1: expected `Player 1:`"));
    check("Day 22\nCrab: 9\nPlayer 1: 2\nPlayer 2: 5", Err("line 2, column 1"));
    check("Player 1:\n2\n#\n3\nPlayer 2:\n1", Err("line 3, column 1: expected a card"));
    check("2\n?\n3\n\n1", Err("a third group"));
    check("#\n2\n\n1", Err("line 1, column 1"));
    check("2\n\n1\n#\n", Err("line 4, column 1: expected a card"));
    check("Player 1:,2,,3,,Player 2:,1", Err("line 1, column 13: expected a card"));
    check("9 Player 1: 2 Player 2: 1", Err("no `Player` header"));
}

#[test]
fn ambiguous_files_say_why() {
    check("1\n2\n3\n4", Err("cannot tell where player 2's cards begin"));
    check("1\n\n2\n\n3", Err("line 5, column 1: a third group"));
    check("1\n2\nPlayer 2:\n3", Err("no `Player` header"));
    check("Player 1:\n7\n1,234\nPlayer 2:\n3", Err("one large card or several"));
}

#[test]
fn any_text_gives_a_deal_or_an_error_inside_it() {
    let mut random = fastrand::Rng::with_seed(22);
    let mut read = 0;
    for _ in 0..20_000 {
        let text: String = (0..random.usize(..15))
            .map(|_| match random.u8(..12) {
                0 => format!("Player {}{}", random.u8(..4), [":", ""][random.usize(..2)]),
                1 => random.u64(..100_000_000_000).to_string(),
                2..=4 => random.u16(..1_000).to_string(),
                5 => random.char(..).into(),
                6 => random.char(..'¡').into(),
                _ => random.choice([',', ' ', '\n', '\n']).unwrap().into(),
            })
            .collect();
        match text.parse::<Deal>() {
            Ok(deal) => {
                assert_eq!(deal.to_string().parse(), Ok(deal), "{text:?}");
                read += 1;
            }
            Err(error) => assert!(error.line() <= text.split(['\r', '\n']).count(), "{text:?}"),
        }
    }
    assert!(read > 100, "{read}");
}

#[test]
fn a_deal_reads_back_as_it_prints() {
    for (cards, seed) in (2..80).cartesian_product(0..25) {
        let deal = Deal::shuffled(cards, seed).unwrap();
        assert_eq!(deal.to_string().parse(), Ok(deal));
    }
}
