//! An answer comes from the source that is on disk, whatever the files' times say.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use crate::sandbox::{Ran, Running, Sandbox};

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
    gives("a1x").says("Compiling").never("Finished");
    gives("a1x").never("Compiling");
    write_old(&sandbox, "crates/day01/src/lib.rs", &source.replace("\"a", "\"b"));
    gives("b1x");
    write_old(&sandbox, "crates/common/src/lib.rs", "pub const N: u8 = 2;");
    gives("b2x");
    write_old(&sandbox, "crates/day01/src/data", "y");
    gives("b2y");
    let age =
        sandbox.path("crates/day01/src/data").metadata().unwrap().modified().unwrap().elapsed();
    assert!(age.unwrap() > Duration::from_secs(3000), "the file was given a new time");
    let stored =
        || crate::copy::target().join("aoc/fingerprints/release").read_dir().unwrap().count();
    let before = stored();

    // An ordinary save keeps its time, or an editor would warn that the file has changed.
    sandbox.write("crates/day01/src/data", "z");
    let time = || sandbox.path("crates/day01/src/data").metadata().unwrap().modified().unwrap();
    let saved = time();
    gives("b2z");
    assert_eq!((time(), stored()), (saved, before));
    sandbox.write("crates/day01/src/data", "y");

    // As another checkout would, plain cargo builds other source into the same target folder.
    fs::rename(sandbox.path("crates/day01/src/lib.rs"), sandbox.path("mine")).unwrap();
    sandbox.write("crates/day01/src/lib.rs", source);
    Ran::of(&mut sandbox.cargo("build --release -p xtask -p day01 --bin day01")).exits(0);
    fs::rename(sandbox.path("mine"), sandbox.path("crates/day01/src/lib.rs")).unwrap();
    gives("b2y");
}

/// Makes each build of day01 print `paused` and wait for as long as this file is there. It waits in
/// the binary, which is compiled after the library.
pub fn pause_builds_while(sandbox: &Sandbox, file: &str) {
    let source = r#"#[proc_macro]
        pub fn pause(none: proc_macro::TokenStream) -> proc_macro::TokenStream {
            println!("paused");
            while std::path::Path::new("FILE").exists() { std::thread::yield_now() }
            none
        }"#;
    sandbox.helper("day01", &source.replace("FILE", file));
    let manifest = sandbox.read("crates/common/Cargo.toml") + "\n[lib]\nproc-macro = true";
    sandbox.write("crates/common/Cargo.toml", manifest);
    sandbox.write("crates/day01/src/main.rs", "common::pause!(); aoc_core::main!(day01);");
}

pub fn giving(answer: &str) -> String {
    format!("aoc_core::solution!(f); fn f(_: &str) -> impl std::fmt::Display {{ {answer} }}")
}

#[test]
fn a_copy_that_arrives_during_the_build_is_built() {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, &giving("1"));
    sandbox.xtask("run 1").exits(0);
    write_old(&sandbox, "older.rs", &giving("333"));
    sandbox.write("crates/day01/src/lib.rs", giving("2"));
    pause_builds_while(&sandbox, "older.rs");
    let run = Running::start(sandbox.tool("run 1 -p 1"));
    run.until("paused");
    fs::rename(sandbox.path("older.rs"), sandbox.path("crates/day01/src/lib.rs")).unwrap();
    assert!(run.until("part 1").ends_with(" 333\n"));
}

/// The library is compiled from the text that is there only for a moment.
#[test]
fn a_save_that_is_undone_by_an_older_copy_during_the_build_is_not_the_answer() {
    let sandbox = Sandbox::new();
    let source = "crates/day01/src/lib.rs";
    sandbox.day_with(1, &giving("1"));
    write_old(&sandbox, "older.rs", &giving("1"));
    pause_builds_while(&sandbox, "older.rs");
    let script = r#"fn main() {
        println!("cargo::rerun-if-changed=build.rs");
        if std::fs::exists("../../older.rs").unwrap() {
            std::fs::copy("../../newer.rs", "../day01/src/lib.rs").unwrap();
        }
    }"#;
    sandbox.write("crates/common/build.rs", script);
    sandbox.write("newer.rs", giving("22"));
    let run = Running::start(sandbox.tool("run 1 -p 1"));
    run.until("paused");
    assert_eq!(sandbox.read(source), giving("22"));
    fs::rename(sandbox.path("older.rs"), sandbox.path(source)).unwrap();
    assert!(run.until("part 1").ends_with(" 1\n"));
}

