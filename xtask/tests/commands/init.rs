//! `init`, and life in the workspace that it makes.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use toml_edit::DocumentMut;

use crate::copy::{self, target};
use crate::inference::SOURCE;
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
fn a_day_is_optimised_although_aoc_core_is_not() {
    let sandbox = Sandbox::new();
    sandbox.xtask("new 2019/5").exits(0);
    restore_profiles(&sandbox.path(""));
    check_optimisation(sandbox.cargo(UNITS));
}

#[test]
fn other_years_get_a_suffix_only_where_the_workspace_asks() {
    let sandbox = Sandbox::new();
    let manifest = sandbox.read("Cargo.toml");
    let new = |settings: &str, day: &str, name: &str| {
        sandbox.write("Cargo.toml", format!("{manifest}\n[workspace.metadata.aoc]\n{settings}"));
        sandbox.xtask(&format!("new {day}")).exits(0).prints(&[&format!("Created {name} for")]);
    };
    new("year = 2019", "2018/1", "day01");
    new("year = 2019\nsuffix-other-years = true", "2018/2", "day02-2018");
    new("year = 2019\nsuffix-other-years = true", "2", "day02");
    new("suffix-other-years = true", "2019/3", "day03-2019");
    new("suffix-other-years = true", "3", "day03");
    new("suffix-other-years = true\ncrate-name = 'y{year}-{day}'", "2018/4", "y2018-04");
}

