//! `import`, of a small repository in the layout of fspoettel's template.

use crate::sandbox::{Ran, Sandbox};

const MANIFEST: &str = "\u{feff}[package]\r\nname = 'advent_of_code'\r\nedition = '2021'\r\n\
    [features]\r\ndefault = ['double']\r\ndouble = []\r\ntoday = ['chrono']\r\n\
    [dependencies]\r\nchrono = { version = '0.4', optional = true }\r\npico-args = '0.5'\r\n\
    seven = { path = './seven' }\r\n[profile.release]\r\nlto = true\r\n";

const LIBRARY: &str = "pub mod template;\npub mod sums;";
const SUMS: &str = "#[cfg(feature = \"double\")] pub fn twice(n: u8) -> u8 { n + n }";

/// It wraps around, uses a name that edition 2024 reserves, and needs its input as it was saved.
const FIRST: &str = r#"advent_of_code::solution!(1);
mod words;
pub fn part_one(input: &str) -> Option<u8> {
    let gen = input.split("\r\n").map(|line| line.parse().unwrap());
    gen.map(advent_of_code::sums::twice).max()
}
fn part_two(_: &str) -> Option<String> {
    let example = include_str!("../../data/examples/01-2.txt");
    Some(format!("{example}{}{}{DAY}", words::WORD, seven::SEVEN))
}
#[test]
fn own_test() {
    use advent_of_code::template::{read_file, read_file_part};
    assert_eq!(part_one(&read_file("examples", DAY)), Some(4));
    assert_eq!(part_one(&read_file_part("examples", DAY, 2)), Some(6));
}
"#;

fn with_old_repository() -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, text) in [
        ("Cargo.toml", MANIFEST),
        (".cargo/config.toml", "[env]\nAOC_YEAR = '2018'"),
        ("seven/Cargo.toml", "[package]\nname = 'seven'\nedition = '2021'"),
        ("seven/src/lib.rs", "pub const SEVEN: u8 = 7;"),
        ("src/lib.rs", LIBRARY),
        ("src/sums.rs", SUMS),
        ("src/template/mod.rs", "compile_error!(\"the template stays behind\");"),
        ("src/bin/01.rs", FIRST),
        ("src/bin/words/mod.rs", "pub const WORD: &str = include_str!(\"../../../word.txt\");"),
        ("word.txt", "-word-"),
        ("data/inputs/01.txt", "1\r\n200"),
        ("data/inputs/02.txt", ""),
        ("data/examples/01.txt", "1\r\n2"),
        ("data/examples/01-2.txt", "3"),
    ] {
        sandbox.write(&format!("old/{name}"), text);
    }
    sandbox
}

#[test]
fn imported_days_behave_as_they_did() {
    let sandbox = with_old_repository();
    (sandbox.xtask("import old").exits(0))
        .prints(&["2018/1", "day01", "yes"])
        .prints(&["profile.release.lto"])
        .prints(&["1 day, 1 input, 2 examples", "helpers-2018"]);
    sandbox.xtask("run 1 --json").exits(0).answers(&["144", "3-word-701"]).never("warning");
    Ran::of(&mut sandbox.cargo("test -p day01")).exits(0).prints(&["own_test", "ok"]);
    let manifest = sandbox.read("crates/day01/Cargo.toml");
    assert!(!manifest.contains("pico-args") && !manifest.contains("chrono"), "{manifest}");
    assert!(!sandbox.path("inputs/2018/02/input.txt").exists());
    assert_eq!(sandbox.read("old/src/bin/01.rs"), FIRST);

    // A second import adds what is new, and keeps what was changed on either side.
    let second = "advent_of_code::solution!(2, 2);\nfn part_two(_: &str) -> Option<u8> { Some(2) }";
    sandbox.write("old/src/bin/02.rs", second);
    sandbox.write("old/src/bin/03.rs", second.replace("Some(2)", "absent"));
    sandbox.write("old/src/bin/04.rs", "fn main() {}");
    sandbox.write("old/src/bin/scratch.rs", "fn main() {}");
    sandbox.write("old/src/sums.rs", "// changed");
    sandbox.write("inputs/2018/01/input.txt", "mine");
    (sandbox.xtask("import old").exits(1))
        .prints(&["2018/2", "missing", "yes"])
        .prints(&["2018/3", "no:"])
        .says("cannot find value `absent`")
        .prints(&["04.rs", "no `solution!`", "by hand"])
        .prints(&["scratch.rs", "not a day"])
        .prints(&["sums.rs", "kept"])
        .prints(&["input.txt", "kept"])
        .prints(&["Already here: 1 day"]);
    sandbox.xtask("run 2 --json --input old/word.txt").exits(0).answers(&["unsolved", "2"]);
    assert_eq!(sandbox.read("crates/day02/src/lib.rs"), second);
    assert_eq!(sandbox.read("crates/helpers-2018/src/sums.rs"), SUMS);
    assert_eq!(sandbox.read("inputs/2018/01/input.txt"), "mine");
}

