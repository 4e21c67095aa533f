//! `[[case]]` tables and guessed answers.

use crate::sandbox::{Ran, Sandbox};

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
    sandbox.write("inputs/2019/01/example.txt", "abc");
    let tables = "[[case]]\ntext = 'ab'\npart1 = 2\n\
                  [[case]]\nname = 'tenfold'\nsettings = { by = 10 }\npart1 = 30\n\
                  [[case]]\npart1 = 4\npart2 = 9\nguessed = ['part1', 'part2']";
    sandbox.write("inputs/2019/01/example.toml", tables);
    test("tenfold").exits(0).prints(&["example#tenfold::part1", "ok"]);
    test("").exits(101).prints(&["example#3::part1", "FAILED"]).prints(&["type `c`"]);
    test("part2").exits(0).prints(&["example#3::part2", "ignored", "guess"]);
    (sandbox.xtask("check 1").exits(1).prints(&["3 ✗ expected 4"]).prints(&["1 of 3 answers"]))
        .says("type `c`")
        .says("skipped, the answer is a guess, and the part is unsolved: 2019/1 example#3 part 2");
    let run = (sandbox.xtask("run 1 --example -p 1").exits(1))
        .prints(&["3", "wrong, expected 4 (guessed)"])
        .says("`cargo xtask examples 2019/1`");
    assert!(
        run.out.starts_with("example#1  part 1: 2  ✓ right\nexample#tenfold  part 1: 30"),
        "{run:?}"
    );
    sandbox.xtask("run 1 --case example#tenfold -p 1 --json").exits(0).answers(&["30"]);
    sandbox.xtask("run 1 --case example#2").exits(2).says("example#1, example#tenfold, example#3");
}
