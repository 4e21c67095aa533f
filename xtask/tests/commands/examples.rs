//! `[[case]]` tables, and days with no example.

use crate::new_day::{SUM, UNSOLVED};
use crate::sandbox::{Ran, Running, Sandbox};

pub const SCALED: &str = r#"use aoc_core::{Input, Result, Setting};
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
    test("").exits(0).prints(&["ignored, the puzzle has no example"]);
    sandbox.write("inputs/2019/01/example.toml", "");
    sandbox.xtask("accept 1").exits(0);
    test("").exits(0).prints(&["input::part1", "ok"]);
    for personal in ["input.txt", "input.toml"] {
        std::fs::remove_file(sandbox.path("inputs/2019/01").join(personal)).unwrap();
        test("").exits(0).prints(&["0 passed; 0 failed; 1 ignored"]);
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
fn a_missed_guess_fails_whatever_stars_there_are_and_no_cause_is_guessed() {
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
fn a_guess_is_skipped_until_its_part_answers_fails_or_has_a_star() {
    let sandbox = Sandbox::new();
    let test = || Ran::of(&mut sandbox.cargo("test -p day01 --test cases"));
    sandbox.day(1, SUM, UNSOLVED);
    sandbox.write("inputs/2019/01/example.txt", "1\n2\n");
    sandbox.write("inputs/2019/01/example.toml", "part1 = 3\npart2 = 9\nguessed = ['part2']");
    sandbox.xtask("accept 1").exits(0);
    let check = sandbox.xtask("check 1").exits(0).prints(&["2 of 2 answers"]).never("delete");
    check.says("skipped guessed answers of unsolved parts: 2019/1 example part 2");
    test().exits(0).prints(&["example::part2", "ignored", "guess"]);
    sandbox.xtask("run 1 --example").exits(0).prints(&["unsolved  expected 9 (guessed)"]);
    let run = Running::start(sandbox.tool("watch 1")).until("Watching");
    assert!(run.contains("1 of 1 example passing"), "{run}");

    for part2 in ["Ok(8)", "Ok(self.0[99])"] {
        sandbox.solver("day01", SUM, part2);
        sandbox.xtask("check 1").exits(1).says("remove \"part2\" from `guessed`");
        test().exits(101);
    }

    sandbox.solver("day01", SUM, UNSOLVED);
    let stars = sandbox.read("progress.json");
    sandbox.write("inputs/2019/01/input.toml", "part1 = 42\npart2 = 1");
    sandbox.xtask("check 1 --example").exits(1).never("delete");
    std::fs::remove_file(sandbox.path("inputs/2019/01/input.toml")).unwrap();
    test().exits(0);
    for stars in [stars.replace("\"stars\": 1", "\"stars\": 2"), format!("<<<<<<< ours\n{stars}")] {
        sandbox.write("progress.json", stars);
        sandbox.xtask("check 1").exits(1);
        test().exits(101);
    }
}
