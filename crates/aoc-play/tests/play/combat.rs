//! The route of Crab Combat.

use day22::rules::{Ending, Playthrough, Step};
use day22::{Deal, Player, Variant, fast};
use serde_json::{Value, json};

use crate::server::{Reply, Server, save};

const ROUTE: &str = "crab-combat/position";

fn text(text: &str) -> Value {
    json!({"source": "text", "text": text})
}

fn shuffle(cards: u64, seed: u64) -> Value {
    json!({"source": "shuffle", "cards": cards, "seed": seed.to_string()})
}

fn at(server: &Server, deal: &Value, variant: &str, path: Value) -> Reply {
    server.call(ROUTE, json!({"deal": deal, "variant": variant, "path": path}))
}

#[test]
fn the_example_plays_to_its_answers() {
    let (server, example) = (Server::start(), json!({"source": "example"}));
    for (variant, answer) in [("plain", "306"), ("recursive", "291")] {
        let end = at(&server, &example, variant, json!(["end"])).json();
        assert_eq!(end["result"], json!({"winner": 2, "answer": answer}));
    }
    let ninth = at(&server, &example, "recursive", json!([9])).json();
    assert_eq!(ninth["sub_decks"], json!([[9, 8, 5, 2], [10, 1, 7]]));
    assert_eq!(ninth["chart"][8], json!({"round": 9, "sizes": [5, 5], "sub_games": 1}));
    assert_eq!(ninth["next_sub_game"], 13);
}

/// Jumping to a path must give just what walking every step of the plain rules gives.
#[test]
fn positions_are_those_of_the_plain_rules() {
    let server = Server::start();
    let (mut deepest, mut repeats) = (0, 0);
    for seed in 0..12 {
        let mut walk = Playthrough::new(&Deal::shuffled(15, seed).unwrap(), Variant::Recursive);
        loop {
            // Long runs of ordinary rounds are only sampled.
            while matches!(walk.step(), Step::HigherCard(_)) && walk.game().round() % 20 > 2 {
                walk.advance().unwrap();
            }
            let games = walk.waiting().iter().chain([walk.game()]);
            let path: Vec<u64> = games.map(|game| game.round()).collect();
            let reply = at(&server, &shuffle(15, seed), "recursive", json!(path)).json();
            let decks = Player::BOTH.map(|player| Vec::from_iter(walk.game().deck(player).cards()));
            assert_eq!(reply["decks"], json!(decks), "seed {seed} at {path:?}");
            match walk.step() {
                Step::HigherCard(winner) | Step::WonSubGame(winner) => {
                    assert_eq!(reply["coming"]["winner"], winner as u8 + 1);
                }
                Step::EnterSubGame => assert_eq!(reply["coming"]["by_sub_game"], true),
                Step::Over(Ending::AllCards(winner)) => {
                    assert_eq!(
                        reply["ending"],
                        json!({"winner": winner as u8 + 1, "repeats": null})
                    );
                }
                Step::Over(Ending::Repeat { round }) => {
                    assert_eq!(reply["ending"], json!({"winner": 1, "repeats": round}));
                    repeats += 1;
                }
            }
            deepest = deepest.max(walk.waiting().len());
            if let Some(outcome) = walk.advance().unwrap() {
                assert_eq!(reply["result"]["answer"], outcome.score.to_string());
                break;
            }
            assert_eq!(reply["result"], Value::Null);
        }
    }
    assert!(deepest >= 2 && repeats > 0, "these deals test too little");
}

#[test]
fn a_full_pack_gets_the_solvers_answer_in_a_small_reply() {
    let server = Server::start();
    for seed in [1, 2, 3, u64::MAX] {
        let deal = Deal::shuffled(50, seed).unwrap();
        let outcome = fast::play(&deal, Variant::Recursive, &fast::Options::default()).unwrap();
        let reply = at(&server, &shuffle(50, seed), "recursive", json!(["end"]));
        assert_eq!(reply.json()["result"]["answer"], outcome.score.to_string());
        assert!(reply.body.len() < 40_000);
    }
}

#[test]
fn a_repeat_wins_a_recursive_game_and_leaves_a_plain_one_endless() {
    let (server, deal) = (Server::start(), text("43 19\n2 29 14"));
    let end = |variant| at(&server, &deal, variant, json!(["end"])).json();
    let (plain, recursive) = (end("plain"), end("recursive"));
    assert_eq!(plain["ending"], json!({"winner": null, "repeats": 1}));
    assert_eq!(plain["result"], Value::Null);
    assert_eq!(recursive["result"], json!({"winner": 1, "answer": "105"}));
}

#[test]
fn a_path_that_leads_nowhere_is_refused() {
    let (server, example) = (Server::start(), json!({"source": "example"}));
    let check = |path, words, nearest| {
        let refusal = at(&server, &example, "recursive", path).check_refusal(422, words);
        assert_eq!(refusal["nearest"], nearest);
        assert_eq!(at(&server, &example, "recursive", nearest).status, 200);
    };
    check(json!([0]), "no round 0", json!([1]));
    check(json!([u64::MAX]), "ends after round 17", json!([18]));
    check(json!([13, 99, 1]), "no round 99", json!([13, 5]));
    check(json!([8, 1]), "round 8 opens no sub-game", json!([8]));
    check(json!(["end", 1]), "opens no sub-game", json!([18]));
}

#[test]
fn a_bad_deal_gets_the_parsers_message() {
    let server = Server::start();
    let check =
        |deal, words: &str| at(&server, &deal, "plain", json!([])).check_refusal(422, words);
    let bad = "Player 1:\n3\nPlayer 2:\n3\n";
    let message = bad.parse::<Deal>().unwrap_err().to_string();
    check(text(bad), &message);
    check(text(" "), "the input is empty; paste a game into the box");
    check(json!({"source": "shuffle", "cards": 10, "seed": "x"}), "a seed is a whole number");
    check(json!({"source": "input"}), "no such file");
    save(server.folder.path(), "inputs/2020/22/input.txt", "");
    let advice = "delete it and run `cargo xtask fetch 2020/22`, or paste your input";
    check(json!({"source": "input"}), &format!("is empty; {advice}"));
    save(server.folder.path(), "inputs/2020/22/input.txt", bad);
    let if_damaged = format!("If the file is damaged, {advice}");
    check(json!({"source": "input"}), &format!("input.txt: {message}\n{if_damaged}"));
    save(server.folder.path(), "inputs/2020/22/input.txt", "<!DOCTYPE html><html></html>");
    check(json!({"source": "input"}), &format!("plain text\n{if_damaged}"));

    // An encrypted file is whole.
    save(server.folder.path(), "inputs/2020/22/input.txt", "\0GITCRYPT\0");
    let refusal = check(json!({"source": "input"}), "git-crypt unlock");
    assert!(!refusal.to_string().contains(advice), "{refusal}");
}

#[test]
fn a_huge_game_is_refused_while_others_play() {
    let server = Server::start();
    let huge = server.begin_call(ROUTE, &json!({"deal": shuffle(200, 1), "variant": "recursive"}));
    assert_eq!(at(&server, &text("2\n1"), "plain", json!([2])).json()["result"]["answer"], "5");
    Reply::read(huge).check_refusal(422, "too large for the page");
    at(&server, &shuffle(201, 1), "plain", json!([])).check_refusal(422, "the limit is 200");
}