#[test]
fn what_a_build_script_reads_counts() {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, &giving("common::N"));
    sandbox.helper("day01", "pub const N: &str = env!(\"N\");");
    let script = r#"fn main() {
        println!("cargo::rerun-if-changed=n.txt");
        println!("cargo::rustc-env=N={}", std::fs::read_to_string("n.txt").unwrap());
    }"#;
    sandbox.write("crates/common/build.rs", script);
    for n in ["1", "2"] {
        write_old(&sandbox, "crates/common/n.txt", n);
        sandbox.xtask("run 1 -p 1 --json").answers(&[n]);
    }
    sandbox.xtask("run 1").exits(0).never("Compiling");
}

#[test]
fn a_file_outside_the_crate_counts_while_another_day_is_broken() {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, &giving("let unused = 0; include_str!(\"../../../word\")"));
    sandbox.day_with(2, "no Rust");
    let all =
        || sandbox.xtask("run --all --year 2019 -p 1 --json").says("could not compile `day02`");
    for word in ["a", "b"] {
        write_old(&sandbox, "word", word);
        all().answers(&[word, "failed"]).says("unused variable");
    }
    all().never("unused variable").never("Compiling day01");
    sandbox.xtask("run 1").says("unused variable");
}

#[test]
#[ignore = "builds aoc-core for a named target, in another folder"]
fn cargos_own_folders_make_no_difference() {
    let sandbox = Sandbox::new();
    let version = Ran::of(&mut sandbox.cargo("-vV")).out;
    let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
    // On Linux that is another file system, from which cargo copies each binary anew.
    let elsewhere = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
    let run = || {
        let mut run = sandbox.tool("run 1 -p 1 --json");
        Ran::of(run.env("CARGO_BUILD_TARGET", host).env("CARGO_BUILD_BUILD_DIR", elsewhere.path()))
    };
    sandbox.day_with(1, &giving("1"));
    run().answers(&["1"]);
    write_old(&sandbox, "crates/day01/src/lib.rs", &giving("2"));
    run().answers(&["2"]);
    run().answers(&["2"]).never("Compiling");

    // What a build script writes there is no source.
    let source = giving("include!(concat!(env!(\"OUT_DIR\"), \"/n\"))");
    sandbox.write("crates/day01/src/lib.rs", source);
    for n in ["3", "4"] {
        let write =
            format!("std::fs::write(std::env::var(\"OUT_DIR\").unwrap() + \"/n\", \"{n}\")");
        sandbox.write("crates/day01/build.rs", format!("fn main() {{ {write}.unwrap() }}"));
        run().answers(&[n]);
    }
}

/// sccache makes each such variable part of its cache key.
#[test]
fn no_setting_of_xtasks_reaches_rustc_as_a_variable() {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, &giving("option_env!(\"CARGO_BUILD_DEP_INFO_BASEDIR\").is_some()"));
    sandbox.xtask("run 1 -p 1 --json").answers(&["false"]);
}

#[test]
fn an_older_main_is_built_again_after_plain_cargo() {
    let sandbox = Sandbox::new();
    let main = "crates/day01/src/main.rs";
    sandbox.day_with(1, &giving("1"));
    sandbox.xtask("run 1").exits(0);
    fs::rename(sandbox.path(main), sandbox.path("mine")).unwrap();
    sandbox.write(main, "fn main() {}");
    Ran::of(&mut sandbox.cargo("build --release -p xtask -p day01 --bin day01")).exits(0);
    fs::rename(sandbox.path("mine"), sandbox.path(main)).unwrap();
    sandbox.xtask("run 1 -p 1 --json").exits(0).answers(&["1"]);
}

