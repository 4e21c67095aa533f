//! One test, and how it is run in a process of its own.
//!
//! Stable Rust has no other way to hold back what a solver prints. A solver that aborts or
//! overflows its stack then also fails just its own test.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::thread;
use std::time::{Duration, UNIX_EPOCH};

use aoc_core::harness::protocol::{BELL, unlocked_stderr};
use aoc_core::harness::running::Tail;

/// Makes the program run one test. The test's name follows, and then a file for its outcome.
pub const CHILD_FLAG: &str = "--aoc-test-child";

pub enum Outcome {
    Passed,
    /// With the reason, in one line.
    Ignored(String),
    Failed(String),
}

pub struct Test {
    pub name: String,
    /// Why it is not run unless `--ignored` asks for it.
    pub ignored: Option<String>,
    pub body: Box<dyn Fn() -> Outcome>,
}

impl Test {
    pub fn new(name: &str, body: impl Fn() -> Outcome + 'static) -> Self {
        Self { name: name.into(), ignored: None, body: Box::new(body) }
    }

    pub fn failing(name: &str, message: String) -> Self {
        Self::new(name, move || Outcome::Failed(message.clone()))
    }

    /// A test that cannot be run here. It fails if it is run anyway, as nothing was tested.
    pub fn ignored(name: &str, why: String) -> Self {
        let test = Self::failing(name, format!("it cannot be run: {why}"));
        Self { ignored: Some(why), ..test }
    }

    /// The child's side. The outcome goes to a file, where no solver's printing can garble it.
    pub fn run_as_child(&self, file: &Path) -> io::Result<()> {
        let stderr = unlocked_stderr()?;
        thread::spawn(|| exit_with_parent(stderr));
        let text = match (self.body)() {
            Outcome::Passed => "passed:".into(),
            Outcome::Ignored(why) => format!("ignored:{why}"),
            Outcome::Failed(message) => format!("failed:{message}"),
        };
        File::create_new(file)?.write_all(text.as_bytes())
    }

    /// The parent's side. It also returns the end of what the solver printed.
    pub fn run_in_child(&self) -> io::Result<(Outcome, Option<String>)> {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let file = std::env::temp_dir().join(format!("aoc-test-{}-{now}", process::id()));
        let (mut reader, writer) = io::pipe()?;
        let mut child = Command::new(this_program()?)
            .args([CHILD_FLAG, &self.name])
            .arg(&file)
            .stdin(Stdio::null())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()?;
        let (mut printed, mut buffer) = (Tail::default(), [0; 1 << 14]);
        while let length @ 1.. = reader.read(&mut buffer)? {
            buffer[..length].split(|&byte| byte == BELL).for_each(|bytes| printed.push(bytes));
        }
        let status = child.wait()?;

        let text = fs::read_to_string(&file).unwrap_or_default();
        let _ = fs::remove_file(&file);
        let outcome = match text.split_once(':') {
            Some(("passed", _)) => Outcome::Passed,
            Some(("ignored", why)) => Outcome::Ignored(why.into()),
            Some(("failed", message)) => Outcome::Failed(message.into()),
            _ => Outcome::Failed(format!("it ended without a result ({status})")),
        };
        Ok((outcome, printed.text()))
    }
}

/// The child's output goes through a pipe to the parent, so a write fails once the parent is gone.
/// The parent drops the byte that is written here.
fn exit_with_parent(mut stderr: File) {
    loop {
        thread::sleep(Duration::from_millis(200));
        if stderr.write_all(&[BELL]).is_err() {
            process::exit(1);
        }
    }
}

/// A rebuild during the tests deletes this program's file. Linux then has no path for the program,
/// but still starts it through `/proc`.
fn this_program() -> io::Result<PathBuf> {
    let path = std::env::current_exe()?;
    Ok(if cfg!(target_os = "linux") && !path.exists() { "/proc/self/exe".into() } else { path })
}
