//! What a solver prints is shown where it is wanted, and only there.

use crate::sandbox::{Ran, Running, Sandbox};

fn noisy() -> Sandbox {
    let sandbox = Sandbox::new();
    let source = r#"aoc_core::solution!(part1);
        fn part1(input: &str) -> usize {
            (1..=1000).for_each(|n| aoc_core::debug!("step {n} of {}.", input.len()));
            println!("printed for {}.", input.len());
            input.len()
        }"#;
    sandbox.day_with(1, source);
    sandbox.write("inputs/2019/01/example.txt", "a");
    sandbox.write("inputs/2019/01/example.toml", "part1 = 2");
    sandbox
}

#[test]
fn a_case_that_passes_shows_none_of_it() {
    let sandbox = noisy();
    for command in ["accept 1", "check 1", "check --jobs 2", "readme"] {
        sandbox.xtask(command).exits(0).never("step").never("printed");
    }
    Ran::of(&mut sandbox.cargo("test -p day01 --test cases"))
        .exits(0)
        .never("step")
        .never("printed");
}

#[test]
fn a_case_that_fails_shows_its_end() {
    let sandbox = noisy();
    sandbox.write("inputs/2019/01/example.toml", "part1 = 3");
    sandbox.write("inputs/2019/01/input.toml", "part1 = 6");
    for command in ["check 1", "check --jobs 2"] {
        let check = sandbox.xtask(command).exits(1).says("step 902 of 2.").never("step 901");
        assert_eq!(check.never("for 6.").err.matches("printed for 2.").count(), 1);
    }
    (Ran::of(&mut sandbox.cargo("test -p day01 --test cases")).exits(101))
        .prints(&["step 902 of 2."])
        .prints(&["printed for 2."])
        .never("step 901");
    sandbox.write("inputs/2019/01/input.toml", "part1 = 7");
    sandbox.xtask("accept 1").exits(1).says("printed for 6.");
}

#[test]
fn verbose_shows_all_and_lets_debug_speak_on_the_input() {
    let sandbox = noisy();
    sandbox.write("inputs/2019/01/input.toml", "part1 = 6");
    sandbox.xtask("run 1").exits(0).says("printed for 6.").never("step");
    sandbox.xtask("run 1 -v").exits(0).says("step 1 of 6.");
    sandbox.xtask("check --verbose").exits(0).says("step 1 of 2.").says("step 1 of 6.");
    Ran::of(&mut sandbox.binary("day01", "-v")).exits(0).says("step 1 of 6.");
    assert!(Running::start(sandbox.tool("watch 1 -v")).until("Watching").contains("step 1 of 6."));
}

#[test]
fn an_untouched_template_gets_no_note() {
    let sandbox = Sandbox::new();
    sandbox.xtask("new 2019/1").exits(0).never("note");
    sandbox.write("inputs/2019/01/input.txt", "1");
    sandbox.write("inputs/2019/01/example.txt", "1");
    sandbox.write("inputs/2019/01/example.toml", "part1 = 1\nguessed = ['part1']");
    let run = Running::start(sandbox.tool("watch")).until("Watching");
    assert!(run.contains("unsolved  expected 1 (guessed)"), "{run}");
    assert!(!["note", "error", "wrong", "warning"].iter().any(|word| run.contains(word)), "{run}");
}

#[test]
fn a_wide_title_shifts_no_column() {
    let sandbox = Sandbox::new();
    let manifest = "crates/day21/Cargo.toml";
    sandbox.write(manifest, sandbox.read(manifest).replace("\"Dirac Dice\"", "'骰子'"));
    sandbox.xtask("list").prints(&["Crab Combat  ··"]).prints(&["骰子         ··"]);
}