#[test]
fn a_refused_import_leaves_the_workspace_as_it_was() {
    let sandbox = with_old_repository();
    sandbox.xtask("import crates/day21").exits(2).says("Move a day by hand");
    let state = || {
        let crates = sandbox.path("crates").read_dir().unwrap().count();
        (["Cargo.toml", "Cargo.lock", ".cargo/config.toml"].map(|name| sandbox.read(name)), crates)
    };
    let before = state();
    let refused = || {
        let ran = sandbox.xtask("import old").exits(1).says("no day was imported");
        assert_eq!(state(), before);
        ran
    };
    sandbox.write("old/Cargo.toml", MANIFEST.replace("pico-args = '0.5'", "absent = '=0.0.0'"));
    refused();

    // This is sound by itself, but the workspace has another crate of that name.
    sandbox.write("old/Cargo.toml", MANIFEST);
    let inner = "\n[dependencies]\nday21.path = 'inner'";
    sandbox.write("old/seven/Cargo.toml", sandbox.read("old/seven/Cargo.toml") + inner);
    sandbox.write("old/seven/inner/Cargo.toml", "[package]\nname = 'day21'\nedition = '2021'");
    sandbox.write("old/seven/inner/src/lib.rs", "");
    refused();

    sandbox.write(
        "old/Cargo.toml",
        MANIFEST.replace("seven = { path = './seven'", "day21 = { path = 'seven/inner'"),
    );
    refused().says("two packages named `day21`");

    sandbox.write("old/.cargo/config.toml", "");
    sandbox.xtask("import old").exits(2).says("--year");
}

/// A crate whose `hash(200)` overflows, and wraps around to 89.
fn add_hasher(sandbox: &Sandbox, folder: &str, name: &str) {
    let manifest = format!("[package]\nname = '{name}'\nversion = '0.3.1'\nedition = '2021'\n");
    sandbox.write(&format!("{folder}/Cargo.toml"), manifest);
    sandbox.write(&format!("{folder}/src/lib.rs"), "pub fn hash(b: u8) -> u8 { (1 + b) * 17 }");
}

