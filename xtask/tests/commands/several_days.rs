//! What people type: several days, a range, and a command that xtask does not have.

use crate::new_day::SUM;
use crate::sandbox::Sandbox;

#[test]
fn several_days_are_shown_as_all_are() {
    let sandbox = Sandbox::new();
    for day in [5, 7] {
        sandbox.day(day, &format!("Ok({day})"), SUM);
        sandbox.write(&format!("inputs/2019/0{day}/input.toml"), format!("part1 = {day}"));
    }
    for days in ["7 5", "5-7", "2019/1-25", "day05 5-9", "1-22 --year 2019"] {
        sandbox.xtask(&format!("run {days} -p 1 --json")).exits(0).answers(&["5", "7"]);
    }
    sandbox.xtask("run 5-6").exits(0).prints(&["2019/5", "42"]).prints(&["Total"]).never("2019/7");
    sandbox.xtask("check 5-7").exits(0).prints(&["2 of 2 answers as recorded, in 2 days"]);
    sandbox.xtask("bench 5 7 -p 1 --json").exits(0).answers(&["5", "7"]);
    for (command, words) in [
        ("run 5 6", "there is no crate for `6`"),
        ("check 8-9", "no crate for any of 8-9"),
        ("check 7-5", "the earlier day first"),
        ("run 21-22", "could mean 2020/21-22 or 2021/21-22"),
        ("run 2019/5-7 --year 2020", "disagree"),
        ("run 5 7 --trace", "--trace is for one day"),
        ("bench 5-7 -i a.txt", "--input is for one day"),
    ] {
        sandbox.xtask(command).exits(2).says(words);
    }
}

#[test]
fn test_is_told_which_commands_test() {
    let sandbox = Sandbox::new();
    sandbox.xtask("test 2").exits(2).says("cargo xtask check").says("cargo test").never("list");
}
