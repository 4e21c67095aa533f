//! A day and stored files as release 1.0.0 made them, which must work for ever. Add to the files
//! beside this one, but never edit them. aoc-site's tests read its history.

use crate::sandbox::{Ran, Sandbox};

#[test]
fn a_day_and_its_records_still_work() {
    let sandbox = Sandbox::new();
    for (name, text) in [
        ("crates/day23/Cargo.toml", include_str!("Cargo.toml.in")),
        ("crates/day23/src/lib.rs", include_str!("lib.rs.in")),
        ("crates/day23/src/main.rs", include_str!("main.rs.in")),
        ("crates/day23/tests/cases.rs", include_str!("cases.rs.in")),
        ("inputs/2020/23/example.txt", "1\n2\n"),
        ("inputs/2020/23/example.toml", "# mine\npart1 = 3\n\n[settings]\n"),
        ("inputs/2020/23/input.txt", "20\n22\n"),
        ("inputs/2020/23/input.toml", "part1 = \"42\"\n"),
    ] {
        sandbox.write(name, text);
    }
    sandbox.xtask("run 23 --json").exits(0).answers(&["42", "unsolved"]);
    sandbox.xtask("check 23 --json").exits(0).answers(&["3", "42"]);
    sandbox.xtask("check 23 --examples --json").exits(0).answers(&["3"]);
    Ran::of(&mut sandbox.binary("day23", "--part 1 --json")).exits(0).answers(&["42"]);
    (Ran::of(&mut sandbox.cargo("test -p day23 --test cases")).exits(0))
        .prints(&["example::part1", "ok"])
        .prints(&["input::part1", "ok"]);
}

#[test]
fn a_new_crate_takes_the_solver_of_the_first_manual() {
    let sandbox = Sandbox::new();
    sandbox.xtask("new 2020/23").exits(0);
    sandbox.write("crates/day23/src/lib.rs", include_str!("lib.rs.in"));
    sandbox.write("inputs/2020/23/input.txt", "20\n22\n");
    sandbox.xtask("run 23 --json").exits(0).answers(&["42", "unsolved"]);
}

#[test]
fn a_baseline_in_format_1_is_read() {
    let sandbox = Sandbox::new();
    sandbox.write(".aoc/baseline.json", include_str!("baseline-1.json"));
    assert_eq!(sandbox.xtask("bench 21 --example -p 2 --json").json()[0]["baseline_ns"], 1234);
}
