//! The forms that the parser takes, and those that it refuses.

use crate::{DiracDice, Error, Rules};

#[track_caller]
fn check(text: &str, expected: Result<[u32; 2], &str>) {
    match (DiracDice::from_text(text, Rules::default()), expected) {
        (Ok(game), Ok(starts)) => assert_eq!(game.starts(), starts),
        (Err(error), Err(words)) => assert!(error.to_string().contains(words), "{error}"),
        (actual, _) => panic!("{text:?}: expected {expected:?}, got {actual:?}"),
    }
}

#[test]
fn forms_that_people_save() {
    for text in [
        "Player 1 starting position: 10\nPlayer 2 starting position: 1\n",
        "PLAYER 2 STARTING POSITION: 1\r\nplayer 1 starting position: 10",
        "Day 21\n\n  Player 1  starting position :\t10 \n\n Player 2: 1\n\n",
        "10\n1\n",
        "10, 1",
        "my starts\n10 1",
    ] {
        check(text, Ok([10, 1]));
    }
}

#[test]
fn refusals_name_the_place_and_the_cause() {
    check("Player 1: 4\nPlayer 2: 11", Err("line 2, column 11: square 11 is not on the board"));
    check("0 8", Err("square 0 is not on the board"));
    check("4 99999999999", Err("too large"));
    check("Player 1: 4\n", Err("player 2 is missing"));
    check("4", Err("player 2 is missing"));
    check("Player 1: 4\nPlayer 1: 4", Err("line 2, column 1: player 1 stands twice"));
    check("Player 1: 4\nPlayer 2: 8\nPlayer 3: 2", Err("a third player"));
    check("4 8 2", Err("cannot tell which two"));
    check("4.8", Err("a whole number"));
    check("-4 8", Err("found `-4`"));
    check("Player 1:\n9\n\nPlayer 2:\n5\n", Err("expected a starting square"));
}

#[test]
fn nothing_that_may_be_a_start_is_skipped() {
    for text in ["Plyer 1: 9\n4\n8", "Playr 1: 4\nPlayer 2: 8", "Alice 2\nPlayer 1: 4\nPlayer 2: 8"]
    {
        check(text, Err("line 1, column 1: expected `Player 1 starting position:`"));
    }
}

fn check_random_texts(count: usize) {
    let mut random = fastrand::Rng::with_seed(21);
    let mut read = 0;
    for _ in 0..count {
        let text: String = (0..random.usize(..15))
            .map(|_| match random.u8(..8) {
                0 => format!("Player {}", random.u8(..4)),
                1 => "starting position".into(),
                2 | 3 => random.u8(..13).to_string(),
                4 => random.char(..).into(),
                5 => random.char(..'¡').into(),
                _ => random.choice([':', ',', ' ', '\n']).unwrap().into(),
            })
            .collect();
        match DiracDice::from_text(&text, Rules::default()) {
            Ok(game) => {
                assert!(game.starts().iter().all(|s| text.contains(&s.to_string())), "{text:?}");
                read += 1;
            }
            Err(Error::Parse(error)) => {
                assert!(error.line() <= text.split('\n').count(), "{text:?}")
            }
            Err(other) => panic!("{text:?}: {other}"),
        }
    }
    assert!(read > count / 1_000, "{read}");
}

#[test]
fn any_text_gives_starts_or_an_error_inside_it() {
    check_random_texts(2_000);
}

#[test]
#[ignore = "a long sweep"]
fn many_texts_give_starts_or_an_error_inside_them() {
    check_random_texts(10_000);
}
