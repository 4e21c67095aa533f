//! `bench`. No test here depends on how fast anything is.

use serde_json::Value;

use crate::sandbox::Sandbox;

const BASELINE: &str = ".aoc/baseline.json";

#[test]
fn a_baseline_is_kept_for_each_input_and_setting() {
    let sandbox = Sandbox::new();
    let first = sandbox.xtask("bench 21 --json --save").exits(0).json();
    assert!(first[1]["spread_ns"].is_u64() && first[1].get("baseline_ns").is_none());
    let other = sandbox.xtask("bench 21 --json --save --set dirac-target=5").exits(0).json();
    assert!(other[1].get("baseline_ns").is_none());
    assert_eq!(sandbox.xtask("bench 21 --json").json()[1]["baseline_ns"], first[1]["ns"]);

    let mut saved: Value = serde_json::from_str(&sandbox.read(BASELINE)).unwrap();
    saved["entries"][2]["ns"] = 1_000_000_000_000u64.into();
    sandbox.write(BASELINE, saved.to_string());
    sandbox.xtask("bench 21").exits(0).prints(&["part 2", "±", "-100.0% faster"]);
}

#[test]
fn an_unreadable_baseline_is_never_saved_over() {
    let sandbox = Sandbox::new();
    sandbox.write(BASELINE, "{\"version\": 99}");
    sandbox.xtask("bench 21 --save").exits(1).says("later format");
    assert_eq!(sandbox.read(BASELINE), "{\"version\": 99}");
}

#[test]
fn markdown_has_a_row_for_each_day() {
    (Sandbox::new().xtask("bench --all --example --markdown").exits(0))
        .prints(&["| Day | Title | Input | Parse | Part 1 | Part 2 | Total |"])
        .prints(&["| 2020/22 | Crab Combat | example |"])
        .prints(&["| 2021/21 | Dirac Dice | example |"]);
}
