use crate::mock::EXPIRED;
use crate::pages;
use crate::user::{HISTORY, INPUT, RECORD, Run, User};

#[test]
fn a_sound_workspace_passes_without_a_request() {
    let mut user = User::new();
    user.write(INPUT, "1\n");
    user.write("work/inputs/2019/01/example.txt", "");
    user.run("doctor").ok().shows("rustc 1.").shows("the token in AOC_SESSION").shows("2 files");
    user.set("AOC_SESSION", "").run("doctor").ok().shows("none found");
    user.mock.saw(&[]);
}

#[test]
fn online_checks_the_token() {
    let mut user = User::new();
    user.run("doctor --online").ok().shows("accepts the token");
    user.set("AOC_SESSION", EXPIRED).run("doctor --online").ends(1, "1 problem").shows("expired");
}

#[test]
fn damaged_files_are_named() {
    let user = User::new();
    user.write(INPUT, pages::LOG_IN);
    user.write(RECORD, "part_1 = 1");
    user.write("work/inputs/2019/02/input.txt", "");
    user.write("work/inputs/2019/02/typo.toml", "part1 = 1");
    user.write(HISTORY, "{");
    let run = user.run("doctor").ends(3, "5 problems").shows("01/input.txt: this is a saved error");
    run.shows("part_1").shows("02/input.txt: the input is empty").shows("2019-01.json is damaged");
}

#[test]
fn personal_files_in_reach_of_git_are_named() {
    let user = User::new();
    let git = |line| Run::finish(user.command("git", line).spawn().unwrap(), "").ok();
    user.write(INPUT, "1\n");
    git("init");
    user.run("doctor").ends(1, "1 problem").shows("git does not ignore it");
    user.write("work/.gitignore", "/inputs/*/*/input*\n");
    user.run("doctor").ok();
    git("add --force inputs");
    user.run("doctor").ends(1, "1 problem").shows("01/input.txt is personal, but git tracks it");
}

/// The filter writes git-crypt's header and no more, which is all that `doctor` looks at.
#[cfg(unix)]
#[test]
fn what_git_crypt_encrypts_may_be_tracked() {
    let user = User::new();
    let git = |line| Run::finish(user.command("git", line).spawn().unwrap(), "").ok();
    user.write(INPUT, "1\n");
    git("init");
    git("add inputs");
    user.write("work/.gitattributes", "inputs/** filter=git-crypt-own\n");
    user.write(RECORD, "");
    user.run("doctor").ends(1, "2 problems");

    let filter =
        "[filter \"git-crypt-own\"]\nclean = \"cat >/dev/null; printf '\\\\0GITCRYPT\\\\0'\"\n";
    user.write("work/.git/config", user.read("work/.git/config") + filter);
    user.run("doctor").ends(1, "1 problem").shows("input.txt is personal, but git tracks it");
    git("add --renormalize inputs");
    user.run("doctor").ok().shows("git-crypt encrypts");
}

#[test]
fn a_table_needs_a_text_of_its_own_or_the_file() {
    let user = User::new();
    let record = "work/inputs/2019/01/example.toml";
    user.write(record, "[[case]]\ntext = 'a'\npart1 = 1");
    user.run("doctor").ok();
    user.write(record, "[[case]]\npart1 = 1");
    user.run("doctor").ends(3, "1 problem").shows("example.txt is missing");
}

#[test]
fn an_editors_copies_are_found_in_an_older_workspace_and_ignored_in_a_new_one() {
    let user = User::new();
    Run::finish(user.command("git", "init").spawn().unwrap(), "").ok();
    user.write("work/.gitignore", "/inputs/*/*/input*\n/inputs/*/*/puzzle*\n");
    for name in [
        ".input.txt.swp",
        ".input.toml.un~",
        "#input.txt#",
        ".puzzle.html.kate-swp",
        "~input.tmp",
        "input.txt~",
        "Input2.txt",
        ".INPUT2.txt.swp",
    ] {
        user.write(&format!("work/inputs/2019/01/{name}"), "1");
    }
    // Where letter case makes no difference to files, git ignores it too.
    Run::finish(user.command("git", "config core.ignoreCase false").spawn().unwrap(), "").ok();
    let run = user.run("doctor").ends(1, "7 problems");
    run.shows(".input.txt.swp is personal").shows("Input2.txt is personal");
    user.write("work/.gitignore", include_str!("../../../../.gitignore"));
    user.run("doctor").ok();
}