#[test]
fn a_large_file_counts_by_content_and_an_unread_one_not_at_all() {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, &giving("include_bytes!(\"large\")[0]"));
    let time = SystemTime::now() - Duration::from_secs(3600);
    for byte in [1, 2] {
        sandbox.write("crates/day01/src/large", vec![byte; 2 << 20]);
        let file = File::options().write(true).open(sandbox.path("crates/day01/src/large"));
        file.unwrap().set_modified(time).unwrap();
        sandbox.xtask("run 1 -p 1 --json").answers(&[&byte.to_string()]);
    }
    for text in ["a", "b"] {
        write_old(&sandbox, "crates/day01/src/unread.rs", text);
        sandbox.xtask("run 1").exits(0).never("Compiling");
    }
}

/// The second is built while the first is between its examples and its input.
#[test]
fn two_checkouts_share_a_target_folder() {
    let sandbox = Sandbox::new();
    let waits = r#"if aoc_core::is_example() {
        println!("waiting");
        while !std::path::Path::new("go").exists() { std::thread::yield_now() }
    }"#;
    sandbox.day_with(1, &giving(&format!("{waits} 11")));
    sandbox.write("inputs/2019/01/example.txt", "a");
    let other = tempfile::tempdir().unwrap();
    crate::copy::copy(&sandbox.path(""), other.path(), false);
    let source = other.path().join("crates/day01/src/lib.rs");
    fs::write(&source, giving("22")).unwrap();
    let run_other =
        || Ran::of(sandbox.tool("run 1 -p 1 --json").current_dir(&other)).answers(&["22"]);

    let first = Running::start(sandbox.tool("run 1 -p 1 --example -i inputs/2019/01/input.txt"));
    first.until("waiting");
    run_other();
    sandbox.write("go", "");
    first.until("input.txt");
    assert!(first.until("part 1").ends_with(" 11\n"));
    sandbox.xtask("run 1 -p 1 --json").answers(&["11"]);
    run_other();
}

#[test]
fn a_shared_crate_is_built_once_for_its_days() {
    let sandbox = Sandbox::new();
    for (day, package) in [(1, "day01"), (2, "day02")] {
        sandbox.day_with(day, &giving("common::N"));
        sandbox.helper(package, "pub const N: u8 = 1;");
    }
    sandbox.xtask("run 1").exits(0);
    sandbox.xtask("run 2").exits(0).never("Compiling common");
    sandbox.write("crates/day01/src/lib.rs", giving("common::N + 1"));
    sandbox.xtask("run 1 -p 1 --json").answers(&["2"]).never("Compiling common");
    sandbox.xtask("run 2").exits(0).never("Compiling");
    write_old(&sandbox, "crates/common/src/lib.rs", "pub const N: u8 = 5;");
    sandbox.xtask("run 2 -p 1 --json").answers(&["5"]);
    sandbox.xtask("run 1 -p 1 --json").answers(&["6"]).never("Compiling common");
}

#[test]
fn an_older_copy_mends_a_build_that_failed() {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, &giving("common::N"));
    sandbox.helper("day01", "");
    for n in ["1", "2"] {
        sandbox.write("crates/common/src/lib.rs", "pub const M: u8 = 0;");
        sandbox.xtask("run 1").exits(1).says("did not build");
        sandbox.xtask("run 1").exits(1).never("Compiling common");
        write_old(&sandbox, "crates/common/src/lib.rs", &format!("pub const N: u8 = {n};"));
        sandbox.xtask("run 1 -p 1 --json").exits(0).answers(&[n]);
    }
}

#[test]
fn a_module_that_is_added_while_the_day_is_broken_counts() {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, &giving("1"));
    sandbox.helper("day01", "");
    sandbox.xtask("run 1").exits(0);
    sandbox.write("crates/day01/src/lib.rs", "no Rust");
    sandbox.write("crates/common/src/lib.rs", "pub mod new;");
    sandbox.write("crates/common/src/new.rs", "pub const N: u8 = 2;");
    sandbox.xtask("run 1").exits(1);
    write_old(&sandbox, "crates/common/src/new.rs", "pub const N: u8 = 3;");
    sandbox.xtask("run 1").exits(1);
    sandbox.write("crates/day01/src/lib.rs", giving("common::new::N"));
    sandbox.xtask("run 1 -p 1 --json").answers(&["3"]);
}

