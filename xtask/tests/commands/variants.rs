//! Variants of a part, and `debug!`.

use crate::sandbox::{Ran, Sandbox};

/// `odd` is wrong on the input, and `slow` never ends there.
const SOURCE: &str = r#"aoc_core::solution!(str::len, count | text | odd | slow);
    fn count(input: &str) -> usize { input.lines().count() }
    fn text(input: &str) -> Option<String> { Some(count(input).to_string()) }
    fn odd(_: &str) -> u8 { 1 }
    fn slow(input: &str) -> usize {
        while !aoc_core::is_example() { std::thread::park() }
        count(input)
    }"#;

fn with_variants(left_out: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, &SOURCE.replace(left_out, ""));
    sandbox.write("inputs/2019/01/example.txt", "a");
    sandbox.write("inputs/2019/01/example.toml", "part2 = 1");
    sandbox
}

fn variants(ran: &Ran) -> Vec<String> {
    ran.json().iter().map(|line| line["variant"].as_str().unwrap_or("first").into()).collect()
}

#[test]
fn run_takes_the_first_or_the_one_named_and_tests_take_all_on_examples() {
    let sandbox = with_variants("nothing");
    sandbox.xtask("accept 1").exits(0).prints(&["part 2", "2"]).never("odd:");
    let named = sandbox.xtask("run 1 --variant odd --json").exits(1).answers(&["6", "1"]);
    assert_eq!(variants(&named), ["first", "odd"]);
    sandbox.xtask("run 1 --variant count --json").exits(0).never("variant");
    sandbox.xtask("run 1 --variant od").exits(2).says("part 2 has count, text, odd, slow");
    sandbox.xtask("run 1 --variant odd -p 1").exits(2).says("part 1 has str::len");
    (Ran::of(&mut sandbox.cargo("test -p day01 --test cases")).exits(0))
        .prints(&["example::part2_slow", "ok"])
        .prints(&["6 passed"]);
}

#[test]
fn check_minds_a_wrong_variant() {
    let sandbox = with_variants("| slow");
    sandbox.write("inputs/2019/01/input.toml", "part2 = 2");
    sandbox.xtask("check 1").exits(1).prints(&["input (odd)", "1 ✗ expected 2"]);
    let every_variant = ["first", "text", "odd"].repeat(2);
    assert_eq!(variants(&sandbox.xtask("check 1 --json")), every_variant);
}

#[test]
fn bench_sets_variants_side_by_side_and_minds_a_difference() {
    let sandbox = with_variants("| slow");
    let saved =
        sandbox.xtask("bench 1 -p 2 --json --save").exits(1).says("part 2 (odd) gives 1, not 2");
    assert_eq!(variants(&saved), ["first", "text", "odd"]);
    let again = sandbox.xtask("bench 1 -p 2 --json").json();
    for nth in [0, 1] {
        assert_eq!(again[nth]["baseline_ns"], saved.json()[nth]["ns"]);
    }
    sandbox.xtask("bench 1 --example").exits(0).prints(&["part 2 (text)", "× as"]);
}

#[test]
#[ignore = "waits for a time-out"]
fn json_names_a_variant_that_timed_out_in_a_note() {
    let sandbox = Sandbox::new();
    let source = "aoc_core::solution!(quick | endless);
        fn quick(_: &str) -> u8 { 1 }
        fn endless(_: &str) -> u8 { loop { std::thread::park() } }";
    sandbox.day_with(1, source);
    let run = sandbox.xtask("bench 1 -p 1 --json --timeout 5").exits(0);
    run.says("skipped, the variant timed out: 2019/1 input part 1 (endless)");
}

#[test]
fn debug_speaks_on_examples_and_in_tests_alone() {
    let sandbox = Sandbox::new();
    let source = r#"use aoc_core::{debug, is_example};
        aoc_core::solution!(part, part);
        pub fn part(input: &str) -> bool {
            let on_thread = || {
                std::thread::sleep(std::time::Duration::from_millis(50));
                debug!("saw {}", { assert!(!input.starts_with("20")); input.trim() });
                is_example()
            };
            std::thread::scope(|scope| scope.spawn(on_thread).join().unwrap())
        }
        #[test]
        fn own() { assert!(!part("mine")) }"#;
    sandbox.day_with(1, source);
    sandbox.write("inputs/2019/01/example.txt", "small");
    sandbox.write("inputs/2019/01/example.toml", "part1 = true\npart2 = true");
    sandbox.write("inputs/2019/01/input.toml", "part1 = false\npart2 = false");
    sandbox.xtask("run 1 --example").exits(0).says("saw small");
    sandbox.xtask("run 1").exits(0).never("saw");
    sandbox.xtask("bench 1 --example -p 1").exits(0).never("saw");
    let test = |args: &str| Ran::of(&mut sandbox.cargo(&format!("test -p day01 {args}"))).exits(0);
    test("--test cases -- --test-threads 4").never("saw").prints(&["4 passed"]);
    test("--test cases -- --no-capture").says("saw small");
    test("--lib").never("saw mine");
    test("--lib -- --show-output").prints(&["saw mine"]);
}
