//! An answer comes from the source that is on disk, whatever the files' times say.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use crate::sandbox::{Ran, Sandbox};

fn write_old(sandbox: &Sandbox, name: &str, text: &str) {
    sandbox.write(name, text);
    let file = File::options().write(true).open(sandbox.path(name)).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(3600)).unwrap();
}

#[test]
fn an_older_copy_is_built_again() {
    let sandbox = Sandbox::new();
    let source = "aoc_core::solution!(f);
        fn f(_: &str) -> String { format!(\"a{}{}\", common::N, include_str!(\"data\")) }";
    let gives = |answer| sandbox.xtask("run 1 -p 1 --json").exits(0).answers(&[answer]);
    sandbox.day_with(1, source);
    sandbox.helper("day01", "pub const N: u8 = 1;");
    sandbox.write("crates/day01/src/data", "x");
    gives("a1x");
    gives("a1x").never("Compiling");
    write_old(&sandbox, "crates/day01/src/lib.rs", &source.replace("\"a", "\"b"));
    gives("b1x");
    write_old(&sandbox, "crates/common/src/lib.rs", "pub const N: u8 = 2;");
    gives("b2x");
    write_old(&sandbox, "crates/day01/src/data", "y");
    gives("b2y");

    // As another checkout would, plain cargo builds other source into the same target folder.
    fs::rename(sandbox.path("crates/day01/src/lib.rs"), sandbox.path("mine")).unwrap();
    sandbox.write("crates/day01/src/lib.rs", source);
    Ran::of(&mut sandbox.cargo("build --release -p xtask -p day01 --bin day01")).exits(0);
    fs::rename(sandbox.path("mine"), sandbox.path("crates/day01/src/lib.rs")).unwrap();
    gives("b2y");
}
