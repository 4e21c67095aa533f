//! `bench`. No test here depends on how fast anything is.

use serde_json::Value;

use crate::sandbox::Sandbox;

const BASELINE: &str = ".aoc/baseline.json";

#[test]
fn a_baseline_is_kept_for_each_input_and_setting() {
    let sandbox = Sandbox::new();
    let first = sandbox.xtask("bench 21 --json --save").exits(0).json();
    assert!(first[1]["spread_ns"].is_u64() && first[1].get("baseline_ns").is_none());
    let other = sandbox.xtask("bench 21 --json --save --set dirac-target=5").exits(0).json();
    assert!(other[1].get("baseline_ns").is_none());
    assert_eq!(sandbox.xtask("bench 21 --json").json()[1]["baseline_ns"], first[1]["ns"]);

    let mut saved: Value = serde_json::from_str(&sandbox.read(BASELINE)).unwrap();
    saved["entries"][2]["ns"] = 1_000_000_000_000u64.into();
    sandbox.write(BASELINE, saved.to_string());
    sandbox.xtask("bench 21").exits(0).prints(&["part 2", "±", "-100.0% faster"]);
}

#[test]
fn an_unreadable_baseline_is_never_saved_over() {
    let sandbox = Sandbox::new();
    sandbox.write(BASELINE, "{\"version\": 99}");
    sandbox.xtask("bench 21 --save").exits(1).says("later format");
    assert_eq!(sandbox.read(BASELINE), "{\"version\": 99}");
}

#[test]
fn markdown_has_a_row_for_each_day() {
    (Sandbox::new().xtask("bench --all --example --markdown").exits(0))
        .prints(&["| Day | Title | Input | Parse | Part 1 | Part 2 | Total |"])
        .prints(&["| 2020/22 | Crab Combat | example |"])
        .prints(&["| 2021/21 | Dirac Dice | example |"]);
}

/// A sleep is at least as long as it says, and nothing here is held to be quick.
#[test]
fn shared_work_is_counted_in_the_part_that_does_it() {
    let sandbox = Sandbox::new();
    let source = r#"use std::sync::OnceLock;
        aoc_core::solution!(parse => part, part);
        static GLOBAL: OnceLock<u8> = OnceLock::new();
        fn parse(input: &str) -> (bool, OnceLock<u8>) { (input == "static\n", OnceLock::new()) }
        fn part(day: &(bool, OnceLock<u8>)) -> u8 {
            *(if day.0 { &GLOBAL } else { &day.1 }).get_or_init(|| {
                println!("working");
                std::thread::sleep(std::time::Duration::from_millis(50));
                1
            })
        }"#;
    sandbox.day_with(1, source);
    for input in ["field", "static"] {
        sandbox.write("inputs/2019/01/input.txt", input);
        let bench = sandbox.xtask("bench 1 --json").exits(0).answers(&["1", "1"]);
        let [first, second] = [0, 1].map(|part| bench.json()[part]["ns"].as_u64().unwrap());
        assert!(first >= 50_000_000 && second < first, "{bench:?}");
        assert_eq!(bench.err.matches("working").count(), 1);
    }
}

#[test]
fn work_that_an_answer_puts_off_is_counted() {
    let sandbox = Sandbox::new();
    let lazy = "use itertools::Itertools;
        Ok(self.0.iter().inspect(|_| std::thread::sleep(std::time::Duration::from_millis(25))).format(\"+\"))";
    sandbox.day(1, lazy, lazy);
    sandbox.day_with(2, &format!(
        "aoc_core::solution!(parse => Day::part); struct Day(Vec<u8>); fn parse(_: &str) -> Day {{ Day(vec![20, 22]) }}
        impl Day {{ fn part(&self) -> aoc_core::Result<impl std::fmt::Display> {{ {lazy} }} }}"
    ));
    for command in ["run 1", "bench 1", "run 2"] {
        let ran = sandbox.xtask(&format!("{command} -p 1 --json")).answers(&["20+22"]);
        assert!(ran.json()[0]["ns"].as_u64().unwrap() >= 50_000_000, "{ran:?}");
    }
}

#[test]
fn two_crates_for_one_puzzle_have_a_baseline_each() {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, "aoc_core::solution!(str::len);");
    let has_baseline = |args| sandbox.xtask(args).exits(0).json()[0].get("baseline_ns").is_some();
    assert!(!has_baseline("bench day01 --json --save"));
    for file in ["Cargo.toml", "src/lib.rs", "src/main.rs", "tests/cases.rs"] {
        let text = sandbox.read(&format!("crates/day01/{file}")).replace("day01", "other");
        sandbox.write(&format!("crates/other/{file}"), text);
    }
    assert!(has_baseline("bench day01 --json") && !has_baseline("bench other --json"));
    sandbox.write(BASELINE, sandbox.read(BASELINE).replace("\"package\"", "\"unknown\""));
    assert!(!has_baseline("bench other --json"));
}

#[test]
fn memory_is_the_solvers_alone_and_an_allocator_of_its_own_still_runs() {
    let sandbox = Sandbox::new();
    let source = r#"use std::hint::black_box;
        aoc_core::solution!(parse => part1, part2 | other);
        fn parse(_: &str) -> Vec<u8> { vec![1; 100] }
        fn part1(_: &[u8]) -> u8 {
            std::thread::sleep(std::time::Duration::from_millis(110));
            aoc_core::parse::numbers::<u8>("1 2 3").sum()
        }
        fn part2(_: &[u8]) -> usize {
            black_box(vec![0u8; 5000]).len() + black_box(vec![1u8; 2000]).len()
        }
        fn other(_: &[u8]) -> usize { (*black_box(Box::new(7000u16))).into() }"#;
    sandbox.day_with(1, source);
    let lines = sandbox.xtask("bench 1 --memory --json").exits(0).json();
    let counts = |nth: usize, stage| {
        ["peak_bytes", "allocations"].map(|name| lines[nth][format!("{stage}{name}")].clone())
    };
    assert_eq!(
        [counts(0, "parse_"), counts(0, ""), counts(1, ""), counts(2, "")],
        [[100, 1], [0, 0], [7000, 2], [2, 1]]
    );

    let own = "#[global_allocator] static OWN: std::alloc::System = std::alloc::System;";
    sandbox.write("crates/day01/src/lib.rs", sandbox.read("crates/day01/src/lib.rs") + own);
    sandbox.xtask("bench 1 -p 2 --json").exits(0).never("peak_bytes");
    sandbox
        .xtask("bench 1 -p 2 --memory")
        .exits(0)
        .says("global_allocator")
        .prints(&["part 2", "±"]);
}

#[test]
fn the_build_that_is_timed_is_never_incremental() {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, "aoc_core::solution!(str::len);");
    let mut bench = sandbox.tool("bench 1 -p 1");
    let built = crate::sandbox::Ran::of(
        bench.env("CARGO_INCREMENTAL", "1").env("CARGO_TERM_VERBOSE", "true"),
    );
    built.exits(0).says("--crate-name day01").never("-C incremental");
}
