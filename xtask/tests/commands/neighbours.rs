//! A day's result does not depend on which days are built or run beside it.

use crate::sandbox::Sandbox;

#[test]
fn a_feature_of_one_day_does_not_reach_another() {
    let sandbox = Sandbox::new();
    for (day, package) in [(1, "day01"), (2, "day02")] {
        sandbox.day_with(day, "aoc_core::solution!(f); fn f(_: &str) -> bool { common::IS_ON }");
        sandbox.helper(package, "pub const IS_ON: bool = cfg!(feature = \"on\");");
    }
    let edit = |name, change: fn(String) -> String| sandbox.write(name, change(sandbox.read(name)));
    edit("crates/common/Cargo.toml", |text| text + "\n[features]\non = []");
    edit("crates/day02/Cargo.toml", |text| {
        text.replace("common.path", "common.features = ['on']\ncommon.path")
    });
    sandbox.xtask("run --all --year 2019 -p 1 --json").exits(0).answers(&["false", "true"]);
    sandbox.xtask("accept --all").exits(0).never("Compiling");
    sandbox.xtask("check --year 2019 --json").exits(0).answers(&["false", "true"]);
}

/// Each waits until both have begun, so that they are sure to meet once.
#[test]
fn days_that_share_a_scratch_file_pass() {
    let sandbox = Sandbox::new();
    for day in [1, 2] {
        let body = format!(
            r#"std::fs::write("scratch", "{day}")?;
            std::fs::write("begun{day}", "")?;
            while !(std::fs::exists("begun1")? && std::fs::exists("begun2")?) {{ std::thread::yield_now() }}
            Ok(std::fs::read_to_string("scratch")?)"#
        );
        sandbox.day(day, &body, "Ok(0)");
        sandbox.write(&format!("inputs/2019/0{day}/input.toml"), format!("part1 = {day}"));
    }
    sandbox.xtask("check --year 2019 --jobs 2 --json").exits(0).answers(&["1", "2"]);
}
