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
    test("").exits(101).prints(&["example#3::part1", "FAILED"]).prints(&["were guessed"]);
    let run = (sandbox.xtask("run 1 --example -p 1").exits(1))
        .prints(&["3", "wrong, expected 4"])
        .says("delete `part1` from inputs/2019/01/example.toml");
    assert!(
        run.out.starts_with("example#1  part 1: 2  ✓ right\nexample#tenfold  part 1: 30"),
        "{run:?}"
    );
    sandbox.xtask("run 1 --case example#tenfold -p 1 --json").exits(0).answers(&["30"]);
    sandbox.xtask("run 1 --case example#2").exits(2).says("example#1, example#tenfold, example#3");
}

#[test]
fn a_failing_example_gets_its_likely_cause_and_a_star_outweighs_a_guess() {
    let sandbox = Sandbox::new();
    let test = || Ran::of(&mut sandbox.cargo("test -p day01 --test cases"));
    sandbox.day_with(1, SCALED);
    sandbox.write("inputs/2019/01/example.txt", "abc");
    sandbox.write("inputs/2019/01/example.toml", "part1 = 6\nguessed = ['part1']");
    sandbox.xtask("check 1").exits(1).says("examples --set");
    sandbox
        .write("crates/day01/src/lib.rs", format!("{SCALED} pub const SMALL: bool = cfg!(test);"));
    sandbox.xtask("run 1 --example").exits(1).says("`cfg!(test)`, which is false here");
    test().exits(101).prints(&["`cfg!(test)`"]);

    sandbox.xtask("accept 1").exits(0);
    sandbox.xtask("check 1").exits(0).says("guessed wrongly").prints(&["1 of 1"]);
    test().exits(0).prints(&["example::part1", "wrong guess"]);
    sandbox.write("inputs/2019/01/example.toml", "part1 = 6");
    sandbox.write("crates/day01/src/lib.rs", SCALED);
    sandbox.xtask("check 1").exits(1).says("other constants");
}
