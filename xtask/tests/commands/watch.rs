//! `watch`

use crate::broken_days::{HANG, assert_ended};
use crate::fresh::{giving, pause_builds_while};
use crate::new_day::{SUM, UNSOLVED};
use crate::sandbox::{Running, Sandbox};

/// Windows denies a rename at a moment when `watch` polls the file, so this tries again.
fn save_by_rename(sandbox: &Sandbox, name: &str, text: &str) {
    sandbox.write("draft", text);
    aoc_workspace::store::rename(&sandbox.path("draft"), &sandbox.path(name)).unwrap();
}

#[test]
fn watch_follows_every_kind_of_save() {
    let sandbox = Sandbox::new();
    sandbox.day(8, SUM, UNSOLVED);
    sandbox.write("inputs/2019/08/example.txt", "1\n2\n");
    sandbox.write("inputs/2019/08/example.toml", "part1 = 4");
    let watch = Running::start(sandbox.cargo("xtask watch 8"));
    let run = watch.until("Watching");
    assert!(run.contains("wrong, expected 4") && !run.contains("  42\n"), "{run}");
    assert!(run.contains("part 1: skipped (it fails an example) · part 2: unsolved"), "{run}");

    save_by_rename(&sandbox, "inputs/2019/08/example.toml", "part1 = 3");
    let run = watch.until("Watching");
    assert!(run.contains("3  ✓ right") && run.contains("  42\n"), "{run}");

    sandbox.solver("day08", "no Rust", UNSOLVED);
    watch.until("did not build");
    sandbox.solver("day08", HANG, UNSOLVED);
    watch.until("hanging");
    sandbox.solver("day08", SUM, "Ok(\"mended\")");
    watch.until("mended");
    assert_ended(&sandbox);
}

#[test]
fn watch_follows_helpers_and_not_the_solvers_own_files() {
    let sandbox = Sandbox::new();
    let source = r#"aoc_core::solution!(part1, part2);
        fn part1(_: &str) -> std::io::Result<u8> {
            for file in ["crates/day08/src/out.rs", "inputs/2019/08/out.log"] {
                std::fs::write(file, format!("{:?}", std::time::Instant::now()))?;
            }
            Ok(common::N)
        }
        fn part2(input: &str) -> &str {
            while !input.starts_with("20") { std::thread::park() }
            "reached"
        }"#;
    sandbox.day_with(8, source);
    sandbox.helper("day08", "pub const N: u8 = 1;");
    sandbox.write("inputs/2019/08/example.toml", "[[case]]\ntext = 'a'\npart1 = 1\n".repeat(2));
    let watch = Running::start(sandbox.cargo("xtask watch"));
    let run = watch.until("Watching");
    assert!(run.contains("reached") && run.matches("stopped after").count() == 1, "{run}");
    assert!(run.contains("on an earlier one: 2019/8 part 2"), "{run}");
    assert!(!["─", "failed", "error:"].iter().any(|word| run.contains(word)), "{run}");
    sandbox.write("crates/common/src/lib.rs", "no Rust");
    assert!(!watch.until("did not build").contains("right"));
}

#[test]
fn only_an_example_that_somebody_vouched_for_holds_the_input_back() {
    let sandbox = Sandbox::new();
    let source = r#"aoc_core::solution!(part1 | other);
        fn part1(input: &str) -> u32 {
            while input == "hang\n" { std::thread::park() }
            input.lines().map(|line| line.parse::<u32>().unwrap()).sum()
        }
        fn other(_: &str) -> u8 { 1 }"#;
    sandbox.day_with(8, source);
    let watch = Running::start(sandbox.tool("watch 8 -p 1"));
    watch.until("Watching day08. Ctrl-C stops.");
    for (case, last_line) in [
        ("text = 'x'", "no example was tested · part 1: 42 is"),
        ("text = 'hang'", "no example was tested · part 1: 42 is"),
        ("text = '1'\npart1 = 2\nguessed = ['part1']", "0 of 1 example passing · part 1: 42 is"),
        ("text = '1'\npart1 = 2", "0 of 1 example passing · part 1: skipped"),
        ("text = '2'\npart1 = 2", "0 of 1 example passing · part 1: 42 is"),
        ("text = '1'\npart1 = 1", "1 of 1 example passing · part 1: 42 is"),
    ] {
        save_by_rename(&sandbox, "inputs/2019/08/example.toml", &format!("[[case]]\n{case}"));
        let run = watch.until("Watching");
        assert!(
            run.contains("other: 1") && run.lines().nth_back(1).unwrap().starts_with(last_line),
            "{run}"
        );
    }
    drop(watch);
    for flags in ["--example", "--case example#1 --clear"] {
        let run = Running::start(sandbox.tool(&format!("watch 8 {flags}"))).until("Watching");
        assert!(
            run.contains("1 of 1 example passing · your input was not run")
                && !run.contains('\x1b'),
            "{run}"
        );
    }
}

#[test]
fn watch_follows_the_day_that_the_manifest_names_wherever_cargo_lists_sources_from() {
    let sandbox = Sandbox::new();
    sandbox.day(8, SUM, UNSOLVED);
    sandbox.write("inputs/2019/09/input.txt", "90\n");
    let mut watch = sandbox.tool("watch day08 -p 1");
    watch.env("CARGO_BUILD_DEP_INFO_BASEDIR", sandbox.path("crates"));
    let watch = Running::start(watch);
    watch.until("part 1: 42 is");
    sandbox.solver("day08", "Ok(self.0[0] + 1)", UNSOLVED);
    watch.until("part 1: 21 is");
    let manifest = "crates/day08/Cargo.toml";
    save_by_rename(&sandbox, manifest, &sandbox.read(manifest).replace("day = 8", "day = 9"));
    watch.until("part 1: 91 is");
    sandbox.write("inputs/2019/09/input.txt", "95\n");
    watch.until("part 1: 96 is");
}

#[test]
fn a_file_that_is_included_counts_while_it_is_missing_and_during_its_first_build() {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, &giving("include_str!(\"../n.txt\")"));
    pause_builds_while(&sandbox, "hold");
    sandbox.write("hold", "");
    sandbox.write("crates/day01/n.txt", "old");
    let watch = Running::start(sandbox.tool("watch 1 -p 1"));
    watch.until("paused");
    sandbox.write("crates/day01/n.txt", "new");
    std::fs::remove_file(sandbox.path("hold")).unwrap();
    let run = watch.until("Watching");
    assert!(run.contains("part 1: new is") && !run.contains(" old"), "{run}");

    sandbox.write("crates/day01/src/lib.rs", giving("include_str!(\"../m.txt\")"));
    watch.until("did not build");
    sandbox.write("crates/day01/m.txt", "made");
    watch.until("part 1: made is");
}
