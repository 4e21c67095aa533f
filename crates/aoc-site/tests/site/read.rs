use std::time::{Duration, SystemTime};

use crate::mock::{Reply, TOKEN};
use crate::user::{PAGE, User};

#[test]
fn the_puzzle_is_text_and_is_cached() {
    let user = User::new();
    let first = user.run("read 2019/1").ok();
    assert!(!first.err.contains("part 2"));
    let first = first.ends(0, &format!("{}/2019/day/1\n", user.mock.url));
    let first = first.shows("--- Day 1: Tinsel & \"Twine\" ---\n\n").shows("\n\n    3\n    4\n\n");
    assert_eq!(user.run("read 2019/1").ok().out, first.out);
    user.mock.saw(&["GET /2019/day/1"]);
}

#[test]
fn part_2_comes_once_part_1_is_solved() {
    let user = User::new();
    user.run("read 2019/1 --part 2").ends(1, "part 2 unlocks");
    user.run("submit 2019/1 -y --answer 42").ok();
    user.run("read 2019/1").ok().shows("Your answer was 42.\n\n--- Part Two ---");
    user.mock.take();
    assert!(user.run("read 2019/1 --part 2").ok().out.starts_with("--- Part Two ---"));
    user.mock.saw(&[]);
}

#[test]
fn an_old_page_is_renewed_or_else_shown() {
    let user = User::new();
    user.run("read 2019/1").ok();
    let file = std::fs::File::options().write(true).open(user.path(PAGE)).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(3600)).unwrap();
    drop(file);
    user.mock.solve_in_browser(1);
    user.mock.next("/day/1", Reply::new(200, "<p>Join our wireless network</p>"));
    user.run("read 2019/1").ends(0, "using the cached page").shows("Tinsel");
    user.run("read 2019/1").ok().shows("Part Two");
}

#[test]
fn part_1_needs_no_token() {
    let mut user = User::new();
    user.mock.solve_in_browser(1);
    user.set("AOC_SESSION", "").run("read 2019/1").ok().shows("Tinsel");
    user.run("read 2019/1 --part 2").ends(1, "cargo xtask login");
    user.set("AOC_SESSION", TOKEN).run("read 2019/1").ok().shows("Part Two");
    user.set("AOC_SESSION", "").run("read 2019/1 --refresh").ends(1, "no session token");
    user.run("read 2019/1").ok().shows("Part Two");
}

#[test]
fn an_expired_token_still_shows_part_1_and_spoils_no_cached_page() {
    let mut user = User::new();
    user.mock.solve_in_browser(1);
    user.run("read 2019/1").ok();
    user.set("AOC_SESSION", crate::mock::EXPIRED);
    user.run("read 2019/1 --refresh").ends(0, "has expired").shows("Tinsel");
    user.run("read 2019/1").ok().shows("Part Two");
}
