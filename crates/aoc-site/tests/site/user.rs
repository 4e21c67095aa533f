//! Someone with a home folder, a workspace and a mock of their own.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use crate::copy::target;
use crate::mock::{EXPIRED, Mock, OTHER, RENEWED, TOKEN};

pub const INPUT: &str = "work/inputs/2019/01/input.txt";
pub const RECORD: &str = "work/inputs/2019/01/input.toml";
pub const PAGE: &str = "work/inputs/2019/01/puzzle.html";
pub const HISTORY: &str = "home/site/127.0.0.1/history/700/2019-01.json";

/// When 2019/1 unlocked.
pub const UNLOCK_MS: u64 = 1_575_176_400_000;

/// The longest that a test waits. It is only so that a broken test ends, and no measure of speed.
#[cfg(unix)]
pub const PATIENCE: std::time::Duration = std::time::Duration::from_secs(900);

#[cfg(unix)]
#[track_caller]
pub fn await_condition(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = std::time::Instant::now() + PATIENCE;
    while !holds() {
        assert!(std::time::Instant::now() < deadline, "it never came about that {what}");
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}

pub struct User {
    pub mock: Mock,
    folder: tempfile::TempDir,
    variables: BTreeMap<&'static str, OsString>,
    /// What the commands' clock starts at.
    pub now_ms: u64,
}

impl User {
    /// The workspace has no day, and the token is in `AOC_SESSION`.
    pub fn new() -> Self {
        let (mock, folder) = (Mock::start(), tempfile::tempdir().unwrap());
        let now_ms = UNLOCK_MS + 3_600_000;
        let mut user = Self { mock, folder, variables: BTreeMap::new(), now_ms };
        user.write("work/Cargo.toml", "[workspace]\nmembers = []\nresolver = \"3\"\n");
        for (name, usual) in [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")] {
            let usual = std::env::home_dir().unwrap().join(usual);
            user.set(name, std::env::var_os(name).unwrap_or(usual.into()));
        }
        user.set("HOME", user.path("home"));
        user.set("USERPROFILE", user.path("home"));
        user.set("AOC_SITE_DIR", user.path("home/site"));
        user.set("AOC_BASE_URL", user.mock.url.clone());
        user.set("AOC_MOCK_THROTTLE_MS", "0").set("AOC_SESSION", TOKEN);
        user.set("AOC_MOCK_TIMEOUT_MS", "600000");
        user
    }

    pub fn set(&mut self, name: &'static str, value: impl Into<OsString>) -> &mut Self {
        self.variables.insert(name, value.into());
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, content)).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn has(&self, name: &str) -> bool {
        self.path(name).exists()
    }

    /// Adds a day that has no binary, so that nothing has to be built for it.
    pub fn add_day(&self, name: &str, year: u16, day: u8) {
        self.write("work/Cargo.toml", "[workspace]\nmembers = ['crates/*']\nresolver = '3'\n");
        let aoc = format!("metadata.aoc = {{ year = {year}, day = {day} }}");
        let manifest = format!("[package]\nname = '{name}'\nedition = '2024'\n{aoc}\n");
        self.write(&format!("work/crates/{name}/Cargo.toml"), manifest);
        self.write(&format!("work/crates/{name}/src/lib.rs"), "");
    }

    fn attempts(&self) -> Vec<serde_json::Value> {
        let history: serde_json::Value = serde_json::from_str(&self.read(HISTORY)).unwrap();
        history["attempts"].as_array().unwrap().clone()
    }

    /// The verdicts in the history.
    pub fn verdicts(&self) -> Vec<String> {
        self.attempts().iter().map(|it| it["verdict"].as_str().unwrap().to_owned()).collect()
    }

    /// A test counts from here, as a busy machine may take long over one command.
    pub fn last_attempt_ms(&self) -> u64 {
        self.attempts().last().unwrap()["time"].as_u64().unwrap() * 1000
    }

    /// Inherits nothing that could lead to the site, a proxy or a real token.
    pub fn command(&self, program: impl AsRef<Path>, line: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        for (name, _) in std::env::vars_os() {
            let upper = name.to_string_lossy().to_uppercase();
            if ["AOC_", "AOCD_", "ADVENT_", "XDG_", "GIT_"]
                .iter()
                .any(|start| upper.starts_with(start))
                || upper.ends_with("_PROXY")
            {
                command.env_remove(name);
            }
        }
        command.args(line.split_whitespace()).current_dir(self.path("work")).envs(&self.variables);
        command.env("AOC_MOCK_NOW_MS", self.now_ms.to_string());
        command.env("CARGO_TARGET_DIR", target()).env("CARGO_NET_OFFLINE", "true");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// aoc-site, as xtask starts it.
    pub fn site(&self, line: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_aoc-site"), line)
    }

    pub fn run(&self, line: &str) -> Run {
        self.typing("", line)
    }

    pub fn typing(&self, keys: &str, line: &str) -> Run {
        Run::finish(self.site(line).spawn().unwrap(), keys)
    }

    pub fn xtask(&self, line: &str) -> Run {
        Run::finish(
            self.command(env!("CARGO"), &format!("--quiet xtask {line}")).spawn().unwrap(),
            "",
        )
    }

    /// Runs a command twice at once, and returns the sorted exit codes.
    pub fn twice(&self, line: &str) -> [i32; 2] {
        let children = [(); 2].map(|()| self.site(line).spawn().unwrap());
        let mut codes = children.map(|child| Run::finish(child, "").code);
        codes.sort();
        codes
    }
}

#[derive(Debug)]
pub struct Run {
    code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    /// Every run is also checked for what no output may hold.
    pub fn finish(mut child: Child, keys: &str) -> Self {
        let _ = child.stdin.take().unwrap().write_all(keys.as_bytes());
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        for banned in [TOKEN, RENEWED, OTHER, EXPIRED, "\x1b", "\x07"] {
            assert!(!out.contains(banned) && !err.contains(banned), "{banned:?} in:\n{out}\n{err}");
        }
        Self { code: output.status.code().unwrap(), out, err }
    }

    /// It ended with this code, and standard error holds these words.
    #[track_caller]
    pub fn ends(self, code: i32, words: &str) -> Self {
        assert!(self.code == code && self.err.contains(words), "no {code}, {words:?}: {self:#?}");
        self
    }

    #[track_caller]
    pub fn ok(self) -> Self {
        self.ends(0, "")
    }

    #[track_caller]
    pub fn shows(self, words: &str) -> Self {
        assert!(self.out.replace('\\', "/").contains(words), "no {words:?} in: {self:#?}");
        self
    }
}
