//! No day can break another, or the report.

use std::fs::File;
use std::sync::mpsc;

use crate::new_day::{SUM, UNSOLVED};
use crate::sandbox::{Outcome, PATIENCE, Sandbox};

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

    (sandbox.xtask("run --all --timeout 5").exits(1))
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
    sandbox.xtask("check").exits(1).prints(&["2019/1", "did not build"]).prints(&["33428 ✓"]);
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
    Outcome::of(run.env("AOC_SESSION", "abc123")).answers(&["false", "unsolved"]);
}

/// Elsewhere, killing cargo does not reach the xtask that it started.
#[cfg(unix)]
#[test]
fn a_solver_does_not_outlive_xtask() {
    let sandbox = Sandbox::new();
    sandbox.day(7, HANG, UNSOLVED);
    let running = crate::sandbox::Running::start(sandbox.cargo("xtask run 7"));
    running.until("hanging");
    drop(running);
    assert_ended(&sandbox);
}

#[test]
fn bad_metadata_hides_only_its_own_day() {
    let sandbox = Sandbox::new();
    let manifest = "crates/day21/Cargo.toml";
    sandbox.write(manifest, sandbox.read(manifest).replace("year = 2021", "year = \"soon\""));
    sandbox.xtask("list").exits(0).prints(&["Crab Combat"]).says("skipping crates/day21");
}
