//! Days, a workspace and stored files as each release made them, which must work for ever. Add to
//! the files beside this one, but never edit them. Those at the top are of `86a5b7f`. aoc-site's
//! tests read its history and the leaderboard cache.

use std::fs;
use std::path::Path;

use crate::init::{Tools, cargo_in};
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

#[test]
fn the_days_and_records_of_15ce45f_still_work() {
    let sandbox = Sandbox::new();
    add_days(&sandbox.path(""));
    sandbox.xtask("run 2019/5 --json").exits(0).answers(&["42", "22"]).never("warning");
    sandbox.xtask("check 2019/5 --examples --json").exits(0).answers(&["3", "9", "5", "20"]);
    Ran::of(&mut sandbox.binary("day05", "--set scale=2 --json")).exits(0).answers(&["84", "44"]);
    (Ran::of(&mut sandbox.cargo("test -p day05 --test cases")).exits(0))
        .prints(&["example#scaled::part2", "ok"])
        .prints(&["input::part2", "ok"]);

    // The imported day needs its input as it was saved.
    sandbox.xtask("run 2018/1 --json").exits(0).answers(&["201", "6"]).never("warning");
    Ran::of(&mut sandbox.cargo("test -p day01")).exits(0).prints(&["own_test", "ok"]);

    // Its stars come from progress.json alone, and no day has changed since it was timed.
    sandbox.xtask("readme").exits(0).never("Timed");
    let readme = sandbox.read("README.md");
    assert!(readme.contains("| ★★ |  | 134 ns | 85 ns | 219 ns |"), "{readme}");
    assert!(readme.contains("| ★★ | 72 ns | 2 ns | 3 ns | 77 ns |"), "{readme}");

    // With no star and no answer, only `no-example` lets the day's cases pass.
    fs::remove_file(sandbox.path("progress.json")).unwrap();
    Ran::of(&mut sandbox.cargo("test -p day01 --test cases")).exits(0);
}

#[test]
#[ignore = "needs git and the registry, and builds the tools again"]
fn a_workspace_that_15ce45f_made_works_with_these_tools() {
    let tools = Tools::new();
    let folder = tempfile::Builder::new().prefix("with space ").tempdir().unwrap();
    let mine = folder.path();
    unpack("workspace", mine);
    add_days(mine);
    let read = |name: &str| fs::read_to_string(mine.join(name)).unwrap();
    fs::write(mine.join("Cargo.toml"), read("Cargo.toml").replace("{{tools}}", &tools.url()))
        .unwrap();
    // A bare `cargo update` would also bring in whatever the registry has today.
    fs::copy(tools.root.join("Cargo.lock"), mine.join("Cargo.lock")).unwrap();
    let cargo = |args| Ran::of(&mut cargo_in(mine, args)).exits(0).never("warning");
    cargo("update --workspace");
    let lock = read("Cargo.lock");
    cargo("update encoding_rs");
    assert_eq!(read("Cargo.lock"), lock, "a later encoding_rs brings more crates");

    cargo("xtask run 5 --json").answers(&["42", "22"]);
    cargo("xtask run 2018/1 --json").answers(&["201", "6"]);
    cargo("xtask new 2017/2").prints(&["Created day02 for"]);
    cargo("xtask run 2017/2 --json").answers(&["unsolved", "unsolved"]);
    cargo("test -p day05 -p day01").prints(&["input::part2", "ok"]).prints(&["own_test", "ok"]);
    cargo("xtask readme");
    assert!(read("README.md").contains("| ★★ | 72 ns |"));
    cargo("xtask submit --help").prints(&["Usage: cargo xtask submit"]);

    // Only this needs the Markdown parser.
    let quoted = "~~~\n<!-- aoc:start -->\nmine\n<!-- aoc:end -->\n~~~\n";
    fs::write(mine.join("README.md"), quoted).unwrap();
    cargo("xtask readme");
    assert!(read("README.md").strip_prefix(quoted).unwrap().contains("| ★★ | 72 ns |"));
}

/// A day made by `new` and one by `import`, with their cases and `progress.json`.
fn add_days(root: &Path) {
    unpack("days", root);
    for (name, text) in [
        ("2018/01/input.txt", "1\r\n200"),
        ("2018/01/example.txt", "1\r\n2"),
        ("2019/05/input.txt", "20\n22\n"),
        ("2019/05/example.txt", "1\n2\n"),
    ] {
        fs::write(root.join("inputs").join(name), text).unwrap();
    }
}

/// Copies a folder of `15ce45f`. Each name loses the `.in` that keeps cargo and git from it.
fn unpack(name: &str, to: &Path) {
    let from = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/commands/released/15ce45f");
    fs::create_dir_all(to).unwrap();
    for entry in from.join(name).read_dir().unwrap() {
        let path = entry.unwrap().path();
        let own = path.file_name().unwrap().to_str().unwrap();
        match own.strip_suffix(".in") {
            Some(own) => fs::write(to.join(own), fs::read(&path).unwrap()).unwrap(),
            None => unpack(&format!("{name}/{own}"), &to.join(own)),
        }
    }
}
