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

#[test]
fn days_that_share_a_scratch_file_never_meet_unless_asked_to() {
    let sandbox = Sandbox::new();
    for day in [1, 2] {
        let body = r#"std::fs::File::create_new("scratch")?;
            std::thread::sleep(std::time::Duration::from_millis(300));
            std::fs::remove_file("scratch")?;
            Ok(1)"#;
        sandbox.day(day, body, "Ok(0)");
        sandbox.write(&format!("inputs/2019/0{day}/input.toml"), "part1 = 1");
    }
    sandbox.xtask("check --year 2019 --json").exits(0).answers(&["1", "1"]);
}

#[test]
fn a_failure_gets_no_second_try() {
    let sandbox = Sandbox::new();
    let fails_once = r#"assert!(std::fs::File::create_new("ran").is_err()); Ok(1)"#;
    sandbox.day(1, fails_once, "Ok(0)");
    sandbox.write("inputs/2019/01/input.toml", "part1 = 1");
    for command in ["check", "check --jobs 2"] {
        sandbox.xtask(command).exits(1).prints(&["2019/1", "panicked"]);
        std::fs::remove_file(sandbox.path("ran")).unwrap();
    }
}
