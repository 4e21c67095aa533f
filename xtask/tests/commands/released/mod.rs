//! What users have: the files that each release stored, and the workspace that the last `init` made.
//! Add to the stored files beside this one, but never edit them. aoc-site's tests read its history
//! and the leaderboard cache.

use std::fs;
use std::path::Path;

use crate::init::{Tools, cargo_in};
use crate::new_day::{SUM, UNSOLVED};
use crate::sandbox::{Ran, Sandbox};

#[test]
fn the_first_records_are_read_by_a_crate_that_names_its_puzzle() {
    let sandbox = Sandbox::new();
    sandbox.day(23, SUM, UNSOLVED);
    for (name, runner) in [("src/main.rs", "aoc_core"), ("tests/cases.rs", "aoc_test")] {
        let call = format!("{runner}::main::<day23::Puzzle>(include_str!(\"../Cargo.toml\"))");
        let main = format!("fn main() -> std::process::ExitCode {{ {call} }}");
        sandbox.write(&format!("crates/day23/{name}"), main);
    }
    sandbox.write("inputs/2019/23/example.txt", "1\n2\n");
    sandbox.write("inputs/2019/23/example.toml", "# mine\npart1 = 3\n\n[settings]\n");
    sandbox.write("inputs/2019/23/input.toml", "part1 = \"42\"\n");
    sandbox.xtask("check 23 --json").exits(0).answers(&["3", "42"]);
    (Ran::of(&mut sandbox.cargo("test -p day23 --test cases")).exits(0))
        .prints(&["example::part1", "ok"])
        .prints(&["input::part1", "ok"]);
}

#[test]
fn a_baseline_in_format_1_is_read() {
    let sandbox = Sandbox::new();
    sandbox.write(".aoc/baseline.json", include_str!("baseline-1.json"));
    assert_eq!(sandbox.xtask("bench 21 --example -p 2 --json").json()[0]["baseline_ns"], 1234);
}

#[test]
fn the_records_and_the_progress_of_15ce45f_are_read() {
    let sandbox = Sandbox::new();
    add_stored(&sandbox.path(""));
    sandbox.xtask("new 2018/1").exits(0);
    sandbox.xtask("check 2019/5 --example --json").exits(0).answers(&["3", "9", "5", "20"]);
    (Ran::of(&mut sandbox.cargo("test -p day05 --test cases")).exits(0))
        .prints(&["example#scaled::part2", "ok"])
        .prints(&["input::part2", "ok"]);

    // The stars of 2018/1 come from progress.json alone, and 2019/5 is as it was timed.
    sandbox.xtask("readme").exits(0).never("Timed");
    let readme = sandbox.read("README.md");
    assert!(readme.contains("| ★★ |  | 134 ns | 85 ns | 219 ns |"), "{readme}");
    assert!(readme.contains("| ★★ | 72 ns | 2 ns | 3 ns | 77 ns |"), "{readme}");

    (Ran::of(&mut sandbox.cargo("test -p day01 --test cases")).exits(0))
        .prints(&["ignored, the puzzle has no example"]);
}

/// Its files, each after a line with its name.
const WORKSPACE: &str = include_str!("workspace-90cf029.txt");

#[test]
#[ignore = "needs git and the registry, and builds the tools again"]
fn a_workspace_that_the_last_init_made_works_with_these_tools() {
    let tools = Tools::new();
    let folder = tempfile::Builder::new().prefix("with space ").tempdir().unwrap();
    let mine = folder.path();
    for file in WORKSPACE.replace("{{tools}}", &tools.url()).split("==> ").skip(1) {
        let (name, text) = file.split_once('\n').unwrap();
        fs::create_dir_all(mine.join(name.trim()).parent().unwrap()).unwrap();
        fs::write(mine.join(name.trim()), text).unwrap();
    }
    add_stored(mine);
    // A bare `cargo update` would also bring in whatever the registry has today.
    fs::copy(tools.root.join("Cargo.lock"), mine.join("Cargo.lock")).unwrap();
    let read = |name: &str| fs::read_to_string(mine.join(name)).unwrap();
    let cargo = |args| Ran::of(&mut cargo_in(mine, args)).exits(0).never("warning");
    cargo("update --workspace");
    let lock = read("Cargo.lock");
    cargo("update encoding_rs");
    assert_eq!(read("Cargo.lock"), lock, "a later encoding_rs brings more crates");

    cargo("xtask run 5 --json").answers(&["42", "22"]);
    cargo("test -p day05").prints(&["input::part2", "ok"]);
    cargo("xtask readme");
    assert!(read("README.md").contains("| ★★ | 72 ns |"));
    cargo("xtask submit --help").prints(&["Usage: cargo xtask submit"]);
}

/// Records and `progress.json`, with the day that they are about.
fn add_stored(root: &Path) {
    unpack(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/commands/released/stored"), root);
    fs::write(root.join("inputs/2019/05/input.txt"), "20\n22\n").unwrap();
    fs::write(root.join("inputs/2019/05/example.txt"), "1\n2\n").unwrap();
}

/// Each name loses the `.in` that keeps cargo and git from it.
fn unpack(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let own = path.file_name().unwrap().to_str().unwrap();
        match own.strip_suffix(".in") {
            Some(own) => fs::write(to.join(own), fs::read(&path).unwrap()).unwrap(),
            None => unpack(&path, &to.join(own)),
        }
    }
}
