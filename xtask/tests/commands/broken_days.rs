//! No day can break another, or the report.

use std::fs::File;
use std::sync::mpsc;

use crate::new_day::{SUM, UNSOLVED};
use crate::sandbox::{PATIENCE, Ran, Sandbox, TIMEOUT};

/// Holds a lock on the file `alive` for as long as its process lives.
pub const HANG: &str = "let alive = std::fs::File::create(\"alive\")?; alive.lock()?;
    println!(\"hanging\"); loop { std::thread::park() } Ok(0)";

/// Waits for the process that ran [`HANG`] to be gone.
pub fn assert_ended(sandbox: &Sandbox) {
    let alive = File::open(sandbox.path("alive")).unwrap();
    let (sender, locked) = mpsc::channel();
    std::thread::spawn(move || sender.send(alive.lock()));
    locked.recv_timeout(PATIENCE).expect("the solver is still running").unwrap();
}

#[test]
fn each_failure_has_its_own_row() {
    let sandbox = Sandbox::new();
    let recurse = "fn down(n: u64) -> u64 { std::hint::black_box(down(n + 1)) + 1 } Ok(down(0))";
    sandbox.day(1, SUM, SUM);
    sandbox.xtask("run 1").exits(0);
    sandbox.solver("day01", "the binary just built must not run", SUM);
    sandbox.day(2, "Ok(self.0[9])", SUM);
    sandbox.day(3, recurse, SUM);
    sandbox.day(4, SUM, HANG);
    sandbox.day(5, "Ok(self.0[0] - self.0[1])", "std::process::exit(0); Ok(0)");

    (sandbox.xtask(&format!("run --all --timeout {TIMEOUT}")).exits(1))
        .prints(&["2019/1", "did not build"])
        .prints(&["2019/2", "panicked", "42"])
        .prints(&["2019/3", "stack overflow", "42"])
        .prints(&["2019/4", "42", "timed out"])
        .prints(&["2019/5", "panicked", "crashed"])
        .prints(&["2020/22", "Crab Combat", "sample", "33428 ✓"])
        .prints(&["Total"])
        .says("index out of bounds")
        .says("attempt to subtract with overflow");
    assert_ended(&sandbox);
    sandbox.xtask("check").exits(1).prints(&["2019/1", "did not build"]).prints(&["8 passed"]);
    for command in ["run --all --example", "bench --example --year 2019"] {
        sandbox.xtask(command).exits(1).says("day01 did not build");
    }
    sandbox.xtask("run --all --year 2021 --json").exits(0).answers(&["998088", "245605000281051"]);
}

#[test]
fn what_a_solver_prints_stays_out_of_the_report() {
    let sandbox = Sandbox::new();
    let noisy = "print!(\"{{\\\"part\\\":\"); dbg!(self.0[0]); Ok(cfg!(debug_assertions))";
    sandbox.day(6, noisy, UNSOLVED);
    (sandbox.xtask("run 6 --json").exits(0))
        .answers(&["false", "unsolved"])
        .says("{\"part\":")
        .says("self.0[0] = 20");
    sandbox.xtask("run 6 --json --debug").exits(0).answers(&["true", "unsolved"]);
}

#[test]
fn a_solver_does_not_get_the_token() {
    let sandbox = Sandbox::new();
    sandbox.day(9, "Ok(std::env::var(\"AOC_SESSION\").is_ok())", UNSOLVED);
    let mut run = sandbox.cargo("xtask run 9 --json");
    Ran::of(run.env("AOC_SESSION", "abc123")).answers(&["false", "unsolved"]);
}

#[test]
fn a_day_with_bad_metadata_fails_wherever_it_is_meant_and_nowhere_else() {
    let sandbox = Sandbox::new();
    sandbox.day(3, SUM, SUM);
    sandbox.day(4, SUM, SUM);
    sandbox.by_hand("day04", "'part2'");
    let cause = "crates/day04/Cargo.toml, `by-hand` must be a list";
    sandbox.xtask("accept 3-5").exits(1).says(cause).says("Recorded part 1 and part 2");
    for command in ["check", "check 3-5", "check 4", "check --year 2019", "run 4", "run --all"] {
        sandbox.xtask(command).exits(1).says(cause).never("xtask new");
    }
    for command in ["check 3", "check --year 2021"] {
        sandbox.xtask(command).exits(0).never("by-hand");
    }
    sandbox.xtask("new 2019/4").exits(2).says("already exists");

    let manifest = "crates/day04/Cargo.toml";
    sandbox.write(manifest, sandbox.read(manifest).replace("metadata.aoc", "metadata.advent"));
    sandbox.xtask("check").exits(1).says("crates/day04/Cargo.toml has no table");

    let manifest = "crates/day21/Cargo.toml";
    sandbox.write(manifest, sandbox.read(manifest).replace("year = 2021", "year = \"soon\""));
    sandbox.xtask("list").exits(0).prints(&["Crab Combat"]).says("crates/day21/Cargo.toml, `year`");
    sandbox.xtask("check 20-22").exits(1).says("`year` must be a number").prints(&["4 passed"]);
}

/// It starts a child that holds a lock on `alive` and the output pipe, and then dies or hangs.
const PARENT: &str = r#"aoc_core::solution!(part1);
    fn part1(input: &str) -> std::io::Result<u8> {
        use std::io::BufRead;
        if std::env::var_os("IS_CHILD").is_some() {
            let alive = std::fs::File::create("alive")?;
            alive.lock()?;
            println!("locked");
            loop { std::thread::park() }
        }
        let mut command = std::process::Command::new(std::env::current_exe()?);
        let child = command.env("IS_CHILD", "1").stdout(std::process::Stdio::piped()).spawn()?;
        let mut lines = std::io::BufReader::new(child.stdout.unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains("locked")));
        println!("hanging");
        if input.starts_with("20") { std::process::abort() }
        loop { std::thread::park() }
    }"#;

