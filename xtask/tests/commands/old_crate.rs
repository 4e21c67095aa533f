//! The manual's way to call a crate that has a module for each day.

use crate::manual::blocks;
use crate::sandbox::{Ran, Sandbox};

const PAGE: &str = include_str!("../../../docs/importing.md");

/// It takes no final newline, and its second part wraps around.
const DAY: &str = "
    pub fn parse(text: &str) -> Vec<u8> { text.split(',').map_while(|n| n.parse().ok()).collect() }
    pub fn part1(numbers: &[u8]) -> usize { numbers.len() }
    pub fn part2(numbers: &[u8]) -> u8 { numbers[0] * numbers[1] }";

#[test]
#[ignore = "a recipe of the manual, which builds a day several times"]
fn a_day_calls_the_old_crate() {
    let (_, recipe) = PAGE.split_once("## One crate with a module for each day").unwrap();
    let [library, direct, trimming] = blocks(recipe, "rust").try_into().unwrap();
    let old = tempfile::tempdir().unwrap();
    std::fs::create_dir(old.path().join("src")).unwrap();
    for (name, text) in [
        ("Cargo.toml", "[package]\nname = 'advent-2022'\nedition = '2021'"),
        ("src/main.rs", "mod day05; fn main() {}"),
        ("src/lib.rs", &library),
        ("src/day05.rs", DAY),
    ] {
        std::fs::write(old.path().join(name), text).unwrap();
    }

    let sandbox = Sandbox::new();
    // As in a workspace that `init` made.
    let names = "\n[workspace.metadata.aoc]\nyear = 2024\nsuffix-other-years = true\n";
    sandbox.write("Cargo.toml", sandbox.read("Cargo.toml") + names);
    let commands = &blocks(recipe, "sh")[0];
    let [new, add] = commands.lines().collect::<Vec<_>>().try_into().unwrap();
    sandbox.xtask(new.strip_prefix("cargo xtask ").unwrap()).exits(0);
    let (before, after) = add.strip_prefix("cargo ").unwrap().split_once("../old").unwrap();
    Ran::of(sandbox.cargo(before).arg(old.path()).args(after.split_whitespace())).exits(0);

    sandbox.write("inputs/2022/05/input.txt", "200,2,7\n");
    sandbox.write("crates/day05-2022/src/lib.rs", direct);
    sandbox.xtask("run 2022/5").exits(1).says("overflow");

    let heading = "[profile.release.package]";
    let wrapping = format!("{heading}\n{}", blocks(recipe, "toml")[0]);
    sandbox.write("Cargo.toml", sandbox.read("Cargo.toml").replace(heading, &wrapping));
    sandbox.xtask("run 2022/5 --json").exits(0).answers(&["2", "144"]).never("warning");
    sandbox.write("crates/day05-2022/src/lib.rs", trimming);
    sandbox.xtask("run 2022/5 --json").exits(0).answers(&["3", "144"]).never("warning");
}
