//! What `check` and `accept` leave out, and two of them at once.

use std::fs::{self, File};

use crate::new_day::SUM;
use crate::sandbox::{Running, Sandbox, TIMEOUT};

#[test]
fn check_says_what_it_skipped_and_accept_takes_every_input() {
    let sandbox = Sandbox::new();
    sandbox.day(1, SUM, SUM);
    sandbox.write("inputs/2021/21/input.toml", "part1 = 1");
    (sandbox.xtask("check").exits(0))
        .says("the input is not on this machine: 2020/22, 2021/21")
        .says("no answer is recorded for your input on this machine: 2019/1")
        .prints(&["8 of 8 answers as recorded, in 2 days"])
        .never("Crab Combat");

    sandbox.write("inputs/2021/21/input.txt", "4, 8");
    sandbox.xtask("accept --all").exits(1).says("not on this machine: 2020/22").says("--force");
    assert_eq!(sandbox.read("inputs/2019/01/input.toml"), "part1 = \"42\"\npart2 = \"42\"\n");
    assert_eq!(sandbox.read("inputs/2021/21/input.toml"), "part1 = 1");
}

#[test]
fn accept_reads_the_record_again_under_the_lock() {
    let sandbox = Sandbox::new();
    sandbox.write("inputs/2021/21/input.txt", "4, 8");
    fs::create_dir(sandbox.path(".aoc")).unwrap();
    let lock = File::create(sandbox.path(".aoc/lock")).unwrap();
    lock.lock().unwrap();
    let accept = Running::start(sandbox.cargo("xtask accept 21 -p 2"));
    accept.until("waiting for another run");
    sandbox.write("inputs/2021/21/input.toml", "part1 = 739785\n");
    drop(lock);
    accept.until("Recorded part 2");
    assert_eq!(
        sandbox.read("inputs/2021/21/input.toml"),
        "part1 = 739785\npart2 = \"444356092776315\"\n"
    );
}

#[test]
fn a_blank_answer_earns_no_star_and_nor_does_part_2_alone() {
    let sandbox = Sandbox::new();
    sandbox.day(1, "Ok(\" \\n\")", SUM);
    sandbox.xtask("accept 1").exits(1).says("part 1 is blank").says("Recorded part 2");
    assert_eq!(sandbox.read("inputs/2019/01/input.toml"), "part2 = \"42\"\n");
    sandbox.write("inputs/2021/21/input.toml", "part1 = ''");
    sandbox.xtask("list").prints(&["2019/1", "··"]).prints(&["2021/21", "··"]);
}

#[test]
fn a_merged_progress_file_loses_no_star_and_a_whole_year_has_its_last() {
    let sandbox = Sandbox::new();
    sandbox.xtask("new 2025/12").exits(0);
    let entry = |day, stars| format!(r#"{{"year":2025,"day":{day},"stars":{stars}}}"#);
    let write = |days: &[String]| {
        sandbox.write(
            "progress.json",
            format!("\u{feff}{{\"version\":1,\"days\":[{}]}}", days.join(",")),
        );
    };
    let stars =
        || sandbox.xtask("list --year 2025 --json").never("note").json()[0]["stars"].clone();
    let mut days = vec![entry(12, 0), entry(12, 1), entry(11, 1)];
    days.extend((1..=10).map(|day| entry(day, 2)));
    write(&days);
    assert_eq!(stars(), 1);
    days.push(entry(11, 2));
    write(&days);
    assert_eq!(stars(), 2);
    sandbox.xtask("readme").exits(0);
    assert!(sandbox.read("README.md").contains("| ★★ |"));
    assert_eq!(stars(), 2);
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_file_system_with_no_locks_stops_nothing() {
    let sandbox = Sandbox::new();
    let refuse = r#"extern "C" { fn __errno_location() -> *mut i32; }
        #[no_mangle] unsafe extern "C" fn flock() -> i32 { *__errno_location() = 38; -1 }"#;
    sandbox.write("no_locks.rs", refuse);
    crate::sandbox::Ran::of(&mut sandbox.command("rustc", "--crate-type=cdylib no_locks.rs"))
        .exits(0);
    sandbox.write("inputs/2021/21/input.txt", "4, 8");
    // The path has a space, which LD_PRELOAD cannot hold.
    let mut accept = sandbox.tool("accept 21");
    accept.env("LD_LIBRARY_PATH", sandbox.path("")).env("LD_PRELOAD", "libno_locks.so");
    crate::sandbox::Ran::of(&mut accept).exits(0).says("Recorded").never("LD_PRELOAD");
}

/// Day 1 can only end while day 2 runs.
#[test]
fn days_run_side_by_side_and_are_shown_in_order() {
    let sandbox = Sandbox::new();
    let wait = |file| format!("while !std::fs::exists({file:?})? {{ std::thread::yield_now() }}");
    let bodies = [
        format!("print!(\"one \"); std::fs::write(\"1\", \"\")?; {} print!(\"ends\");", wait("2")),
        format!("{} println!(\"two\"); std::fs::write(\"2\", \"\")?;", wait("1")),
        String::new(),
    ];
    for (day, body) in (1..).zip(bodies) {
        sandbox.day(day, &format!("{body} Ok({day})"), SUM);
        sandbox.write(&format!("inputs/2019/0{day}/input.toml"), format!("part1 = {day}"));
    }
    let check =
        sandbox.xtask(&format!("check --year 2019 --jobs 2 --json --timeout {TIMEOUT}")).exits(0);
    check.answers(&["1", "2", "3"]).never("one ends");
    sandbox.xtask("check -j 0").exits(2);
}
