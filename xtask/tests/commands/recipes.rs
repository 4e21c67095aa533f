//! The recipes of the manual, as they stand.

use itertools::{Itertools, zip_eq};

use crate::manual::blocks;
use crate::sandbox::{Ran, Sandbox};

const RECIPES: &str = include_str!("../../../docs/recipes.md");

/// An input and its answer for each recipe, in the page's order.
const RUNS: [(&str, &str); 6] = [
    ("S#E\n.#.\n...", "6"),
    ("19111\n11191", "7"),
    ("1 2 3", "3,1,2"),
    ("0,0,0\n-1,0,0\n0,0,1\n1,1,1\n\n", "2"),
    ("Ada packs 9 boxes\nBo packs 12 boxes\nCy packs 1 box", "Bo"),
    ("1 2 3", "3286669888"),
];

#[test]
#[ignore = "downloads and builds other crates"]
fn every_recipe_gives_its_answer() {
    let sandbox = Sandbox::new();
    sandbox.xtask("new 2020/23").exits(0);
    let manifest = sandbox.read("crates/day23/Cargo.toml");
    let online = |args: &str| Ran::of(sandbox.cargo(args).env_remove("CARGO_NET_OFFLINE")).exits(0);
    for (section, (input, answer)) in zip_eq(RECIPES.split("\n## ").skip(1), RUNS) {
        // No recipe may lean on the crate of an earlier one.
        sandbox.write("crates/day23/Cargo.toml", &manifest);
        online(blocks(section, "sh")[0].strip_prefix("cargo ").unwrap());
        online("fetch");
        sandbox.write("crates/day23/src/lib.rs", &blocks(section, "rust")[0]);
        sandbox.write("inputs/2020/23/input.txt", input);
        sandbox.xtask("run 23 --json").exits(0).answers(&[answer, "unsolved"]).never("warning");
        check_rust_versions(&sandbox);
    }
}

/// No crate may declare a later Rust than the workspace does.
fn check_rust_versions(sandbox: &Sandbox) {
    let minor = |version: &str| version.split('.').nth(1).unwrap().parse::<u32>().unwrap();
    let metadata = Ran::of(&mut sandbox.cargo("metadata --format-version 1")).exits(0).json();
    let too_new = metadata[0]["packages"].as_array().unwrap().iter().filter(|package| {
        package["rust_version"].as_str().map(minor) > Some(minor(env!("CARGO_PKG_RUST_VERSION")))
    });
    assert_eq!(too_new.map(|package| &package["id"]).join(", "), "");
}
