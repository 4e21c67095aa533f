//! Days of ordinary functions, through the compiler and xtask. aoc-core tests the shapes they take.

use itertools::Itertools;

use crate::sandbox::{Ran, Sandbox};

#[test]
fn a_wrong_signature_is_told_what_is_wanted() {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, "");
    for (source, words) in [
        ("solution!(f); fn f(_: String) -> u8 { 1 }", "it takes `(String,)`"),
        ("solution!(f); fn f() -> u8 { 1 }", "one argument, `&str` or `&aoc_core::Input`"),
        (
            "solution!(str::len => f); fn f(_: &mut usize) -> u8 { 1 }",
            "reference to what the parse",
        ),
        ("solution!(f); fn f(_: &str) {}", "must return an answer"),
        (
            "solution!(f); fn f(_: &str) -> Option<Vec<u8>> { None }",
            "anything that implements `Display`",
        ),
        ("solution!(f); fn f(_: &str) -> Result<u8, ()> { Ok(1) }", "cannot fail with `()`"),
        ("solution!(f, f || g);", "goes after one `|`"),
        ("solution!(f | g); fn f(_: &str) -> u8 { 1 } fn g(_: u8) -> u8 { 1 }", "it takes `(u8,)`"),
        (
            "solution!(f); fn f(_: &str) -> (u8, u8) { (1, 2) }",
            "`solution!(solve => part1, part2)`",
        ),
        ("solution!(f, f, f);", "write `solution!(part1, part2)`"),
    ] {
        sandbox.write("crates/day01/src/lib.rs", format!("aoc_core::{source}"));
        sandbox.xtask("run 1").exits(1).says(words);
    }

    // This advice is a comment on the line that the compiler points to. It quotes that line only
    // while aoc-core's source is where it was built, which may have been an earlier sandbox.
    let of_a_parse = ("harness/functions.rs", "return a Result, not an Option");
    for (source, (file, advice)) in [
        (
            "solution!(p => f); fn p(_: &str) -> Option<u8> { None } fn f(_: &u8) -> u8 { 1 }",
            of_a_parse,
        ),
        ("solution!(str::len => f); fn f(_: &str) -> u8 { 1 }", of_a_parse),
        (
            "solution!(f); fn f(input: &aoc_core::Input) -> u32 { input.parse::<u32>().unwrap() }",
            ("input.rs", "write `input.trim().parse()`"),
        ),
    ] {
        let text = sandbox.read(&format!("crates/aoc-core/src/{file}"));
        let line = text.lines().position(|line| line.contains(advice)).unwrap() + 1;
        let name = file.rsplit('/').next().unwrap();
        sandbox.write("crates/day01/src/lib.rs", format!("aoc_core::{source}"));
        sandbox.xtask("run 1").exits(1).says(&format!("{name}:{line}:"));
    }
}

#[test]
fn a_picture_is_shown_with_its_letters_and_matches_either_record() {
    let sandbox = Sandbox::new();
    let source = "aoc_core::solution!(draw);
        pub struct Puzzle<'a>(&'a str);
        fn draw(input: &str) -> &str { Puzzle(input).0 }";
    let picture = "#..#.###\n#..#..#.\n####..#.\n#..#..#.\n#..#..#.\n#..#.###\n";
    sandbox.day_with(8, source);
    sandbox.write("inputs/2019/08/input.txt", picture);
    sandbox
        .xtask("accept 8")
        .exits(0)
        .prints(&["part 1", "HI"])
        .prints(&["####..#."])
        .never("parse");
    assert_eq!(sandbox.read("inputs/2019/08/input.toml"), "part1 = \"HI\"\n");
    sandbox.xtask("check 8").exits(0);
    sandbox.write("inputs/2019/08/input.toml", format!("part1 = \"\"\"\n{picture}\"\"\""));
    assert_eq!(
        sandbox.xtask("check 8 --json").exits(0).answers(&[picture]).json()[0]["letters"],
        "HI"
    );
}

#[test]
fn the_last_day_has_one_part() {
    let sandbox = Sandbox::new();
    sandbox.xtask("new 2025/12").exits(0);
    assert!(!sandbox.read("crates/day12/src/lib.rs").contains("part2"));
    sandbox.write("crates/day12/src/lib.rs", "aoc_core::solution!(str::len);");
    sandbox.write("inputs/2025/12/input.txt", "abc");
    sandbox.xtask("run 12").exits(0).never("note").never("unsolved");
    sandbox.xtask("run 12 -p 2").exits(0).says("second star");
    sandbox.xtask("run 12 --json").exits(0).answers(&["4"]);
    sandbox.write("crates/day12/src/lib.rs", "aoc_core::solution!(str::len, str::trim);");
    sandbox.xtask("run 12 --json").exits(0).answers(&["4", "abc"]);
}

/// A day reuses a dependency's copy of a generic function that is never inlined, optimised or not.
#[test]
#[ignore = "compiles aoc-core once more"]
fn no_solver_can_link_to_an_unoptimised_sort_or_push() {
    let sandbox = Sandbox::new();
    let mut rustc =
        sandbox.cargo("rustc --release -p aoc-core --lib -- -Csymbol-mangling-version=v0");
    Ran::of(
        rustc
            .arg(format!("--emit=llvm-ir={}", sandbox.path("core.ll").display()))
            .arg("-Ccodegen-units=1"),
    )
    .exits(0);
    let code = sandbox.read("core.ll");
    let shared: Vec<&str> = (code.lines().tuple_windows())
        .filter(|(_, flags, start)| flags.contains("noinline") && start.starts_with("define"))
        .map(|(name, ..)| name)
        .filter(|name| ["grow_one", "sort", "rehash"].iter().any(|word| name.contains(word)))
        .collect();
    let is_foreign =
        |name: &&&str| !["aoc_core::", "Duration", "mpmc"].iter().any(|own| name.contains(own));
    assert!(!shared.is_empty());
    assert_eq!(shared.iter().filter(is_foreign).collect_vec(), [&""; 0]);
}
