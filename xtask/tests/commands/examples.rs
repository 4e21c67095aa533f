//! `[[case]]` tables, and days with no example.

use crate::sandbox::{Ran, Sandbox};

const SCALED: &str = r#"use aoc_core::{Input, Result, Setting};
    const BY: Setting = Setting::new("by", "1", "");
    aoc_core::solution!(part1; settings = [BY]);
    fn part1(input: &Input) -> Result<usize> { Ok(input.trim().len() * input.setting::<usize>(BY)?) }"#;

#[test]
fn each_table_is_a_case_and_a_test() {
    let sandbox = Sandbox::new();
    let test =
        |filter: &str| Ran::of(&mut sandbox.cargo(&format!("test -p day01 --test cases {filter}")));
    sandbox.day_with(1, SCALED);
    test("").exits(101).prints(&["no example yet"]);
    sandbox.write("inputs/2019/01/example.toml", "no-example = true");
    test("").exits(0);
    sandbox.write("inputs/2019/01/example.toml", "");
    sandbox.xtask("accept 1").exits(0);
    test("").exits(0).prints(&["input::part1", "ok"]);
    for personal in ["input.txt", "input.toml"] {
        std::fs::remove_file(sandbox.path("inputs/2019/01").join(personal)).unwrap();
        test("").exits(0);
    }

    std::fs::remove_file(sandbox.path("progress.json")).unwrap();
    sandbox.write("inputs/2019/01/example.txt", "abc");
    let tables = "[[case]]\ntext = 'ab'\npart1 = 2\n\
                  [[case]]\nname = 'tenfold'\nsettings = { by = 10 }\npart1 = 30\n\
                  [[case]]\npart1 = 4\nguessed = ['part1']";
    sandbox.write("inputs/2019/01/example.toml", tables);
    test("tenfold").exits(0).prints(&["example#tenfold::part1", "ok"]);
    test("").exits(101).prints(&["example#3::part1", "FAILED"]).prints(&["was guessed"]);
    let run = (sandbox.xtask("run 1 --example -p 1").exits(1))
        .prints(&["3", "wrong, expected 4 (guessed)"])
        .says("delete `part1` in inputs/2019/01/example.toml");
    assert!(
        run.out.starts_with("example#1  part 1: 2  ✓ right\nexample#tenfold  part 1: 30"),
        "{run:?}"
    );
    sandbox.xtask("run 1 --case example#tenfold -p 1 --json").exits(0).answers(&["30"]);
    sandbox.xtask("run 1 --case example#2").exits(2).says("example#1, example#tenfold, example#3");
}

#[test]
fn a_guess_is_a_test_whatever_stars_there_are_and_no_cause_is_guessed() {
    let sandbox = Sandbox::new();
    let test = || Ran::of(&mut sandbox.cargo("test -p day01 --test cases"));
    sandbox.day_with(1, SCALED);
    sandbox.write("inputs/2019/01/example.txt", "abc");
    sandbox.write("inputs/2019/01/example.toml", "part1 = 6\nguessed = ['part1']");
    sandbox.xtask("accept 1").exits(0);
    for personal in ["input.txt", "input.toml"] {
        sandbox.xtask("check 1").exits(1).prints(&["3 ✗ expected 6"]).says("was guessed");
        test().exits(101).prints(&["was guessed", "delete `part1`"]);
        std::fs::remove_file(sandbox.path("inputs/2019/01").join(personal)).unwrap();
    }
    test().exits(101);

    sandbox.write("inputs/2019/01/example.toml", "part1 = 6");
    sandbox.xtask("run 1 --example").exits(1).prints(&["wrong, expected 6"]).never("note");
}

#[test]
fn an_example_is_one_by_any_path() {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, "aoc_core::solution!(f); fn f(_: &str) -> bool { aoc_core::is_example() }");
    sandbox.write("inputs/2019/01/example.txt", "a");
    sandbox.write("example.txt", "a");
    let files = ["inputs/2019/../2019/01/example.txt", "inputs/2019/01/input.txt", "example.txt"];
    let answers = ["true", "false", "false"];
    sandbox.xtask(&format!("run 1 -p 1 --json -i {}", files.join(" -i "))).answers(&answers);
    Ran::of(&mut sandbox.binary("day01", &format!("-p 1 --json {}", files.join(" "))))
        .answers(&answers);
}

#[test]
fn the_cases_take_the_flags_of_any_other_test() {
    let sandbox = Sandbox::new();
    let test = |flags: &str| {
        Ran::of(&mut sandbox.cargo(&format!("test -p day01 --test cases -- {flags}")))
    };
    sandbox.day_with(1, SCALED);
    let case = |name, answer| format!("[[case]]\nname = '{name}'\ntext = 'x'\npart1 = {answer}\n");
    sandbox
        .write("inputs/2019/01/example.toml", case("bad", 2) + &case("one", 1) + &case("two", 1));
    sandbox.write("inputs/2019/01/input2.toml", "part1 = 1");
    for (flags, code, counts) in [
        ("", 101, "2 passed; 1 failed; 1 ignored"),
        ("--no-capture one two", 0, "2 passed; 0 failed; 0 ignored; 0 measured; 2 filtered out"),
        ("-Zunstable-options --report-time --skip bad --test-threads=1 -q", 0, "2 passed"),
        ("--exact example#one::part1 two --color never --nocapture", 0, "1 passed"),
        ("--fail-fast --show-output", 101, "0 passed; 1 failed"),
        ("--ignored", 0, "0 passed; 0 failed; 1 ignored"),
    ] {
        test(flags).exits(code).prints(&["test result", counts]);
    }
    assert_eq!(test("--list --format terse one").exits(0).out, "example#one::part1: test\n");
    let events = test("--format json bad").exits(101).json();
    assert_eq!([&events[1]["name"], &events[1]["event"]], ["example#bad::part1", "failed"]);
    test("--no-such-flag").exits(101).says("--no-such-flag");
}
