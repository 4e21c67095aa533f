//! The manual's code, as it stands.

use crate::sandbox::{Ran, Sandbox};

const TUTORIAL: &str = include_str!("../../../docs/adding-a-day.md");
const HELPERS: &str = include_str!("../../../docs/helpers.md");
const README: &str = include_str!("../../../README.md");

pub fn blocks(page: &str, language: &str) -> Vec<String> {
    let (page, fence) = (page.replace('\r', ""), format!("```{language}\n"));
    page.split(&fence).skip(1).map(|rest| rest.split("```").next().unwrap().into()).collect()
}

#[test]
fn the_lift_is_solved_from_new_to_check() {
    let sandbox = Sandbox::new();
    let [example, error] = blocks(TUTORIAL, "text").try_into().unwrap();
    sandbox.xtask("new 2020/23").exits(0);
    sandbox.write("inputs/2020/23/example.txt", example);
    sandbox.write("inputs/2020/23/example.toml", &blocks(TUTORIAL, "toml")[0]);
    sandbox.write("crates/day23/src/lib.rs", &blocks(TUTORIAL, "rust")[0]);
    sandbox.xtask("run 23 --example --json").exits(0).answers(&["2", "4"]).never("warning");
    Ran::of(&mut sandbox.cargo("test -p day23")).exits(0).prints(&["example::part2", "ok"]);

    sandbox.write("inputs/2020/23/input.txt", "up 9\ndown six");
    sandbox.xtask("run 23").exits(3).says(&error);
    sandbox.write("inputs/2020/23/input.txt", "up 9\ndown 6");
    sandbox.xtask("accept").exits(0);
    assert_eq!(sandbox.read("inputs/2020/23/input.toml"), "part1 = \"3\"\npart2 = \"9\"\n");
    sandbox.xtask("check 23").exits(0).prints(&["4 of 4"]);
}

#[test]
fn every_other_solver_gives_its_answers() {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, "");
    let sources = [TUTORIAL, HELPERS, README].into_iter().flat_map(|page| blocks(page, "rust"));
    let runs = [
        ("up 4\ndown 30", ["2", "unsolved"]),
        ("up 4\ndown 30", ["2", "13"]),
        ("up 4\ndown 30", ["11", "unsolved"]),
        ("up 4\ndown 30", ["2", "unsolved"]),
        ("p=3,-7 12-14", ["22", "unsolved"]),
        ("#S..#\n..#..", ["2", "3,0"]),
        ("a\nb", ["2", "unsolved"]),
        ("abc", ["10", "unsolved"]),
        ("1-2", ["unsolved", "unsolved"]),
    ];
    for (source, (input, answers)) in itertools::zip_eq(sources.skip(1), runs) {
        sandbox.write("crates/day01/src/lib.rs", source);
        sandbox.write("inputs/2019/01/input.txt", input);
        sandbox.xtask("run 1 --json").exits(0).answers(&answers).never("warning");
    }
}

#[test]
fn the_readme_shows_what_new_makes() {
    let sandbox = Sandbox::new();
    sandbox.xtask("new 2020/23").exits(0);
    let made = sandbox.read("crates/day23/src/lib.rs").replace('\r', "");
    assert_eq!(made.split_once("\n\n").unwrap().1, blocks(README, "rust")[0]);
}
