//! Runs tests with the flags and the output of Rust's own test runner, so that one command line
//! serves a whole workspace.
//!
//! libtest-mimic holds back no printing, refuses several of those flags and brings clap.
//! libtest2-mimic refuses `--no-capture`. The tests run one after another, as a solver may use a
//! scratch file.

use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use aoc_core::harness::terminal::console;

use crate::flags::{Flags, HELP};
use crate::output::Output;
use crate::test::{CHILD_FLAG, Outcome, Test};

/// The exit code of Rust's own runner for any failure.
const FAILURE: u8 = 101;
const LONG: Duration = Duration::from_secs(60);

pub fn run(tests: Vec<Test>) -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let has_passed = match &words[..] {
        [flag, name, file] if flag == CHILD_FLAG => {
            let test = tests.iter().find(|test| *name == *test.name);
            test.is_some_and(|test| {
                test.run_as_child(file.as_ref()).map_err(console::error).is_ok()
            })
        }
        _ => match Flags::read() {
            Ok(flags) => run_all(tests, &flags),
            Err(error) => {
                console::error(format_args!("{error}; see --help"));
                false
            }
        },
    };
    if has_passed { ExitCode::SUCCESS } else { FAILURE.into() }
}

/// Returns whether no test failed.
fn run_all(mut tests: Vec<Test>, flags: &Flags) -> bool {
    let filtered = tests.extract_if(.., |test| !flags.takes(test)).count();
    if flags.help {
        console::out(HELP);
        return true;
    } else if flags.list {
        tests.iter().for_each(|test| console::out(format_args!("{}: test", test.name)));
        return true;
    }
    let began = Instant::now();
    let mut output = Output::begin(flags, tests.len());
    for test in &tests {
        let started = Instant::now();
        output.starting(&test.name);
        let (outcome, printed) = naming_if_long(&test.name, &output, || run_one(test, flags));
        output.ended(&test.name, outcome, printed, started.elapsed());
        if flags.fail_fast && output.failed > 0 {
            break;
        }
    }
    output.end(filtered, began.elapsed());
    output.failed == 0
}

/// Also returns what the test printed, where that was held back.
fn run_one(test: &Test, flags: &Flags) -> (Outcome, Option<String>) {
    match &test.ignored {
        Some(why) if !flags.runs_ignored => (Outcome::Ignored(why.clone()), None),
        _ if flags.no_capture => ((test.body)(), None),
        _ => test.run_in_child().unwrap_or_else(|error| {
            (Outcome::Failed(format!("cannot start the test: {error}")), None)
        }),
    }
}

fn naming_if_long<T>(name: &str, output: &Output<'_>, work: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        // The thread wakes early when `_working` is dropped.
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            if done.recv_timeout(LONG) == Err(RecvTimeoutError::Timeout) {
                output.still_running(name, LONG);
            }
        });
        work()
    })
}
