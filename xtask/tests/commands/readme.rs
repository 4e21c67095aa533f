//! `readme`, and the stars and timings that it keeps.

use crate::sandbox::Sandbox;

const SOURCE: &str =
    "aoc_core::solution!(f); fn f(_: &str) -> &str { println!(\"xyzzy\"); \"xyzzy\" }";

#[test]
fn only_what_changed_is_timed_and_a_fresh_clone_keeps_the_rest() {
    let sandbox = Sandbox::new();
    let readme = |flags: &str| sandbox.xtask(&format!("readme {flags}")).never("xyzzy");
    sandbox.day_with(1, SOURCE);
    let manifest = sandbox.read("crates/day01/Cargo.toml");
    sandbox.write("crates/day01/Cargo.toml", manifest.replace("\"\"", "'<b>A | B'"));
    sandbox.write("README.md", "# Mine\n");
    sandbox.xtask("accept 1").exits(0);
    readme("").exits(0).says("Timed 2019/1").says("not on this machine: 2020/22, 2021/21");
    let first = sandbox.read("README.md");
    assert!(
        first.starts_with("# Mine\n\n<!-- aoc:start -->\n") && first.contains("Median times on")
    );
    assert!(first.contains("| [1](crates/day01/src/lib.rs) | &lt;b>A \\| B | ★ |"), "{first}");
    assert!(!(first.clone() + &sandbox.read("progress.json")).contains("xyzzy"));

    readme("").exits(0).says("up to date").never("Timed");
    std::fs::rename(sandbox.path("inputs/2019"), sandbox.path("aside")).unwrap();
    readme("--all").exits(0).says("up to date");
    sandbox.xtask("list").prints(&["2019/1", "★·", "missing"]);
    sandbox.write("inputs/2019/01/input.txt", b"\0GITCRYPT\0\x80");
    readme("--all").exits(0).says("locked by git-crypt: 2019/1").says("up to date");
    std::fs::remove_dir_all(sandbox.path("inputs/2019")).unwrap();
    std::fs::rename(sandbox.path("aside"), sandbox.path("inputs/2019")).unwrap();

    sandbox.write("crates/day01/src/lib.rs", SOURCE.replace("\"xyzzy\" }", "\"xyzzy!\" }"));
    sandbox.xtask("readme").exits(1).says("part 1: not as recorded").says("xyzzy").never("xyzzy!");
    assert!(!sandbox.read("README.md").contains("Median"));
}

#[test]
fn progress_is_read_in_format_1_and_never_saved_over_in_another() {
    let sandbox = Sandbox::new();
    let stored = r#"{"version":1,"days":[{"year":2021,"day":21,"stars":2,"times":
        {"parse_ns":5,"part1_ns":1500,"part2_ns":null,"source":"0","machine":"Abacus"}}]}"#;
    sandbox.write("progress.json", stored);
    sandbox.xtask("readme").exits(0);
    let readme = sandbox.read("README.md");
    assert!(readme.contains("| Dirac Dice | ★★ | 5 ns | 1.50 µs |  | 1.50 µs |"), "{readme}");

    sandbox.write("progress.json", "{\"version\":2}");
    sandbox.write("inputs/2021/21/input.txt", "4, 8");
    sandbox.xtask("readme").exits(1).says("format version 2");
    sandbox.xtask("accept 21").exits(0).says("the star was not noted");
    assert_eq!(sandbox.read("progress.json"), "{\"version\":2}");
}

#[test]
fn one_year_is_timed_into_the_readme_that_is_there() {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, SOURCE);
    sandbox.write("inputs/2021/21/input.txt", "4, 8");
    let times = r#"{"parse_ns":null,"part1_ns":7,"part2_ns":null,"source":"0","machine":"Abacus"}"#;
    let day = format!(r#"{{"year":2021,"day":21,"stars":1,"times":{times}}}"#);
    sandbox.write("progress.json", format!(r#"{{"version":1,"days":[{day}]}}"#));
    sandbox.write("readme.md", "\u{feff}# Mine\r\n");

    sandbox.xtask("readme --year 2018").exits(2).says("2018 has no days");
    sandbox.xtask("readme --year 2019 --all").exits(0).says("Timed 2019/1").never("2021/21");
    let readme = sandbox.read("readme.md");
    assert!(
        readme.starts_with("\u{feff}# Mine\r\n") && readme.contains("| ★ |  | 7 ns |"),
        "{readme}"
    );
    let mut names = sandbox.path("").read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    assert!(!names.any(|name| name == "README.md"));

    sandbox.write("readme.md", b"caf\xe9");
    sandbox.xtask("readme").exits(1).says("readme.md: save it as UTF-8");
}

/// The sandbox has no aoc-site.
#[test]
fn markers_in_a_code_block_are_passed_over() {
    let sandbox = Sandbox::new();
    let quoted = "~~~\n<!-- aoc:start -->\nmine\n<!-- aoc:end -->\n~~~\n";
    sandbox.write("README.md", quoted);
    sandbox.xtask("readme").exits(0);
    assert!(sandbox.read("README.md").strip_prefix(quoted).unwrap().contains("Dirac Dice"));
}
