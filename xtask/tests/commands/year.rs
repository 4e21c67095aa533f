//! A year as people leave it, in a workspace made by `init`.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::init::{Tools, cargo_in, commit};
use crate::sandbox::Ran;

const SUM: &str = "Some(aoc_core::parse::numbers::<u32>(input).sum())";

fn solve(root: &Path, day: &str, part1: &str, part2: &str) {
    let source = format!(
        "#![allow(unused)] aoc_core::solution!(part1, part2);
        fn part1(input: &str) -> Option<u32> {{ {part1} }}
        fn part2(input: &str) -> Option<u32> {{ {part2} }}"
    );
    fs::write(root.join(format!("crates/day{day}/src/lib.rs")), source).unwrap();
}

#[test]
#[ignore = "needs git and the registry, and builds the tools again"]
fn an_unfinished_year_is_green_until_a_solved_part_breaks() {
    let tools = Tools::new();
    let folder = tempfile::tempdir().unwrap();
    let [mine, clone] = ["mine", "clone"].map(|name| folder.path().join(name));
    let cargo = |root: &Path, args: &str| Ran::of(&mut cargo_in(root, args));
    Ran::of(cargo_in(&tools.root, "xtask init --year 2019").arg(&mine)).exits(0);

    let both = "part1 = 3\npart2 = 3\n";
    for (day, parts, example, stars) in [
        ("01", [SUM, SUM], both.to_owned(), "part1 = 42\npart2 = 42"),
        ("02", [SUM, "None"], format!("{both}guessed = ['part2']"), "part1 = 42"),
        ("03", ["None", "None"], "part1 = 3\nguessed = ['part1']".into(), ""),
        ("04", [SUM, SUM], String::new(), "part1 = 42\npart2 = 42"),
        ("25", ["loop { std::thread::park() }", "None"], String::new(), "part1 = 7"),
    ] {
        cargo(&mine, &format!("xtask new {day}")).exits(0);
        solve(&mine, day, parts[0], parts[1]);
        let text = if example.is_empty() { "" } else { "1 2" };
        let files = [
            ("example.txt", text),
            ("example.toml", &example),
            ("input.txt", "20 22"),
            ("input.toml", stars),
        ];
        for (name, content) in files {
            fs::write(mine.join("inputs/2019").join(day).join(name), content).unwrap();
        }
    }
    let manifest = mine.join("crates/day25/Cargo.toml");
    let by_hand =
        fs::read_to_string(&manifest).unwrap().replace("\ntitle", "\nby-hand = ['part1']\ntitle");
    fs::write(manifest, by_hand).unwrap();

    let is_green = |root: &Path| {
        for command in ["run --all", "run --all --example", "check", "readme"] {
            cargo(root, &format!("xtask {command}")).exits(0).never("error");
        }
        cargo(root, "test --workspace").exits(0).prints(&["ignored, solved by hand"]);
        assert!(fs::read_to_string(root.join("README.md")).unwrap().contains("| 6 |"));
    };
    is_green(&mine);
    cargo(&mine, "xtask run 2").exits(0);
    cargo(&mine, "xtask run 3").exits(0);
    commit(&mine);
    Ran::of(Command::new("git").arg("clone").args([&mine, &clone])).exits(0);
    assert!(!clone.join("inputs/2019/01/input.toml").exists());
    is_green(&clone);
    cargo(&clone, "xtask bench 1 2").exits(0).says("not on this machine: 2019/1");

    for root in [&mine, &clone] {
        solve(root, "02", "None", "None");
        cargo(root, "xtask check").exits(1);
        cargo(root, "test --workspace").exits(101);
    }
}
