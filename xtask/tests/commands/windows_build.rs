//! What the first builds compile on Windows, which cargo can tell on any system.

use std::collections::BTreeSet;
use std::process::Command;

use crate::sandbox::Ran;

/// Each crate with its features.
fn crates(platform: &str, packages: &str) -> BTreeSet<String> {
    let mut tree = Command::new(env!("CARGO"));
    tree.args(["tree", "--edges=normal,build", "--prefix=none", "--no-dedupe", "--format={p} {f}"]);
    let tree = Ran::of(tree.args(["--target", platform]).args(packages.split(' '))).exits(0);
    tree.out.lines().map(String::from).collect()
}

#[test]
#[ignore = "downloads the crates of two platforms"]
fn windows_needs_few_more_crates_and_builds_none_twice() {
    let windows = crates("x86_64-pc-windows-msvc", "-p xtask");
    let linux = crates("x86_64-unknown-linux-gnu", "-p xtask");
    assert!(windows.len() <= linux.len() + 6, "{:?}", windows.difference(&linux));
    let with_site = crates("x86_64-pc-windows-msvc", "-p xtask -p aoc-site");
    assert!(windows.is_subset(&with_site), "{:?}", windows.difference(&with_site));
}
