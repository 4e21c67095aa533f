//! A day's recorded cases under `cargo test`, which must be as honest as Rust's own runner.

use crate::broken_days::assert_ended;
use crate::examples::SCALED;
use crate::sandbox::{Ran, Running, Sandbox};

fn test(sandbox: &Sandbox, flags: &str) -> Ran {
    Ran::of(&mut sandbox.cargo(&format!("test -p day01 --test cases -- {flags}")))
}

/// Each case is named as its text is.
fn cases(sandbox: &Sandbox, cases: &[(&str, u8)]) {
    let case =
        |&(name, answer)| format!("[[case]]\nname = '{name}'\ntext = '{name}'\npart1 = {answer}\n");
    sandbox.write("inputs/2019/01/example.toml", cases.iter().map(case).collect::<String>());
}

#[test]
fn each_flag_of_any_other_test_is_carried_out_or_refused() {
    let sandbox = Sandbox::new();
    let test = |flags: &str| test(&sandbox, flags);
    sandbox.day_with(1, SCALED);
    cases(&sandbox, &[("bad", 2), ("one", 3), ("two", 3)]);
    sandbox.write("inputs/2019/01/input2.toml", "part1 = 1");
    for (flags, code, counts) in [
        ("", 101, "2 passed; 1 failed; 1 ignored"),
        ("--no-capture one two", 0, "2 passed; 0 failed; 0 ignored; 0 measured; 2 filtered out"),
        ("-Zunstable-options --skip bad --test-threads=1 -q", 0, "2 passed"),
        ("--exact example#one::part1 two --color never --nocapture", 0, "1 passed"),
        ("--fail-fast --show-output", 101, "0 passed; 1 failed"),
        // nextest runs an ignored test so, and goes by the exit code alone.
        ("--exact input2::part1 --nocapture --ignored", 101, "0 passed; 1 failed; 0 ignored"),
        ("--include-ignored --skip bad", 101, "2 passed; 1 failed; 0 ignored"),
    ] {
        test(flags).exits(code).prints(&["test result", counts]).never("\x1b");
    }
    assert_eq!(test("--list --format terse one").exits(0).out, "example#one::part1: test\n");
    test("--color always one").prints(&["example#one", "\x1b["]);
    test("--report-time one").prints(&["example#one", "ok <", "s>"]);
    test("--help").exits(0).prints(&["Usage"]).never("example#one");
    for flag in ["--no-such-flag", "--logfile log", "--format junit", "--color red", "--shuffle"] {
        test(flag).exits(101).says(flag.split(' ').next().unwrap()).never("test result");
    }
}

#[test]
fn a_test_that_dies_or_hangs_is_named_and_what_it_prints_breaks_no_line() {
    let sandbox = Sandbox::new();
    let source = r#"aoc_core::solution!(part1);
        fn part1(input: &str) -> u8 {
            print!("half a line");
            match input.trim() {
                "aborts" => std::process::abort(),
                "exits" => std::process::exit(0),
                "hangs" => while !std::path::Path::new("../../go").exists() { std::thread::yield_now() },
                _ => {}
            }
            1
        }"#;
    sandbox.day_with(1, source);
    cases(&sandbox, &[("aborts", 1), ("exits", 1), ("passes", 1), ("hangs", 1)]);
    (test(&sandbox, "--skip hangs").exits(101))
        .prints(&["example#aborts::part1 ... FAILED"])
        .prints(&["1 passed; 2 failed"]);
    test(&sandbox, "passes").exits(0).never("half a line");

    let events = test(&sandbox, "--format json --show-output exits passes").json();
    let kinds: Vec<_> = events.iter().map(|event| &event["event"]).collect();
    assert_eq!(kinds, ["started", "started", "failed", "started", "ok", "failed"]);
    assert_eq!(events[3]["name"], "example#passes::part1");
    assert!(events[4]["stdout"].as_str().unwrap().ends_with("half a line"));

    let hanging =
        Running::start(sandbox.cargo("test -p day01 --test cases -- --format json hangs"));
    assert!(
        hanging
            .until("example#hangs::part1")
            .ends_with("\"started\", \"name\": \"example#hangs::part1\" }\n")
    );
    sandbox.write("go", "");
    hanging.until("\"passed\": 1");
}

#[test]
fn two_cases_of_one_name_are_two_tests() {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, SCALED);
    sandbox.write("inputs/2019/01/more.toml", "[[case]]\ntext = 'a'\npart1 = 1");
    sandbox.write("inputs/2019/01/more#1.txt", "a");
    sandbox.write("inputs/2019/01/more#1.toml", "part1 = 2");
    test(&sandbox, "").exits(101).prints(&["1 passed; 1 failed"]);
}

/// The test program is started directly, so that killing it kills nothing else.
#[test]
fn the_tests_outlast_a_rebuild_and_no_case_outlasts_them() {
    let sandbox = Sandbox::new();
    let source = r#"aoc_core::solution!(part1);
        fn part1(input: &str) -> std::io::Result<u8> {
            let alive = std::fs::File::create("alive")?;
            alive.lock()?;
            let _held = (std::io::stdout().lock(), std::io::stderr().lock());
            std::fs::write(format!("{}-has-begun", input.trim()), "")?;
            while !std::fs::exists(format!("{}-may-end", input.trim()))? { std::thread::yield_now() }
            Ok(1)
        }"#;
    sandbox.day_with(1, source);
    cases(&sandbox, &[("first", 1), ("second", 1)]);
    let mut build = sandbox.cargo("test -p day01 --test cases --no-run --message-format=json");
    let built = Ran::of(&mut build).exits(0).json();
    let program = built.iter().find(|line| line["target"]["name"] == "cases").unwrap();

    let tests = Running::start(sandbox.command(program["executable"].as_str().unwrap(), ""));
    sandbox.await_file("first-has-begun");
    // Windows does not let a running program be rebuilt.
    if cfg!(unix) {
        sandbox.write("crates/day01/src/lib.rs", format!("{source} // saved"));
        Ran::of(&mut build).exits(0);
    }
    sandbox.write("first-may-end", "");
    sandbox.await_file("second-has-begun");
    drop(tests);
    assert_ended(&sandbox);
}
