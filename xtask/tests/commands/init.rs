//! `init`, and life in the workspace that it makes.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::copy::{self, target};
use crate::sandbox::{Ran, Sandbox};

#[test]
fn a_refused_init_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("full/.hidden", "mine");
    sandbox.xtask("init full").exits(2).says("is not empty");
    sandbox.xtask("init absent/../crates/mine").exits(2).says("among this workspace's crates");
    sandbox.xtask("init mine").exits(2).says("--from URL");
    sandbox.xtask("init mine --from absent").exits(1).says("nothing was created");
    assert!(!sandbox.path("mine").exists() && !sandbox.path("absent").exists());
    assert_eq!(sandbox.path("full").read_dir().unwrap().count(), 1);
}

#[test]
#[ignore = "needs git and the registry, and builds the tools again"]
fn a_workspace_of_ones_own_works_and_upgrades() {
    // Cargo keeps a copy of each address and commit, so both are the same in every run. It must
    // not be inside the target folder, or cargo would judge the other copies by this one's files.
    let tools = target().with_file_name("the tools");
    let _ = fs::remove_dir_all(&tools);
    let _turn = copy::workspace(&tools, &["crates/aoc-site"]);
    commit(&tools);

    let folder = tempfile::Builder::new().prefix("with space ").tempdir().unwrap();
    let mine = &folder.path().join("mine");
    let init = |from: &Path, dir: &Path| {
        Ran::of(command(env!("CARGO"), from, "xtask init --year 2019").arg(dir)).exits(0)
    };
    let cargo = |args| Ran::of(&mut command(env!("CARGO"), mine, args));
    init(&tools, mine).says("no origin").prints(&["the%20tools"]);
    assert!(count_files(mine) <= 25);
    let lock = fs::read_to_string(mine.join("Cargo.lock")).unwrap();

    // The tools move on, and the workspace stays where it is locked.
    let (old, new) = (env!("CARGO_PKG_VERSION"), "99.0.0");
    let manifest = fs::read_to_string(tools.join("Cargo.toml")).unwrap();
    fs::write(tools.join("Cargo.toml"), manifest.replace(old, new)).unwrap();
    commit(&tools);

    cargo("xtask").exits(0).prints(&["submit"]).never("play").never("day22").never("warning");
    cargo("test --workspace --locked").exits(0).never("running");
    assert_eq!(fs::read_to_string(mine.join("Cargo.lock")).unwrap(), lock);
    cargo("xtask new 5").exits(0).prints(&["day05", "2019/5"]);
    let run = cargo("xtask run 5 --json").exits(0).answers(&["unsolved", "unsolved"]);
    run.never("Compiling aoc-").never("ureq").never("warning");
    cargo("xtask submit --help").exits(0).prints(&["Usage: cargo xtask submit"]);
    cargo("xtask --version").exits(0).prints(&[old]);

    let second = folder.path().join("second");
    init(mine, &second).prints(&["the%20tools"]);
    let read = |root: &Path| fs::read_to_string(root.join("Cargo.toml")).unwrap();
    assert_eq!(read(&second), read(mine));

    // A bare `cargo update` would also bring in whatever the registry has today.
    cargo("update xtask").exits(0);
    cargo("xtask --version").exits(0).prints(&[new]);
    cargo("xtask run 5 --json").exits(0).answers(&["unsolved", "unsolved"]);
}

fn command(program: &str, folder: &Path, args: &str) -> Command {
    let mut command = Command::new(program);
    command.args(args.split(' ')).current_dir(folder).env("CARGO_TARGET_DIR", target());
    // Offline, cargo fetches not even from a folder.
    command.env("CARGO_NET_OFFLINE", "false").env("CARGO_TERM_COLOR", "never");
    command.env_remove("AOC_YEAR").env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE");
    command
}

fn commit(folder: &Path) {
    let commit = "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false \
                  commit --no-verify --message tools";
    for args in ["init", "add --all", commit] {
        let dates =
            ["GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"].map(|name| (name, "1500000000 +0000"));
        Ran::of(command("git", folder, args).envs(dates)).exits(0);
    }
}

fn count_files(path: &Path) -> usize {
    path.read_dir().map_or(1, |all| all.map(|entry| count_files(&entry.unwrap().path())).sum())
}
