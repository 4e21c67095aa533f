//! A part that was solved by hand keeps its answer and its star, and is tested by nothing.

use crate::new_day::{SUM, UNSOLVED};
use crate::sandbox::{Ran, Running, Sandbox};

#[test]
fn the_failure_names_the_key_and_the_key_mends_it() {
    let sandbox = Sandbox::new();
    let test = || Ran::of(&mut sandbox.cargo("test -p day01 --test cases"));
    let advice = "by-hand = [\"part1\"]";
    sandbox.day(1, UNSOLVED, SUM);
    sandbox.write("inputs/2019/01/example.toml", "[[case]]\ntext = '1'\npart1 = 5\npart2 = 1");
    sandbox.write("inputs/2019/01/input.toml", "part1 = 7\npart2 = 42\n");
    for command in ["check 1", "run 1", "readme", "accept 1"] {
        sandbox.xtask(command).exits(1).says(advice);
    }
    test().exits(101).prints(&[advice]);

    sandbox.by_hand("day01", "['part1']");
    sandbox.solver("day01", "std::fs::write(\"ran\", \"\")?; Ok(8)", SUM);
    for command in ["check 1", "readme", "accept 1 --force", "run --all", "bench 1-1"] {
        sandbox.xtask(command).exits(0).says("solved by hand: 2019/1 part 1");
    }
    test().exits(0).prints(&["input::part1", "ignored, solved by hand"]).prints(&["2 passed"]);
    assert!(!sandbox.path("ran").exists() && !sandbox.path("crates/day01/ran").exists());
    assert_eq!(sandbox.read("inputs/2019/01/input.toml"), "part1 = 7\npart2 = 42\n");
    sandbox.xtask("list").prints(&["2019/1", "★★"]);

    let run = sandbox.xtask("run 1 --json").exits(0).answers(&["8", "42"]);
    assert!(run.json()[0].get("expected").is_none());
    let run = Running::start(sandbox.tool("watch 1")).until("Watching");
    assert!(run.contains("1 of 1 example passing · part 1: 8 is not compared"), "{run}");
}
