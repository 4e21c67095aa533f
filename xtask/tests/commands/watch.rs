//! `watch`

use crate::broken_days::{HANG, assert_ended};
use crate::new_day::{SUM, UNSOLVED};
use crate::sandbox::{Running, Sandbox};

#[test]
fn watch_follows_every_kind_of_save() {
    let sandbox = Sandbox::new();
    sandbox.day(8, SUM, UNSOLVED);
    sandbox.write("inputs/2019/08/example.txt", "1\n2\n");
    sandbox.write("inputs/2019/08/example.toml", "part1 = 4");
    let watch = Running::start(sandbox.cargo("xtask watch 8"));
    let run = watch.until("Watching");
    assert!(run.contains("wrong, expected 4") && !run.contains("input.txt"), "{run}");

    sandbox.write("draft", "part1 = 3");
    std::fs::rename(sandbox.path("draft"), sandbox.path("inputs/2019/08/example.toml")).unwrap();
    let run = watch.until("Watching");
    assert!(run.contains("3  ✓ right") && run.contains("  42\n"), "{run}");

    sandbox.solver("day08", "no Rust", UNSOLVED);
    watch.until("did not build");
    sandbox.solver("day08", HANG, UNSOLVED);
    watch.until("hanging");
    sandbox.solver("day08", SUM, "Ok(\"mended\")");
    watch.until("mended");
    assert_ended(&sandbox);
}
