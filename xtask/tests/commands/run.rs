//! `run` and the days' own binaries, on the model days.

use crate::sandbox::{Ran, Sandbox};

const DEAL: &str = "Player 1:\n2\n5\n3\n\nPlayer 2:\n1\n4\n6\n";

#[test]
fn the_sample_stands_in_until_there_is_an_input() {
    let sandbox = Sandbox::new();
    let sample = (sandbox.xtask("run 22").exits(0))
        .prints(&["2020 day 22: Crab Combat", "sample.txt"])
        .prints(&["parse"])
        .prints(&["part 2", "33428", "right"])
        .says("sample")
        .says("inputs/2020/22/input.txt");
    assert!(!sample.out.contains('\x1b'));

    sandbox.write("inputs/2020/22/input.txt", DEAL);
    let mut from_below = sandbox.cargo("xtask run day22 --json");
    let own = Ran::of(from_below.current_dir(sandbox.path("crates/day21/src")));
    assert!(!own.exits(0).answers(&["84", "65"]).err.contains("sample"));
}

#[test]
fn json_has_the_promised_fields() {
    let sandbox = Sandbox::new();
    let lines = sandbox.xtask("run 2021/21 --example --part 2 --json").exits(0).json();
    let [line] = &lines[..] else { panic!("{lines:?}") };
    assert_eq!([&line["year"], &line["day"], &line["part"]], [2021, 21, 2]);
    assert_eq!([&line["status"], &line["answer"]], ["solved", "444356092776315"]);
    assert!(line["input"].as_str().unwrap().ends_with("example.txt") && line["ns"].is_u64());
}

#[test]
fn a_bad_file_does_not_stop_the_others() {
    let sandbox = Sandbox::new();
    sandbox.write("typo.txt", DEAL.replace('5', "1O"));
    let utf16: Vec<u8> =
        format!("\u{feff}{DEAL}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let xtask = sandbox.cargo("xtask run 22 --json -i typo.txt -i absent.txt --input -");
    for mut command in [xtask, sandbox.binary("day22", "--json typo.txt absent.txt -")] {
        (Ran::fed(&mut command, &utf16).exits(3))
            .answers(&["failed", "failed", "failed", "failed", "84", "65"])
            .says("typo.txt:3:1: expected a card, found `1O`\n  3 | 1O\n    | ^")
            .says("absent.txt: cannot be read");
    }
}

#[test]
fn an_endless_part_fails_and_the_other_is_answered() {
    let sandbox = Sandbox::new();
    (Ran::fed(&mut sandbox.cargo("xtask run 22 -i - --json"), b"43 19\n2 29 14").exits(1))
        .answers(&["failed", "105"])
        .says("never ends");
}

#[test]
fn a_record_applies_unless_the_puzzle_is_changed() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "4, 8");
    sandbox.write("a.toml", "part2 = 1\n[settings]\ndirac-target = 28");
    let wrong = ["20867804065144576999", "wrong, expected 1"];
    sandbox.xtask("run 21 -i a.txt").exits(1).prints(&wrong);
    sandbox.xtask("run 21 -i a.txt --set board=10").exits(1).prints(&wrong);
    sandbox
        .xtask("run 21 -i a.txt --set dirac-target=028")
        .exits(1)
        .prints(&wrong)
        .never("compared");
    (sandbox.xtask("run 21 -i a.txt --set dirac-target=21").exits(0))
        .prints(&["444356092776315"])
        .says("were not compared");
    sandbox.xtask("run 22 --set max-rounds=99999999").exits(0).prints(&["part 2", "right"]);
}

#[test]
fn wrong_usage_is_explained() {
    let sandbox = Sandbox::new();
    sandbox.xtask("").exits(0).prints(&["Usage: cargo xtask"]);
    sandbox.xtask("run 21 --help").exits(0).prints(&["--input"]).prints(&["dirac-target", "21"]);
    sandbox.xtask("rnu 22").exits(2).says("'run'");
    sandbox.xtask("run 23").exits(2).says("did you mean 2020/22");
    sandbox.xtask("run dya21").exits(2).says("did you mean 2021/21");
    sandbox.xtask("run 22 --part 3").exits(2).says("1 or 2");
    sandbox.xtask("run 22 -i - -i -").exits(2).says("only once");
    sandbox
        .xtask("run 21 --set bord=3")
        .exits(2)
        .says("unknown setting `bord`")
        .says("dirac-sides");
    sandbox.xtask("run 21 --set board=0").exits(2).says("board=0: it must be at least 1");
    sandbox.xtask("run 21 --set dirac-target=999999").exits(2).says("the limit is");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::new();
    let xtask = sandbox.cargo("xtask run 22 --example");
    for mut command in [xtask, sandbox.binary("day22", ""), sandbox.binary("day22", "--trace")] {
        let (_, closed) = std::io::pipe().unwrap();
        let outcome = Ran::of(command.stdout(closed)).exits(0);
        assert!(!outcome.err.contains("error") && !outcome.err.contains("panic"), "{outcome:?}");
    }
}

#[test]
fn a_binary_works_outside_the_workspace() {
    let (sandbox, elsewhere) = (Sandbox::new(), tempfile::tempdir().unwrap());
    std::fs::write(elsewhere.path().join("deal"), DEAL).unwrap();
    let run = |args| Ran::of(sandbox.binary("day22", args).current_dir(elsewhere.path()));
    run("deal --json").exits(0).answers(&["84", "65"]);
    run("").exits(3).says("name a FILE");
}

#[test]
fn a_binary_takes_its_flags_in_every_spelling() {
    let sandbox = Sandbox::new();
    let run = |args| Ran::of(&mut sandbox.binary("day21", args));
    run("--case example -p2 --set=dirac-target=1 --json").exits(0).answers(&["27"]);
    run("-h").exits(0).prints(&["Usage: day21"]).prints(&["dirac-target"]);
    for wrong in ["--part 3", "--set x", "--jsno", "--json --trace", "--depth 1", "--case none"] {
        run(wrong).exits(2);
    }
}

#[cfg(unix)]
#[test]
fn under_hands_the_same_case_to_another_program() {
    let sandbox = Sandbox::new();
    sandbox.day_with(
        3,
        "aoc_core::solution!(f); fn f(_: &str) -> String { std::env::var(\"X\").unwrap() }",
    );
    sandbox.write("inputs/2019/03/example.toml", "[[case]]\ntext = 'a'\npart1 = 'a $b'");
    let mut run = sandbox.cargo("xtask run 3 --example -p 1 --json --under");
    let under = Ran::of(run.arg("env 'X=a $b'")).exits(0).answers(&["a $b"]);
    assert_eq!(under.json()[0]["input"], "inputs/2019/03/example.toml#1");
}
