//! What `check` and `accept` leave out, and two of them at once.

use std::fs::{self, File};

use crate::new_day::SUM;
use crate::sandbox::{Running, Sandbox};

#[test]
fn check_says_what_it_skipped_and_accept_takes_every_input() {
    let sandbox = Sandbox::new();
    sandbox.day(1, SUM, SUM);
    sandbox.write("inputs/2021/21/input.toml", "part1 = 1");
    (sandbox.xtask("check").exits(0))
        .says("their input is not on this machine: 2021/21")
        .says("no answer is recorded for it on this machine: 2019/1")
        .says("neither it nor its answers are on this machine: 2020/22")
        .prints(&["8 of 8 answers as recorded, in 2 days"])
        .never("Crab Combat");

    sandbox.write("inputs/2021/21/input.txt", "4, 8");
    sandbox.xtask("accept --all").exits(1).says("no input: 2020/22").says("--force");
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