#[test]
#[ignore = "builds aoc-core and xtask again"]
fn an_older_aoc_core_is_built_again_after_cargo_xtask_has_built_a_newer() {
    let sandbox = Sandbox::new();
    let path = "crates/aoc-core/src/lib.rs";
    let with = |n: u8| sandbox.read(path) + &format!("/// A test's.\npub const N: u8 = {n};");
    let (original, [older, newer]) = (sandbox.read(path), [1, 2].map(with));
    let run = || Ran::of(&mut sandbox.cargo("xtask run 1 -p 1 --json"));
    sandbox.day_with(1, &giving("aoc_core::N"));
    sandbox.write(path, &older);
    run().answers(&["1"]);
    sandbox.write(path, newer);
    Ran::of(&mut sandbox.cargo("xtask list")).exits(0);
    write_old(&sandbox, path, &older);
    run().answers(&["1"]);
    // The next sandbox shares this build.
    sandbox.write(path, original);
    run().says("cannot find value `N`");
}

#[test]
fn a_build_script_may_write_the_same_text_each_time() {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, &giving("include!(\"made.rs\")"));
    sandbox.write(
        "crates/day01/build.rs",
        r#"fn main() { std::fs::write("src/made.rs", "7").unwrap() }"#,
    );
    // Under Wine, rustc 1.93 panics in the second incremental rebuild of a crate that is unchanged.
    let profile = "\n[profile.release.package.day01]\nincremental = false\n";
    sandbox.write("Cargo.toml", sandbox.read("Cargo.toml") + profile);
    for _ in 0..2 {
        sandbox.xtask("run 1 -p 1 --json").exits(0).answers(&["7"]);
    }
    let run = Running::start(sandbox.tool("watch 1")).until("Watching");
    assert!(run.contains("part 1: 7 is"), "{run}");
}

#[test]
fn a_build_scripts_input_counts_beside_a_save_and_while_the_day_is_broken() {
    let sandbox = Sandbox::new();
    let library = |offset: u8| {
        format!("pub const N: u8 = include!(concat!(env!(\"OUT_DIR\"), \"/n\")) + {offset};")
    };
    let script = r#"fn main() {
        println!("cargo::rerun-if-changed=../../n.txt");
        std::fs::copy("../../n.txt", std::env::var("OUT_DIR").unwrap() + "/n").unwrap();
    }"#;
    sandbox.day_with(1, "no Rust");
    sandbox.helper("day01", &library(0));
    sandbox.write("crates/common/build.rs", script);
    sandbox.write("n.txt", "1");
    sandbox.xtask("run 1").exits(1);
    write_old(&sandbox, "n.txt", "2");
    sandbox.write("crates/day01/src/lib.rs", giving("common::N"));
    sandbox.xtask("run 1 -p 1 --json").answers(&["2"]);
    write_old(&sandbox, "n.txt", "3");
    sandbox.write("crates/common/src/lib.rs", library(10));
    sandbox.xtask("run 1 -p 1 --json").answers(&["13"]);
}

#[test]
fn an_error_in_a_shared_crate_is_shown_once() {
    let sandbox = Sandbox::new();
    for (day, package) in [(1, "day01"), (2, "day02")] {
        sandbox.day_with(day, &giving("1"));
        sandbox.helper(package, "const N: u8 = \"\";");
    }
    // Other dependencies give a day a build of its own.
    let manifest = "crates/day02/Cargo.toml";
    sandbox.write(manifest, sandbox.read(manifest).replace("nom.workspace = true", ""));
    assert_eq!(sandbox.xtask("run 1 2").exits(1).err.matches("error[E0308]").count(), 1);
}