#[test]
fn what_a_solver_starts_ends_with_it() {
    let sandbox = Sandbox::new();
    sandbox.day_with(7, PARENT);
    assert_eq!(
        sandbox.xtask("run 7 -p 1 --json --timeout 800").exits(1).json()[0]["cause"],
        "crash"
    );
    assert_ended(&sandbox);

    sandbox.write("inputs/2019/07/input.txt", "hang");
    let running = crate::sandbox::Running::start(sandbox.cargo("xtask run 7"));
    running.until("hanging");
    drop(running);
    assert_ended(&sandbox);
}

#[test]
fn a_long_answer_survives_a_thread_that_prints() {
    let sandbox = Sandbox::new();
    let source = r#"aoc_core::solution!(part1, part2);
        use std::io::Write;
        fn part1(_: &str) -> String {
            std::thread::spawn(|| loop { let _ = std::io::stderr().write_all(b"noise\0\n"); });
            "7".repeat(200_000)
        }
        fn part2(_: &str) -> u8 { 2 }"#;
    sandbox.day_with(6, source);
    sandbox.xtask("run 6 --json").exits(0).answers(&[&"7".repeat(200_000), "2"]);
}

#[test]
fn an_answer_arrives_while_a_thread_holds_standard_error() {
    let sandbox = Sandbox::new();
    let hold = "std::thread::spawn(|| std::mem::forget(std::io::stderr().lock())).join(); Ok(1)";
    sandbox.day(6, hold, SUM);
    sandbox.xtask(&format!("run 6 --json --timeout {TIMEOUT}")).exits(0).answers(&["1", "42"]);
}

#[test]
#[ignore = "waits for a time-out to pass"]
fn a_time_out_is_reported_as_the_day_would() {
    let sandbox = Sandbox::new();
    let source = r#"use aoc_core::Setting;
        aoc_core::solution!(part1; settings = [Setting::new("way", "a", "").tuning()]);
        fn part1(_: &str) -> u8 { loop { std::thread::park() } }"#;
    sandbox.day_with(6, source);
    sandbox.write("inputs/2019/06/input.toml", "part1 = 5");
    let report =
        &sandbox.xtask(&format!("run 6 --json --set way=b --timeout {TIMEOUT}")).exits(1).json()[0];
    assert_eq!([&report["cause"], &report["expected"]], ["timeout", "5"]);
    assert_eq!([&report["default_settings"], &report["correct"]], [true, false]);
}

#[cfg(unix)]
#[test]
fn a_day_that_cannot_start_does_not_blame_its_parser() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::new();
    sandbox.day(6, SUM, SUM);
    sandbox.xtask("run 6").exits(0);
    // xtask runs a copy of the program, in a folder for this checkout.
    for folder in crate::copy::target().join("aoc/bin").read_dir().unwrap() {
        let copy = folder.unwrap().path().join("day06");
        let _ = std::fs::set_permissions(copy, PermissionsExt::from_mode(0o644));
    }
    sandbox.xtask("run 6").exits(1).says("the day cannot be started").never("parser");
}

/// The solver needs next to no time, and all of the time-out passes while xtask is stopped.
#[cfg(unix)]
#[test]
#[ignore = "waits for a time-out to pass"]
fn time_in_which_xtask_is_stopped_does_not_count() {
    let sandbox = Sandbox::new();
    let source = r#"aoc_core::solution!(part1);
        fn part1(_: &str) -> u8 {
            println!("begun");
            while !std::path::Path::new("go").exists() { std::thread::sleep(std::time::Duration::from_millis(10)) }
            print!("{}", "much".repeat(1 << 20) + "\n");
            77
        }"#;
    sandbox.day_with(6, source);
    let run =
        crate::sandbox::Running::start(sandbox.tool(&format!("run 6 -p 1 --timeout {TIMEOUT}")));
    run.until("begun");
    run.signal("STOP");
    sandbox.write("go", "");
    std::thread::sleep(std::time::Duration::from_secs(TIMEOUT + 1));
    run.signal("CONT");
    assert!(run.until("part 1").ends_with(" 77\n"));
}

#[test]
fn a_thread_has_a_large_stack_and_its_panic_a_place() {
    let sandbox = Sandbox::new();
    let source = r#"aoc_core::solution!(part1, part2);
        fn down(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box(down(n - 1)) + 1 } }
        fn part1(_: &str) -> u32 { std::thread::spawn(|| down(1_000_000)).join().unwrap() }
        /// As rayon does.
        fn part2(_: &str) -> u8 {
            std::thread::spawn(|| panic!("far away")).join().unwrap_or_else(|own| std::panic::resume_unwind(own))
        }"#;
    sandbox.day_with(6, source);
    let run = Ran::of(sandbox.tool("run 6 --json").env_remove("RUST_MIN_STACK"));
    let error = run.answers(&["1000000", "failed"]).json()[1]["error"].to_string();
    assert!(error.contains("lib.rs:6:") && error.contains("far away"), "{error}");
    Ran::of(sandbox.tool("run 6 -p 1").env("RUST_MIN_STACK", "2000000"))
        .says("overflowed its stack");
    sandbox.write("inputs/2019/06/input.toml", "part1 = 1000000");
    Ran::of(sandbox.cargo("test -p day06 --test cases").env_remove("RUST_MIN_STACK")).exits(0);
}

#[test]
fn todo_is_unsolved_in_the_trait_too() {
    let sandbox = Sandbox::new();
    sandbox.day(6, SUM, "Ok(if true { todo!() } else { 0 })");
    sandbox.xtask("run 6 --json").exits(0).answers(&["42", "unsolved"]);
}
