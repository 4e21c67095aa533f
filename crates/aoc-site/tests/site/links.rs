//! A link whose target is missing never counts as absent.

use std::fs;

use crate::user::{INPUT, PAGE, RECORD, User};

const SUBMIT: &str = "submit 2019/1 -y --answer 42";
const EXAMPLES: &str = "examples 2019/1 --auto";

#[track_caller]
fn check(link: &str, runs: &[(&str, i32)], doctor: i32) {
    let mut user = User::new();
    user.add_day("day01", 2019, 1);
    if link.ends_with("token") {
        user.set("AOC_SESSION", "");
    }
    let (path, target) = (user.path(link), user.path("gone"));
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::os::unix::fs::symlink(&target, &path).unwrap();
    let named = format!("{} is a link to", link.trim_start_matches("work/"));
    for &(line, code) in runs {
        user.run(line).ends(code, &named);
    }
    user.run("doctor").ends(doctor, "found 1 problem").shows(&named);
    assert!(path.is_symlink() && !target.exists() && user.mock.posts().is_empty());
}

#[test]
fn a_days_files_are_named_and_left() {
    check(INPUT, &[("fetch 1", 3), ("fetch --all", 3), ("submit 1 -y", 3)], 3);
    check(RECORD, &[("fetch 1", 0), (SUBMIT, 3)], 3);
    check(PAGE, &[("fetch 1", 0), ("read 1", 3), (SUBMIT, 3)], 3);
}

#[test]
fn an_example_is_named_and_left() {
    for file in ["work/inputs/2019/01/example.txt", "work/inputs/2019/01/example.toml"] {
        check(file, &[(EXAMPLES, 3), ("examples 1 --block 1 --name example", 3), (SUBMIT, 3)], 3);
    }
}

#[test]
fn a_folder_is_named_and_left() {
    for folder in ["work/inputs", "work/inputs/2019/01"] {
        check(folder, &[("fetch 1", 3), ("read 1", 3), (EXAMPLES, 3), (SUBMIT, 3)], 3);
    }
}

#[test]
fn the_token_is_named_and_left() {
    check("home/site/token", &[("fetch 1", 1), (SUBMIT, 1)], 1);
}