#[test]
fn dependencies_wrap_around_as_they_did() {
    let sandbox = with_old_repository();
    add_hasher(&sandbox, "old/near", "near");
    add_hasher(&sandbox, "registry/far", "far");
    sandbox.write("registry/far/.cargo-checksum.json", r#"{"files": {}}"#);
    let registry = "[registries.own]\nindex = 'file:///own'\n[source.folder]\ndirectory = 'registry'\n\
        [source.own]\nregistry = 'file:///own'\nreplace-with = 'folder'\n";
    sandbox.write(".cargo/config.toml", sandbox.read(".cargo/config.toml") + registry);
    let both = "near.path = 'near'\nfar = { version = '0.3', registry = 'own' }";
    sandbox.write("old/Cargo.toml", MANIFEST.replace("pico-args = '0.5'", both));
    let day = "advent_of_code::solution!(2);
        fn part_one(_: &str) -> Option<u8> { Some(near::hash(200)) }
        fn part_two(_: &str) -> Option<u8> { Some(far::hash(200)) }";
    sandbox.write("old/src/bin/02.rs", day);
    sandbox.xtask("import old").exits(0);
    sandbox.xtask("run 2 --json --input old/word.txt").exits(0).answers(&["89", "89"]);

    // Cargo warns of an unused dependency, and of a manifest that says nothing of lints.
    let crates = [("day01", "seven"), ("day02", "near far"), ("helpers-2018", "")];
    for (package, needed) in crates {
        let manifest = sandbox.read(&format!("crates/{package}/Cargo.toml"));
        let names = ["seven", "near", "far"].into_iter().filter(|name| manifest.contains(name));
        assert_eq!(names.collect::<Vec<_>>().join(" "), needed, "{manifest}");
        assert!(manifest.contains("[lints]"), "{manifest}");
    }
}

#[test]
fn a_removed_day_leaves_no_warning_and_its_successor_has_checks() {
    let sandbox = with_old_repository();
    sandbox.xtask("import old").exits(0);
    if cfg!(unix) {
        sandbox.xtask("run 1 -p 1 --json --under env").exits(0).answers(&["144"]);
    }
    for name in ["crates/day01", "crates/helpers-2018"] {
        std::fs::remove_dir_all(sandbox.path(name)).unwrap();
    }
    sandbox.xtask("run 21 --example").exits(0).never("warning");

    sandbox.day(1, "Ok(self.0[0] - self.0[1])", "Ok(0)");
    sandbox.xtask("run 2019/1").exits(1).says("overflow").never("warning");
}

#[test]
fn a_profile_fits_in_with_the_settings_that_are_here() {
    let sandbox = with_old_repository();
    let own = "\n[profile.test.package.day01]\nopt-level = 1\n";
    sandbox.write("Cargo.toml", sandbox.read("Cargo.toml") + own);
    // The site tool's build has a setting for every crate of this name.
    add_hasher(&sandbox, "old/ureq", "ureq");
    let manifest = MANIFEST.replace("pico-args = '0.5'", "ureq.path = 'ureq'");
    sandbox
        .write("old/Cargo.toml", format!("{manifest}strip = true\n[profile.dev]\nopt-level = 1"));
    sandbox.xtask("import old").exits(0);
    sandbox.xtask("run 1 -p 1 --json").exits(0).answers(&["144"]);
    let config = sandbox.read(".cargo/config.toml");
    assert!(config.contains("[profile.dev.package]"), "{config}");
    for absent in ["day01@", "ureq@", "profile.test", "strip"] {
        assert!(!config.contains(absent), "{config}");
    }
}

/// Its answer shows the text that it was given.
const ECHO: &str = r#"advent_of_code::solution!(2, 1);
fn part_one(input: &str) -> Option<String> { Some(input.replace('\r', "R").replace('\n', "N")) }"#;

#[test]
fn each_text_reaches_a_day_as_it_did() {
    let sandbox = with_old_repository();
    sandbox.write("old/src/bin/02.rs", ECHO);
    sandbox.write("old/data/examples/02.txt", "1\r\n\r\n2\r\n");
    sandbox.write("old/data/examples/02-2.txt", "3\n4");
    sandbox.write("old/src/bin/03.rs", ECHO.replace("(2,", "(3,"));
    sandbox.write("old/data/examples/03.txt", "5\n6\n");
    sandbox.write("old/data/inputs/03.txt", "7\r\n8");
    sandbox.xtask("import old").exits(0);

    sandbox.write("inputs/2018/02/input.txt", "1\n\n2\n");
    let run = |args: &str| sandbox.xtask(&format!("run {args} --part 1 --json")).exits(0);
    run("2").answers(&["1NN2N"]);
    run("3").answers(&["7RN8"]);
    run("2 --example").answers(&["1RNRN2RN", "3N4"]);
    run("3 --example").answers(&["5N6N"]);
}

#[test]
fn a_day_has_all_of_the_templates_day_type() {
    let day = r#"advent_of_code::solution!(2, 1);
        use advent_of_code::template::{AllDays, Day, DayFromStrError, all_days};
        fn part_one(_: &str) -> Option<String> {
            assert!(DAY == 2 && DAY < 3 && DAY == advent_of_code::day!(2));
            let refused: Result<Day, DayFromStrError> = "26".parse();
            let _: Box<dyn std::error::Error> = refused.unwrap_err().into();
            let (first, last) = (AllDays::new().next()?, all_days().last()?);
            Some(format!("{first} {} {last}", "5".parse::<Day>().ok()?))
        }"#;
    for is_early in [false, true] {
        let sandbox = with_old_repository();
        sandbox.write("old/src/bin/02.rs", day);
        if is_early {
            sandbox.write("old/src/lib.rs", format!("{LIBRARY} mod day; pub use day::*;"));
            sandbox.write("old/src/day.rs", "macro_rules! day {}");
            sandbox.write("old/src/bin/02.rs", day.replace("template::", ""));
        }
        sandbox.xtask("import old").exits(0).never("warning");
        sandbox.xtask("run 2 -p 1 --json --input old/word.txt").exits(0).answers(&["01 05 25"]);
    }
}

#[test]
fn what_was_added_to_the_template_is_listed() {
    let sandbox = with_old_repository();
    let top = "pub fn read_file() { text.trim_end() }\npub fn read() {}\nmod own;";
    sandbox.write("old/src/template/mod.rs", top);
    sandbox.write("old/src/template/own.rs", "pub struct Own;");
    sandbox.write("old/src/template/runner.rs", "pub fn run_part() {}\npub fn lap() {}");
    (sandbox.xtask("import old").exits(0))
        .prints(&["`read`", "mod.rs", "crates/helpers-2018/src/template.rs"])
        .prints(&["`.trim`", "mod.rs"])
        .prints(&["`Own`", "own.rs"])
        .prints(&["`lap`", "runner.rs"])
        .never("read_file")
        .never("run_part");
}

#[test]
fn a_file_that_days_shared_is_named_with_its_copies() {
    let sandbox = with_old_repository();
    let day = r#"advent_of_code::solution!(2, 1);
        #[path = "../../common.rs"] mod common;
        fn part_one(_: &str) -> Option<u8> { Some(common::ONE) }"#;
    sandbox.write("old/common.rs", "pub const ONE: u8 = 1;");
    sandbox.write("old/src/bin/02.rs", day);
    sandbox.xtask("import old").exits(0).never("own copy");

    sandbox.write("old/src/bin/03.rs", day.replace("(2,", "(3,") + "\npub mod words;");
    (sandbox.xtask("import old").exits(0))
        .prints(&["common.rs", "day02, day03", "own copy"])
        .prints(&["words", "day01, day03", "own copy"]);
    sandbox.xtask("import old").exits(0).never("own copy");
}

fn git(sandbox: &Sandbox, args: &str) -> String {
    let mut git = sandbox.command("git", args);
    Ran::of(git.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE")).exits(0).out
}

/// The files with this word that `git add --all` takes in the workspace.
fn published(sandbox: &Sandbox, word: &str) -> Vec<String> {
    git(sandbox, "init --quiet");
    let names = git(sandbox, "ls-files -z --others --exclude-standard -- . :!old :!xtask");
    let has_word = |name: &&str| sandbox.read(name).contains(word);
    names.split_terminator('\0').filter(has_word).map(String::from).collect()
}

#[test]
fn what_was_private_stays_private() {
    for is_repository in [true, false] {
        let sandbox = with_old_repository();
        let day = r#"advent_of_code::solution!(2, 1);
            fn part_one(_: &str) -> Option<&str> { Some(include_str!("../../data/my [own].txt")) }"#;
        sandbox.write("old/src/bin/02.rs", day);
        sandbox.write("old/.gitignore", "/data/my*\n/data/examples/02*\n");
        sandbox.write("old/.gitattributes", "word.txt filter=git-crypt\n");
        for name in
            ["data/my [own].txt", "data/examples/02.txt", "word.txt", "data/examples/01.txt"]
        {
            sandbox.write(&format!("old/{name}"), "xyzzy");
        }
        if is_repository {
            git(&sandbox, "init --quiet old");
        }
        sandbox.xtask("import old").exits(0).prints(&["Private"]).prints(&["my [own].txt"]);
        sandbox.xtask("run 2 --example -p 1 --json").exits(0).answers(&["xyzzy"]);
        assert_eq!(published(&sandbox, "xyzzy"), ["inputs/2018/01/example.txt"]);
        assert_eq!(sandbox.path("old/.git").exists(), is_repository);
    }
}

#[test]
fn titles_and_accepted_answers_come_from_the_saved_puzzles() {
    let sandbox = with_old_repository();
    let puzzle = |answer: &str| {
        format!("\\--- Day 1: A \"Test\" ---\n\nplugh\n\nYour puzzle answer was `{answer}`.\n")
    };
    // A later import brings them to a day that is here already.
    sandbox.xtask("import old").exits(0).prints(&["0 titles, 0 accepted answers"]);
    let both = puzzle("144") + "\n\\--- Part Two ---\n\nYour puzzle answer was `3-word-701`.\n";
    sandbox.write("old/data/puzzles/01.md", both);
    sandbox.write("inputs/2018/01/input.txt", "another account's");
    sandbox.xtask("import old").exits(0).prints(&["01.md", "do not fit"]).prints(&["1 title, 0"]);

    sandbox.write("inputs/2018/01/input.txt", "1\n200\n");
    sandbox.write(".gitignore", "/.aoc/\n");
    sandbox.write("inputs/2018/01/input.toml", "# public");
    sandbox.xtask("import old").exits(0).prints(&["01.md", "git does not ignore"]);
    std::fs::remove_file(sandbox.path("inputs/2018/01/input.toml")).unwrap();
    sandbox.xtask("import old").exits(0).prints(&["0 titles, 2 accepted answers"]);
    sandbox.xtask("list").prints(&["2018/1", "A \"Test\"", "★★"]);
    sandbox.xtask("check 1 --json").exits(0).answers(&["144", "3-word-701"]);
    assert!(sandbox.read("progress.json").contains("\"stars\": 2"));
    assert!(
        published(&sandbox, "3-word-701").is_empty() && published(&sandbox, "plugh").is_empty()
    );

    sandbox.write("old/data/puzzles/01.md", puzzle("145"));
    sandbox.xtask("import old").exits(0).prints(&["01.md", "do not fit"]);
    assert!(sandbox.read("inputs/2018/01/input.toml").contains("144"));
}
