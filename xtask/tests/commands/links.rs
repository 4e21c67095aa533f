//! A link whose target is missing is named and left, and never counts as absent.

use std::fs;
use std::os::unix::fs::symlink;

use crate::sandbox::Sandbox;

#[test]
fn a_dangling_link_is_named_and_left() {
    let sandbox = Sandbox::new();
    let with_link = |name: &str, commands: &[(&str, i32)]| {
        let (link, aside) = (sandbox.path(name), sandbox.path("aside"));
        let was_there = fs::rename(&link, &aside).is_ok();
        symlink("../private/gone", &link).unwrap();
        for &(command, code) in commands {
            sandbox
                .xtask(command)
                .exits(code)
                .says(&format!("{name} is a link to ../private/gone"));
            assert!(link.is_symlink() && !link.exists());
        }
        fs::remove_file(&link).unwrap();
        if was_there {
            fs::rename(&aside, &link).unwrap();
        }
    };
    with_link("inputs/2021/21/input.toml", &[("check 21", 1), ("list", 0)]);
    with_link("inputs/2021/21/input.txt", &[("run 21", 3), ("check 21", 1), ("list", 0)]);
    with_link("inputs/2021/21/sample.txt", &[("run 21", 3)]);
    sandbox.write("inputs/2021/21/input.txt", "4, 8");
    with_link("inputs/2021/21/input.toml", &[("accept 21", 3)]);
    with_link(".aoc", &[("bench 21 --save", 3)]);
    with_link("inputs", &[("check", 1), ("run 21", 3), ("accept 21", 3), ("new 2019/1", 3)]);
    assert!(!sandbox.path("crates/day01").exists());
}
