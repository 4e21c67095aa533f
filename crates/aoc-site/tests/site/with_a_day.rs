//! The whole way: xtask creates a day and forwards to aoc-site, which runs it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};

use crate::copy;
use crate::mock::Reply;
use crate::user::{INPUT, RECORD, Run, User};

/// Stands in for this crate and starts the executable under test, which spares a second build.
const RELAY: &str = "fn main() {
    let mut site = std::process::Command::new(std::env::var_os(\"SITE_UNDER_TEST\").unwrap());
    let status = site.args(std::env::args_os().skip(1)).status().unwrap();
    std::process::exit(status.code().unwrap());
}";

/// The input's first word can make part 1 misbehave.
const SOLVER: &str = r##"
use aoc_core::{Input, Result, Setting, Solution};
use std::fmt::Display;

const EXTRA: Setting = Setting::new("extra", "0", "Added to the sum");
pub struct Puzzle(String, u32);

impl Puzzle {
    fn numbers(&self) -> impl Iterator<Item = u32> {
        self.0.split_whitespace().map(|word| word.parse::<u32>().unwrap())
    }
}

impl Solution for Puzzle {
    const SETTINGS: &'static [Setting] = &[EXTRA];

    fn parse(input: &Input) -> Result<Self> {
        assert!(std::env::var("AOC_SESSION").unwrap_or_default().is_empty());
        println!("a stray line");
        if input.text().starts_with("a drawing") {
            Err("no numbers")?;
        }
        Ok(Self(input.text().to_owned(), input.setting(EXTRA)?))
    }

    fn part1(&self) -> Result<impl Display> {
        Ok(match self.0.trim() {
            "blank" => String::new(),
            "picture" => "#.\n.#".to_owned(),
            drawn if drawn.starts_with('#') => drawn.to_owned(),
            "later" => aoc_core::unsolved()?.to_string(),
            _ => (self.numbers().sum::<u32>() + self.1).to_string(),
        })
    }

    fn part2(&self) -> Result<impl Display> {
        Ok(self.numbers().product::<u32>())
    }
}
"##;

const HI: &str = "#..#.###\n#..#..#.\n####..#.\n#..#..#.\n#..#..#.\n#..#.###";

pub fn in_a_workspace() -> (User, File) {
    let mut user = User::new();
    let turn = copy::workspace(&user.path("work"), &[]);
    user.write("work/crates/aoc-site/Cargo.toml", "[package]\nname = 'aoc-site'\nedition = '2024'");
    user.write("work/crates/aoc-site/src/main.rs", RELAY);
    user.set("SITE_UNDER_TEST", env!("CARGO_BIN_EXE_aoc-site")).set("CARGO_TERM_COLOR", "never");
    (user, turn)
}

#[test]
fn a_day_goes_from_new_to_two_stars() {
    let (mut user, _turn) = in_a_workspace();
    user.xtask("new 2019/1 --fetch").ok();
    assert!(user.read("work/inputs/2019/01/example.toml").contains("guessed"));
    user.xtask("list").ok().shows("Tinsel & \"Twine\"");
    user.xtask("examples 1 --block 1 --part1 @1").ok().shows("example.txt");
    user.write("work/crates/day01/src/lib.rs", SOLVER);

    let input = user.read(INPUT);
    let blocked = |flags: &str, code, words| {
        user.mock.take();
        user.xtask(&format!("submit 1 --yes {flags}")).ends(code, words);
        user.mock.saw(&[]);
    };
    for (text, flags, code, words) in [
        ("blank", "--force", 1, "the answer is empty"),
        ("picture", "--force", 1, "#.\n.#\nerror: not sent: the answer has several lines"),
        (&HI.replacen('.', "#", 1), "--force", 1, "the answer has several lines"),
        ("later", "--force", 1, "part 1 is unsolved"),
        ("no number", "--force", 1, "part 1 failed"),
        ("3\n4\n", "", 1, "your input is a copy of"),
        ("", "--force", 3, "the input is empty"),
    ] {
        user.write(INPUT, text);
        blocked(flags, code, words);
    }
    user.write(INPUT, HI);
    user.mock.next("/answer", Reply::verdict("That's not the right answer."));
    user.xtask("submit --yes").ends(1, HI).shows("HI is wrong");
    assert_eq!(user.mock.posts(), ["1:HI"]);
    fs::remove_file(user.path(INPUT)).unwrap();
    user.write("work/inputs/2019/01/sample.txt", "1\n");
    blocked("--force", 3, "not sent: no input yet");
    user.write(INPUT, input);
    user.write(RECORD, "[settings]\nextra = 1\n");
    blocked("--force", 1, "changes the puzzle's settings");
    user.write(RECORD, "");
    user.write("work/inputs/2019/01/example.toml", "part1 = 8\n");
    blocked("", 1, "gives 7, not 8\nIf you are sure, `cargo xtask submit --force day01`");
    blocked("--answer 41", 1, "gives 7, not 8");

    user.xtask("submit 1 --yes --force").ends(0, "--force overrides");
    user.write("work/crates/day01-alt/src/main.rs", "fn main() {}");
    let copy = "[package]\nname = 'day01-alt'\nmetadata.aoc = { year = 2019, day = 1 }";
    user.write("work/crates/day01-alt/Cargo.toml", copy);
    user.xtask("submit day01 --yes").ok().shows("440 is right");
    assert_eq!(user.mock.posts(), ["1:42", "2:440"]);
    user.write("work/inputs/2019/01/example.toml", "part1 = 7\n");
    user.set("AOC_SESSION", "").xtask("check day01").ok().shows("3 of 3");
}

#[test]
fn a_failed_fetch_keeps_the_crate_and_a_title_is_filled_only_once() {
    let (user, _turn) = in_a_workspace();
    let manifest = "work/crates/day01/Cargo.toml";
    user.mock.next("/input", Reply::new(503, ""));
    user.xtask("new 2019/1 --fetch").ends(1, "HTTP 503").ends(1, "new 2019/1 --fetch");
    let untitled = user.read(manifest).replace("title = \"\"", "title = \"\" # soon");
    let untitled = untitled.replace("\r\n", "\n").replace('\n', "\r\n");

    user.write(manifest, &untitled);
    user.xtask("read 1").ok();
    assert_eq!(user.read(manifest), untitled.replace("\"\" #", "'Tinsel & \"Twine\"' #"));
    let own = untitled.replace("\"\" #", "'Mine' #");
    user.write(manifest, &own);
    user.xtask("fetch 1 --refresh").ok();
    assert_eq!(user.read(manifest), own);
}

#[test]
fn the_sites_verdict_settles_a_guess() {
    let (user, _turn) = in_a_workspace();
    user.xtask("new 2019/1 --fetch").ok();
    user.write("work/crates/day01/src/lib.rs", SOLVER);
    let file = |name: &str| format!("work/inputs/2019/01/{name}");
    let start_afresh = |text: &str, guess: u32, input: &str| {
        user.mock.solve_in_browser(0);
        for folder in ["home/site", &file("")] {
            fs::remove_dir_all(user.path(folder)).unwrap();
        }
        user.write(INPUT, input);
        user.write(&file("example.txt"), text);
        user.write(&file("example.toml"), format!("part1 = {guess}\nguessed = ['part1']\n"));
    };
    let submit = |text: &str, guess: u32, flags: &str| {
        start_afresh(text, guess, if flags.contains("--force") { "1" } else { "20\n22" });
        user.typing("y\n", &format!("submit 1 {flags}")).ok()
    };

    let run = submit("3\n4\n", 7, "");
    assert!(!run.err.contains("stray"));
    assert!(user.read(&file("example.toml")).contains("guessed = [\"part2\"]"));

    submit("3\n4\n", 8, "--answer 42").ends(0, "gives 7, not 8").ends(0, "set aside");
    user.run("examples 1 --auto").ends(0, "nothing was saved for part 2");
    assert_eq!(user.read(&file("example.toml")), "# part1 = 8\n");
    assert!(user.read(&file("wrong-guesses/example.toml")).starts_with("part1 = \"8\""));
    user.xtask("check 1").ok();
    user.xtask("run 1 --example").ok();

    submit("a drawing\n", 8, "").ends(0, "set aside");
    assert_eq!(user.read(&file("wrong-guesses/example.txt")), "a drawing\n");
    user.xtask("run 1 --example").ok();
    submit("a panic\n", 8, "").ends(0, "set aside");
    assert_eq!(user.read(&file("example.txt")), "a panic\n");

    // The text is mended while the question is open.
    start_afresh("a drawing\n", 7, "20\n22");
    let mut asking = user.site("submit 1").spawn().unwrap();
    let mut said = BufReader::new(asking.stderr.as_mut().unwrap());
    said.skip_until(b'?').unwrap();
    user.write(&file("example.txt"), "3\n4\n");
    Run::finish(asking, "y\n").ok();
    assert_eq!(user.read(&file("example.txt")), "3\n4\n");
    assert!(!user.has(&file("wrong-guesses")));

    // The reply to a right answer is lost. The page shows it later, whoever asks for that first.
    for is_read_first in [false, true] {
        start_afresh("3\n4\n", 8, "20\n22");
        user.mock.next("/answer", Reply::Raw(String::new()));
        user.run("submit 1 --yes").ends(1, "may have arrived");
        user.mock.solve_in_browser(1);
        if is_read_first {
            user.run("read 1 --refresh").ok();
        }
        user.run("submit 1 --yes --part 1").ends(1, "already solved").ends(1, "set aside");
        assert_eq!(user.read(RECORD), "part1 = \"42\"\n");
        assert_eq!(user.verdicts(), ["right"]);
    }

    // This solver gives 1, so the star is not its own.
    submit("3\n4\n", 8, "--answer 42 --force");
    assert!(user.read(&file("example.toml")).starts_with("part1 = 8\n"));
}

#[test]
fn new_fetches_what_a_day_lacks_and_leaves_its_crate_alone() {
    let (user, _turn) = in_a_workspace();
    user.xtask("new 2019/1").ok();
    user.write("work/crates/day01/src/lib.rs", SOLVER);
    let run = user.xtask("new 2019/1 --fetch").ok().shows("Saved the input");
    assert!(!run.out.contains("Created") && !run.err.contains("maintainer"), "{run:?}");
    assert_eq!(user.read("work/crates/day01/src/lib.rs"), SOLVER);
    assert_eq!(user.read("work/inputs/2019/01/example.txt"), "3\n4\n");
}

#[test]
fn accept_records_no_answer_that_the_site_has_rejected() {
    let (user, _turn) = in_a_workspace();
    user.xtask("new 2019/1").ok();
    user.write("work/crates/day01/src/lib.rs", SOLVER);
    user.write(INPUT, "50");
    // With no history, the site's tool is not even built: here it cannot be.
    user.write("work/crates/aoc-site/src/main.rs", "no Rust");
    user.xtask("accept 1 --part 2").ok();
    fs::remove_file(user.path(RECORD)).unwrap();
    user.write("work/crates/aoc-site/src/main.rs", RELAY);

    user.run("submit 1 --yes").ends(1, "too high");
    for (input, why) in [("50", "already rejected as too high"), ("51", "since 50 already was")] {
        user.write(INPUT, input);
        user.xtask("accept 1 --part 1").ends(1, why).ends(1, "--force");
        assert!(!user.has(RECORD));
    }
    user.xtask("accept 1").ends(1, "since 50 already was");
    assert!(!user.has(RECORD), "part 2 is still locked");
    user.xtask("accept 1 --part 1 --force").ok();
    assert_eq!(user.read(RECORD), "part1 = \"51\"\n");
}
