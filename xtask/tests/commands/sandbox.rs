//! A copy of the workspace with the two model days and none of the user's own files.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::copy::{self, target};

const MODEL_DAYS: [&str; 4] = ["crates/day21", "crates/day22", "inputs/2020/22", "inputs/2021/21"];

/// Only so that a broken test ends. It is no measure of speed.
pub const PATIENCE: Duration = Duration::from_secs(900);

/// The seconds of a time-out that a test waits for. Whatever does not hang is done long before.
pub const TIMEOUT: u64 = 20;

pub struct Sandbox {
    folder: tempfile::TempDir,
    _turn: File,
}

impl Sandbox {
    pub fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("with space ").tempdir().unwrap();
        Self { _turn: copy::workspace(folder.path(), &MODEL_DAYS), folder }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    #[track_caller]
    pub fn await_file(&self, name: &str) {
        let deadline = Instant::now() + PATIENCE;
        while !self.path(name).exists() {
            assert!(Instant::now() < deadline, "there is still no {name}");
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    /// Writes the solver of a day whose input is one number a line, held in `self.0`.
    pub fn solver(&self, package: &str, part1: &str, part2: &str) {
        let source = format!(
            "#![allow(warnings)]
            use aoc_core::{{Input, Result, Setting, Solution, parse}};
            use std::fmt::Display;
            const SCALE: Setting = Setting::new(\"scale\", \"1\", \"Multiplies every number\");
            pub struct Puzzle(Vec<u32>);
            impl Solution for Puzzle {{
                const SETTINGS: &'static [Setting] = &[SCALE];
                fn parse(input: &Input) -> Result<Self> {{
                    let scale: u32 = input.setting(SCALE)?;
                    let numbers = input.parse(parse::lines(nom::character::complete::u32))?;
                    Ok(Self(numbers.iter().map(|n| n * scale).collect()))
                }}
                fn part1(&self) -> Result<impl Display> {{ {part1} }}
                fn part2(&self) -> Result<impl Display> {{ {part2} }}
            }}"
        );
        self.write(&format!("crates/{package}/src/lib.rs"), source);
    }

    /// Adds that day of 2019, with a solver and an input.
    pub fn day(&self, day: u8, part1: &str, part2: &str) {
        self.xtask(&format!("new 2019/{day}")).exits(0);
        self.solver(&format!("day{day:02}"), part1, part2);
        self.write(&format!("inputs/2019/{day:02}/input.txt"), "20\n22\n");
    }

    /// Adds that day of 2019, with this `src/lib.rs` and an input.
    pub fn day_with(&self, day: u8, source: &str) {
        self.day(day, "", "");
        self.write(&format!("crates/day{day:02}/src/lib.rs"), source);
    }

    /// Says in a day's manifest that these parts were solved by hand.
    pub fn by_hand(&self, package: &str, parts: &str) {
        let manifest = format!("crates/{package}/Cargo.toml");
        self.write(
            &manifest,
            self.read(&manifest).replace("\ntitle", &format!("\nby-hand = {parts}\ntitle")),
        );
    }

    /// Adds the crate `common`, and makes a day depend on it.
    pub fn helper(&self, package: &str, source: &str) {
        self.write("crates/common/Cargo.toml", "[package]\nname = 'common'\nedition = '2024'");
        self.write("crates/common/src/lib.rs", source);
        let manifest = format!("crates/{package}/Cargo.toml");
        let line = "[dependencies]\ncommon.path = '../common'";
        self.write(&manifest, self.read(&manifest).replace("[dependencies]", line));
    }

    pub fn command(&self, program: impl AsRef<Path>, args: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command.args(args.split_whitespace()).current_dir(self.folder.path());
        command.env("CARGO_TARGET_DIR", target()).env("CARGO_NET_OFFLINE", "true");
        command.env("AOC_SITE_DIR", self.path("site"));
        command
            .env("CARGO_TERM_COLOR", "never")
            .env_remove("AOC_YEAR")
            .env_remove("RUST_BACKTRACE");
        command
    }

    pub fn cargo(&self, args: &str) -> Command {
        self.command(env!("CARGO"), args)
    }

    /// The xtask under test, which spares a call of cargo. `cargo("xtask …")` goes the whole way.
    pub fn tool(&self, args: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_xtask"), args)
    }

    pub fn xtask(&self, args: &str) -> Ran {
        Ran::of(&mut self.tool(args))
    }

    /// A day's own binary.
    pub fn binary(&self, package: &str, args: &str) -> Command {
        // Naming xtask too lets cargo reuse the dependencies as it built them for that.
        let build = format!("build --release -p xtask -p {package} --bin {package}");
        Ran::of(&mut self.cargo(&build)).exits(0);
        self.command(target().join("release").join(package), args)
    }
}

#[derive(Debug)]
pub struct Ran {
    code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    pub fn fed(command: &mut Command, input: &[u8]) -> Self {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input).unwrap();
        file.rewind().unwrap();
        Self::of(command.stdin(file))
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}\n{}", self.out, self.err);
        self
    }

    /// One line of standard output holds all of these.
    #[track_caller]
    pub fn prints(self, words: &[&str]) -> Self {
        let found = self.out.lines().any(|line| words.iter().all(|word| line.contains(word)));
        assert!(found, "no line with {words:?} in:\n{}\n{}", self.out, self.err);
        self
    }

    /// Standard error holds this, with `/` between the parts of a path.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.err.replace('\\', "/").contains(words), "no {words:?} in:\n{}", self.err);
        self
    }

    #[track_caller]
    pub fn never(self, words: &str) -> Self {
        assert!(!self.out.contains(words) && !self.err.contains(words), "{words:?} in: {self:#?}");
        self
    }

    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// For each line of JSON, the answer, or else the status.
    #[track_caller]
    pub fn answers(self, expected: &[&str]) -> Self {
        let pick = |line: &Value| line.get("answer").unwrap_or(&line["status"]).clone();
        assert_eq!(self.json().iter().map(pick).collect::<Vec<_>>(), expected, "{}", self.err);
        self
    }
}

/// A command that goes on running, with both its streams read line by line.
pub struct Running {
    child: Child,
    lines: Receiver<String>,
}

impl Running {
    pub fn start(mut command: Command) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(reader).lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        Self { child: command.spawn().unwrap(), lines }
    }

    /// All output up to the next line with these words.
    #[track_caller]
    pub fn until(&self, words: &str) -> String {
        let (mut seen, deadline) = (String::new(), Instant::now() + PATIENCE);
        while !seen.lines().last().is_some_and(|line| line.contains(words)) {
            let left = deadline.checked_duration_since(Instant::now());
            let Some(line) = left.and_then(|left| self.lines.recv_timeout(left).ok()) else {
                panic!("no {words:?} in:\n{seen}");
            };
            seen += &(line + "\n");
        }
        seen
    }
}

#[cfg(unix)]
impl Running {
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.child.id());
        Ran::of(Command::new("sh").args(["-c", &kill])).exits(0);
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
