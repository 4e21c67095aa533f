//! A new day, and the guards of `new` and `accept`.

use crate::sandbox::{Ran, Sandbox};

pub const SUM: &str = "Ok(self.0.iter().sum::<u32>())";
pub const UNSOLVED: &str = "aoc_core::unsolved()";

#[test]
fn from_new_to_a_failing_check() {
    let sandbox = Sandbox::new();
    let test = || Ran::of(&mut sandbox.cargo("test -p day23 --test cases"));
    sandbox.xtask("new 2020/23").exits(0).prints(&["Created day23"]);
    let fresh = sandbox.xtask("run 23 --json").exits(0).answers(&["unsolved", "unsolved"]);
    assert!(!fresh.err.contains("warning"), "{}", fresh.err);
    sandbox.xtask("run 23 --trace").exits(2).says("no trace");
    sandbox.xtask("run 23 --example").exits(3).says("no example yet");
    test().exits(0).prints(&["ignored", "put one in inputs/2020/23/example.txt"]);

    sandbox.write("inputs/2020/23/example.txt", "1\n2\n");
    sandbox.write("inputs/2020/23/example.toml", "part1 = 3");
    test().exits(101).prints(&["expected 3, but the part is unsolved"]);
    sandbox.solver("day23", SUM, "Ok(format!(\"{}\\n##\", self.0[2]))");
    test().exits(0).prints(&["example::part1", "ok"]);

    // Part 2 would panic on the first example, so it gets its own.
    sandbox.write("inputs/2020/23/second.txt", "1\n2\n3\n");
    sandbox.write("inputs/2020/23/second.toml", "part2 = '''\n30\n##\n'''\n[settings]\nscale = 10");
    test().exits(0).prints(&["second::part2", "ok"]);
    let examples = sandbox.xtask("run 23 --example").exits(0);
    assert!(examples.out.ends_with("right\n    30\n    ##\n"), "{}", examples.out);

    sandbox.xtask("run 23").exits(3).says("no input yet");
    sandbox.xtask("accept 23").exits(3).says("no input yet");
    sandbox.write("inputs/2020/23/input.txt", "10\n20\n12\n");
    sandbox.write("inputs/2020/23/input.toml", "# my note\n");
    sandbox.xtask("accept 23").exits(0).says("Recorded part 1 and part 2");
    sandbox
        .xtask("list")
        .exits(0)
        .prints(&["2020/23", "★★", "yes"])
        .prints(&["2020/22", "missing"]);
    sandbox.xtask("check").exits(0).prints(&["12 of 12 answers as recorded"]);

    sandbox.solver("day23", "Ok(self.0.len())", UNSOLVED);
    sandbox.xtask("check 23").exits(1).prints(&["input", "3 ✗ expected 42"]);
    let recorded = sandbox.read("inputs/2020/23/input.toml");
    sandbox.xtask("accept 23").exits(1).says("--force");
    assert_eq!(sandbox.read("inputs/2020/23/input.toml"), recorded);
    sandbox.xtask("accept 23 --force").exits(1).says("by-hand").says("Recorded part 1");
    assert_eq!(sandbox.read("inputs/2020/23/input.toml"), recorded.replace("42", "3"));
    assert!(recorded.starts_with("# my note\n"));
}

#[test]
fn the_same_day_of_another_year_changes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("inputs/2020/21/example.txt", "mine");
    sandbox.write("inputs/2020/21/input.txt", "any\n\n text");
    let in_2020 = |args| Ran::of(sandbox.cargo(args).env("AOC_YEAR", "2020"));
    in_2020("xtask new 21").exits(0).prints(&["Created day21-2020"]);
    assert_eq!(sandbox.read("inputs/2020/21/example.txt"), "mine");

    sandbox.xtask("run 21").exits(0).prints(&["Dirac Dice"]);
    sandbox.xtask("run 2020/21 --json").exits(0).answers(&["unsolved", "unsolved"]);
    in_2020("xtask run 21").exits(0).prints(&["2020 day 21"]);
    sandbox.xtask("new 21 --year 2020").exits(2).says("already exists");
}

#[test]
fn a_refused_new_leaves_no_crate() {
    let sandbox = Sandbox::new();
    sandbox.xtask("new 2025/13").exits(2).says("its days are 1 to 12");
    sandbox.xtask("new 13 --year 2014").exits(2).says("no event in 2014");
    sandbox.xtask("new 9999/1").exits(2).says("no event in 9999");
    sandbox.xtask("new 2020/13 --year 2021").exits(2).says("disagree");

    let template = "xtask/template/crate/Cargo.toml.in";
    sandbox.write(template, sandbox.read(template).replace("nom.workspace", "absent.workspace"));
    sandbox.xtask("new 2020/13").exits(1).says("no crate was added");
    assert_eq!(sandbox.path("crates").read_dir().unwrap().count(), 5);
    sandbox.xtask("list").exits(0);
}

#[test]
#[ignore = "needs rustfmt and clippy"]
fn the_template_passes_the_lints() {
    let sandbox = Sandbox::new();
    for day in ["2015/1", "2015/21", "2015/25"] {
        sandbox.xtask(&format!("new {day}")).exits(0);
    }
    let days = "-p day01 -p day21-2015 -p day25";
    Ran::of(&mut sandbox.cargo(&format!("fmt --check {days}"))).exits(0);
    Ran::of(&mut sandbox.cargo(&format!("clippy --all-targets {days} -- -D warnings"))).exits(0);
}
