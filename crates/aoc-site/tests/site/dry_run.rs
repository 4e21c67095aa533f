//! `submit --dry-run`, which `watch` uses too.

use serde_json::{Value, json};

use crate::user::{HISTORY, INPUT, User};

/// Returns the seconds of the cooldown.
#[track_caller]
fn check(user: &User, answer: &str, verdict: &str, why: &str) -> u64 {
    user.mock.take();
    let out = user.run(&format!("submit 2019/1 --dry-run --json --part 1 --answer={answer}")).out;
    user.mock.saw(&[]);
    let line: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(
        line,
        json!({ "part": 1, "verdict": verdict, "why": why, "cooldown": line["cooldown"] })
    );
    line["cooldown"].as_u64().unwrap()
}

#[test]
fn an_answer_is_judged_by_the_history_alone() {
    let mut user = User::new();
    assert_eq!(check(&user, "40", "untried", ""), 0);
    assert!(!user.has("home") && !user.has("work/.aoc") && !user.has("work/inputs"));

    user.run("submit 2019/1 -y --answer 40").ends(1, "the cooldown ends in 1m");
    let other_run = std::fs::File::open(user.path(HISTORY).with_extension("lock")).unwrap();
    other_run.lock().unwrap();
    user.now_ms = user.last_attempt_ms() + 1000;
    assert!((1..=60).contains(&check(&user, "40", "wrong", "already rejected as too low")));
    drop(other_run);
    user.now_ms += 600_000;
    assert_eq!(check(&user, "-3", "wrong", "too low, since 40 already was"), 0);
    check(&user, "42", "untried", "");
    user.run("submit 2019/1 --dry-run --answer 42").ok().shows("part 1: 42 would be sent");
    user.run("submit 2019/1 --dry-run --answer 40").ends(1, "not sent: 40 is already rejected");

    // The account of a new or absent token is not known, so only a single history counts.
    for token in [crate::mock::RENEWED, ""] {
        check(user.set("AOC_SESSION", token), "40", "wrong", "already rejected as too low");
    }
    user.write(&HISTORY.replace("700", "701"), user.read(HISTORY));
    check(&user, "40", "untried", "");

    user.set("AOC_SESSION", crate::mock::TOKEN).run("submit 2019/1 -y --answer 42").ok();
    check(&user, "42", "right", "");
    check(&user, "43", "wrong", "the site accepted 42");
}

#[test]
fn a_computed_answer_needs_an_input_of_ones_own() {
    let user = User::new();
    let line = "submit 2019/1 --part 1";
    user.add_day("day01", 2019, 1);
    user.typing("y\n", line).ends(3, "no input yet");
    user.write(INPUT, "");
    user.typing("y\n", line).ends(3, "the input is empty");
    user.mock.saw(&[]);
}
