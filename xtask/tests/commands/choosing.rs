//! Which day is meant, and what a new one is called.

use std::fs::File;
use std::time::{Duration, SystemTime};

use crate::sandbox::{Ran, Sandbox};

#[test]
fn with_no_day_the_folder_or_the_last_edit_decides() {
    let sandbox = Sandbox::new();
    let from = |folder, args| Ran::of(sandbox.cargo(args).current_dir(sandbox.path(folder)));
    sandbox.xtask("new --year 2019").exits(0).prints(&["Created day01 for 2019/1"]);
    sandbox.xtask("run").exits(0).prints(&["2019 day 1"]).never("taking");
    from("crates/day21/src", "xtask run").exits(0).prints(&["2021 day 21"]);
    from("inputs/2021/21", "xtask accept").exits(3).says("2021/21");
    from("crates/day21", "xtask bench --json -p 1").exits(0).answers(&["998088"]);

    let source = File::options().write(true).open(sandbox.path("crates/day01/src/lib.rs")).unwrap();
    sandbox.xtask("new --year 2019").exits(0).prints(&["2019/2"]);
    source.set_modified(SystemTime::now() + Duration::from_secs(2)).unwrap();
    sandbox.xtask("accept").exits(3).says("fetch 2019/1`");

    // As `cargo fmt` would, write two days at once.
    sandbox.xtask("run 21").exits(0);
    let other = File::options().write(true).open(sandbox.path("crates/day02/src/lib.rs")).unwrap();
    other.set_modified(source.metadata().unwrap().modified().unwrap()).unwrap();
    sandbox.xtask("accept").exits(3).says("fetch 2021/21`");
}

#[test]
fn a_folder_of_cases_names_its_puzzle_even_with_no_crate() {
    let sandbox = Sandbox::new();
    sandbox.write("inputs/2018/07/input.txt", "1");
    let from = |folder, args| Ran::of(sandbox.tool(args).current_dir(sandbox.path(folder)));
    for command in ["run", "accept", "watch", "bench --json"] {
        from("inputs/2018/07", command).exits(2).says("no crate for `2018/7`");
    }
    from("inputs/2018", "run").exits(2).says("2018 has no days");
    from("inputs/2020", "accept").exits(3).says("fetch 2020/22`");
}

#[test]
fn a_bare_number_that_could_mean_another_day_gets_a_notice() {
    let sandbox = Sandbox::new();
    let manifest = sandbox.read("Cargo.toml");
    let configure =
        |keys| sandbox.write("Cargo.toml", format!("{manifest}\n[workspace.metadata.aoc]\n{keys}"));
    let accept = |day| sandbox.xtask(&format!("accept {day}")).exits(3);
    accept("21").never("is taken as");
    configure("year = 2019\ncrate-name = 'y{year}-day{day}'");
    accept("21").says("taken as 2021/21 (day21)").says("written 2019/21");
    sandbox.xtask("new 21").exits(0).prints(&["Created y2019-day21 for 2019/21"]);
    accept("21").says("inputs/2019/21").never("is taken as");
    Ran::of(sandbox.cargo("xtask accept 21").env("AOC_YEAR", "2021")).says("inputs/2021/21");
    configure("");
    accept("21").says("taken as 2021/21 (day21); for another, write 2019/21");
    accept("y2019-day21").says("inputs/2019/21");
    for wrong in ["yaer = 2019", "year = 19", "crate-name = '../day{day}'"] {
        configure(wrong);
        sandbox.xtask("new 3").exits(2).says("[workspace.metadata.aoc]");
    }
}