#[test]
#[ignore = "needs git and the registry, and builds the tools again"]
fn a_workspace_of_ones_own_works_and_upgrades() {
    let Tools { root: tools, _turn } = Tools::new();
    let folder = tempfile::Builder::new().prefix("with space ").tempdir().unwrap();
    let mine = &folder.path().join("mine");
    let init = |from: &Path, dir: &Path| {
        Ran::of(cargo_in(from, "xtask init --year 2019").arg(dir)).exits(0)
    };
    let cargo = |args| Ran::of(&mut cargo_in(mine, args));
    init(&tools, mine).says("no origin").prints(&["the%20tools"]);
    assert!(count_files(mine) <= 25);
    check_nothing_is_unused(mine);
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
    let mut units = cargo_in(mine, UNITS);
    units.env_remove("CARGO_PROFILE_RELEASE_OPT_LEVEL");
    check_optimisation(units);
    check_launch(mine);
    check_no_rule_is_ours(mine);
    cargo("xtask new 2018/6").exits(0).prints(&["Created day06-2018"]);
    (cargo("xtask submit --help").exits(0).prints(&["Usage: cargo xtask submit"]))
        .never("Compiling aoc-core")
        .never("Compiling syn v3")
        .never("warning");
    cargo("xtask --version").exits(0).prints(&[old]);

    let second = folder.path().join("second");
    init(mine, &second).prints(&["the%20tools"]);
    let read = |root: &Path| fs::read_to_string(root.join("Cargo.toml")).unwrap();
    assert_eq!(read(&second), read(mine));

    let plain = folder.path().join("plain");
    Ran::of(cargo_in(mine, "xtask init --plain").arg(&plain)).exits(0).prints(&["Next", "login"]);
    Ran::of(&mut cargo_in(&plain, "xtask new 2019/5")).exits(0);
    for name in ["Cargo.toml", "crates/day05-2019/Cargo.toml", "crates/day05-2019/src/lib.rs"] {
        let text = fs::read_to_string(plain.join(name)).unwrap();
        assert!(!text.contains("nom") && !text.contains("fn parse"), "{text}");
    }
    let run = Ran::of(&mut cargo_in(&plain, "xtask run 2019/5 --json")).never("warning");
    run.answers(&["unsolved", "unsolved"]);

    // A bare `cargo update` would also bring in whatever the registry has today.
    cargo("update xtask").exits(0);
    cargo("xtask --version").exits(0).prints(&[new]);
    cargo("xtask run 5 --json").exits(0).answers(&["unsolved", "unsolved"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs git and the registry"]
fn cargo_finds_a_repository_in_an_ssh_logins_home() {
    let tools = Tools::new();
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(&tools.root, folder.path().join("aoc")).unwrap();
    let mut init =
        command(env!("CARGO_BIN_EXE_xtask"), &tools.root, "init --from me@host.invalid:aoc");
    // In place of ssh, this runs git's command here, as a login whose home is that folder.
    init.env("GIT_SSH_COMMAND", r#"cd "$THERE" && HOME="$THERE" sh -c "$2" #"#);
    init.env("THERE", folder.path()).env("GIT_SSH_VARIANT", "simple");
    init.env("CARGO_NET_GIT_FETCH_WITH_CLI", "true").arg(folder.path().join("mine"));
    Ran::of(&mut init).exits(0).prints(&["ssh://me@host.invalid/~/aoc"]);
}

/// Cargo warns of whatever a workspace offers that none of its packages inherits.
fn check_nothing_is_unused(root: &Path) {
    let read = |name| fs::read_to_string(root.join(name)).unwrap();
    let (manifest, heir): (DocumentMut, _) =
        (read("Cargo.toml").parse().unwrap(), read("xtask/Cargo.toml"));
    for table in ["package", "dependencies"] {
        for (key, _) in manifest["workspace"][table].as_table().unwrap() {
            let forms = [format!("\n{key}.workspace"), format!("\n{key} = {{ workspace")];
            assert!(forms.iter().any(|form| heir.contains(form)), "{key} is unused");
        }
    }
    assert!(heir.contains("[lints]"));
}

/// Does as the debugger does: it builds from the open file's folder, and starts the one executable.
fn check_launch(root: &Path) {
    fs::write(root.join("inputs/2019/05/example.txt"), "1\n").unwrap();
    fs::write(root.join("inputs/2019/05/input.txt"), "2\n").unwrap();
    let text = fs::read_to_string(root.join(".vscode/launch.json")).unwrap();
    let json: String = text.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let launch: Value = serde_json::from_str(&json).unwrap();
    let folder = |name: &Value| match name.as_str().unwrap() {
        "${fileDirname}" => root.join("crates/day05/src"),
        "${workspaceFolder}" => root.to_owned(),
        other => panic!("{other} is unknown"),
    };
    let words = |list: &Value| {
        let words = list.as_array().into_iter().flatten();
        words.map(|word| word.as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    for (nth, case) in ["example.txt", "input.txt"].into_iter().enumerate() {
        let (launch, cargo) =
            (&launch["configurations"][nth], &launch["configurations"][nth]["cargo"]);
        let args = words(&cargo["args"]).join(" ") + " --message-format=json";
        let built = Ran::of(&mut cargo_in(&folder(&cargo["cwd"]), &args)).exits(0).json();
        let programs: Vec<_> =
            built.iter().filter_map(|line| line["executable"].as_str()).collect();
        let [program] = programs[..] else { panic!("{programs:?}") };
        let mut day = Command::new(program);
        day.args(words(&launch["args"])).current_dir(folder(&launch["cwd"]));
        Ran::of(&mut day).exits(0).prints(&[case]);
    }
}

fn check_no_rule_is_ours(root: &Path) {
    let cargo = |args| Ran::of(&mut cargo_in(root, args)).exits(0).never("warning");
    cargo("xtask new 7");
    let own = "#[test] fn any_code() { assert_eq!(unsafe { *b\"A\".as_ptr() }, 65); }
        pub fn first(text: &str) -> u8 { unsafe { *text.as_ptr() } }";
    fs::write(root.join("crates/day07/src/lib.rs"), format!("{SOURCE}\n{own}")).unwrap();
    fs::write(root.join("inputs/2019/07/input.txt"), "20\n22\n").unwrap();
    fs::write(root.join("inputs/2019/07/input.toml"), "part1 = true").unwrap();
    cargo("xtask run 7 --json").answers(&["true", "unsolved"]);
    (cargo("test -p day07"))
        .prints(&["own_test", "ok"])
        .prints(&["any_code", "ok"])
        .prints(&["input::part1", "ok"]);

    let metadata = cargo("metadata --no-deps --format-version 1").json();
    for package in metadata[0]["packages"].as_array().unwrap() {
        assert!(package["rust_version"].is_null() && package["license"].is_null(), "{package}");
    }
    assert!(!root.join(".rustfmt.toml").exists());
}

/// Lists what a release build would compile, and how, without doing so.
const UNITS: &str = "build --release -p day05 --unit-graph -Z unstable-options";

fn check_optimisation(mut units: Command) {
    let graph = Ran::of(units.env("RUSTC_BOOTSTRAP", "1")).exits(0).json();
    let levels = |name: &str| {
        let units = graph[0]["units"].as_array().unwrap().iter();
        let units = units.filter(|unit| unit["target"]["name"] == name);
        units.map(|unit| unit["profile"]["opt_level"].as_str().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(levels("day05"), ["3", "3"]);
    assert_eq!([levels("nom"), levels("itertools"), levels("aoc_core")], [["3"], ["3"], ["0"]]);
}

/// Undoes what a copy of the workspace does to build sooner.
fn restore_profiles(root: &Path) {
    let real: DocumentMut = include_str!("../../../Cargo.toml").parse().unwrap();
    let path = root.join("Cargo.toml");
    let mut manifest: DocumentMut = fs::read_to_string(&path).unwrap().parse().unwrap();
    manifest["profile"] = real["profile"].clone();
    fs::write(path, manifest.to_string()).unwrap();
}

/// A git repository of the tools under test.
pub struct Tools {
    pub root: PathBuf,
    _turn: File,
}

impl Tools {
    pub fn new() -> Self {
        // Cargo keeps a copy of each address and commit, so both are the same in every run. It must
        // not be inside the target folder, or cargo would judge the other copies by this one's files.
        let root = target().with_file_name("the tools");
        let draft = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let _turn = copy::workspace(draft.path(), &["crates/aoc-site"]);
        let _ = fs::remove_dir_all(&root);
        fs::rename(draft.path(), &root).unwrap();
        restore_profiles(&root);
        commit(&root);
        Self { root, _turn }
    }

    pub fn url(&self) -> String {
        let path = self.root.to_str().unwrap().replace('\\', "/").replace(' ', "%20");
        format!("file:///{}", path.trim_start_matches('/'))
    }
}

/// It builds as the sandboxes do, and so shares their dependencies.
pub fn cargo_in(folder: &Path, args: &str) -> Command {
    let mut cargo = command(env!("CARGO"), folder, args);
    cargo.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0").env("CARGO_PROFILE_DEV_DEBUG", "false");
    cargo.env("CARGO_PROFILE_DEV_INCREMENTAL", "false");
    cargo
}

fn command(program: &str, folder: &Path, args: &str) -> Command {
    let mut command = Command::new(program);
    command.args(args.split(' ')).current_dir(folder).env("CARGO_TARGET_DIR", target());
    // Offline, cargo fetches not even from a folder.
    command.env("CARGO_NET_OFFLINE", "false").env("CARGO_TERM_COLOR", "never");
    command.env("AOC_SITE_DIR", target().join("site"));
    command.env_remove("AOC_YEAR").env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE");
    command
}

pub fn commit(folder: &Path) {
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
