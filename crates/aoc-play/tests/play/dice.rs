//! The routes of Dirac Dice.

use day21::{DiracDice, Player, Rules, fast};
use serde_json::json;

use crate::server::{Server, save};

#[test]
fn the_example_plays_to_its_answer() {
    let server = Server::start();
    let at = |turn| server.call("dirac-dice/position", json!({"turn": turn}));
    let second = at(json!(2)).json();
    assert_eq!(second["pawns"], json!([{"square": 10, "score": 10}, {"square": 3, "score": 3}]));
    assert_eq!(
        second["log"][1],
        json!({"turn": 2, "player": 2, "rolls": [4, 5, 6], "square": 3, "score": 3})
    );
    assert_eq!((&second["turns"], &second["result"]), (&json!(331), &json!(null)));
    let end = at(json!("end")).json();
    let result = json!({"winner": 1, "losing_score": 745, "rolls": 993, "answer": "739785"});
    assert_eq!(end["result"], result);
    assert_eq!(end["log"].as_array().unwrap().len(), 50);
    assert_eq!(at(json!(331)).json(), end);
    assert_eq!(at(json!(332)).check_refusal(422, "ends with turn 331")["nearest"], 331);
}

#[test]
fn the_example_has_its_universes() {
    let reply = Server::start().call("dirac-dice/universes", json!({})).json();
    assert_eq!(reply["wins"], json!(["444356092776315", "341960390180808"]));
    assert_eq!(reply["answer"], "444356092776315");
    assert_eq!(reply["by_turn"][2], json!([(4608 * 729).to_string(), (1730 * 15075).to_string()]));
    assert_eq!(reply["map"][3][7], json!({"favoured": 1, "share": 0.565110}));
    assert_eq!(reply["map"][3][0]["favoured"], 2);
}

#[test]
fn only_a_player_who_never_loses_always_wins() {
    let server = Server::start();
    let odds = |rules| server.call("dirac-dice/universes", json!({"rules": rules})).json();
    // Player 1 lands on 2, and player 2 on 10.
    let certain = odds(json!({"rolls": 1, "dirac_sides": 1, "dirac_target": 9}));
    assert_eq!(certain["map"][0][8], json!({"favoured": 2, "share": 0.0, "always": true}));
    assert!(!odds(json!({})).to_string().contains("always"));
}

#[test]
fn large_counts_stay_exact() {
    let query = json!({"starts": [2, 7], "rules": {"board": 7, "dirac_target": 80}});
    let reply = Server::start().call("dirac-dice/universes", query).json();
    let rules = Rules { board: 7, dirac_target: 80, ..Rules::default() };
    let wins = fast::wins(&DiracDice::new([2, 7], rules).unwrap()).unwrap();
    assert!(wins.of(Player::Two).bits() > 128);
    assert_eq!(reply["wins"][1], wins.of(Player::Two).to_string());
    assert_eq!(reply["map"].as_array().unwrap().len(), 7);
}

#[test]
fn rules_are_checked_and_bounded() {
    let server = Server::start();
    for route in ["dirac-dice/position", "dirac-dice/universes"] {
        let check = |query, words| server.call(route, query).check_refusal(422, words);
        check(json!({"rules": {"dirac_target": 201}}), "dirac-target is 201, and the limit is 200");
        check(json!({"rules": {"practice_target": u64::MAX}}), "too large for the page");
        check(json!({"rules": {"rolls": 0}}), "at least 1");
        check(json!({"starts": [4, 11]}), "square 11 is not on the board");
    }
}

#[test]
fn starts_come_from_text_or_the_own_input() {
    let server = Server::start();
    let starts = |query| server.call("dirac-dice/starts", query);
    assert_eq!(starts(json!({"text": "7, 2"})).json()["starts"], json!([7, 2]));
    let error = DiracDice::from_text("7 x\n", Rules::default()).unwrap_err();
    starts(json!({"text": "7 x"})).check_refusal(422, &error.to_string());
    starts(json!({})).check_refusal(422, "no such file");
    save(server.folder.path(), "inputs/2021/21/input.txt", "1 10");
    assert_eq!(starts(json!({})).json()["starts"], json!([1, 10]));
    save(server.folder.path(), "inputs/2021/21/input.txt", "1 x");
    starts(json!({})).check_refusal(422, "delete it and run `cargo xtask fetch 2021/21`");
}
