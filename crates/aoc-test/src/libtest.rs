//! Runs tests with the flags and the output of Rust's own test runner, so that one command line
//! serves a whole workspace.
//!
//! libtest-mimic refuses several of those flags and brings clap, and libtest2-mimic refuses
//! `--no-capture`. The tests run one after another, as a solver may use a scratch file.

use std::process::ExitCode;

use aoc_core::harness::json::to_line;
use aoc_core::harness::terminal::console::{self, BAD, GOOD, NOTE, counted, paint};
use lexopt::prelude::*;

/// The flags that change nothing here.
const IDLE: &str = "test include-ignored force-run-in-process exclude-should-panic report-time \
    ensure-time shuffle";

pub struct Test {
    pub name: String,
    /// Why it cannot be run here.
    pub skipped: Option<&'static str>,
    /// Its argument says whether to hold back what it prints.
    pub run: Box<dyn Fn(bool) -> Result<(), String>>,
}

impl Test {
    pub fn failing(name: &str, message: String) -> Self {
        Self { name: name.into(), skipped: None, run: Box::new(move |_| Err(message.clone())) }
    }
}

#[derive(Default)]
struct Flags {
    filters: Vec<String>,
    skips: Vec<String>,
    format: String,
    exact: bool,
    ignored: bool,
    bench: bool,
    list: bool,
    shows_output: bool,
    fails_fast: bool,
}

impl Flags {
    fn read() -> Result<Self, lexopt::Error> {
        let (mut flags, mut parser) = (Self::default(), lexopt::Parser::from_env());
        while let Some(arg) = parser.next()? {
            match arg {
                Value(filter) => flags.filters.push(filter.string()?),
                Long("skip") => flags.skips.push(parser.value()?.string()?),
                Long("format") => flags.format = parser.value()?.string()?,
                Short('q') | Long("quiet") => flags.format = "terse".into(),
                Long("exact") => flags.exact = true,
                Long("ignored") => flags.ignored = true,
                Long("bench") => flags.bench = true,
                Short('h') | Long("list" | "help") => flags.list = true,
                Long("no-capture" | "nocapture" | "show-output") => flags.shows_output = true,
                Long("fail-fast") => flags.fails_fast = true,
                Short('Z') | Long("test-threads" | "color" | "logfile" | "shuffle-seed") => {
                    parser.value()?;
                }
                Long(name) if IDLE.split(' ').any(|idle| idle == name) => {}
                _ => return Err(arg.unexpected()),
            }
        }
        flags.shows_output |= std::env::var("RUST_TEST_NOCAPTURE").is_ok_and(|value| value != "0");
        Ok(flags)
    }

    fn takes(&self, Test { name, skipped, .. }: &Test) -> bool {
        let fits = |word: &String| if self.exact { name == word } else { name.contains(word) };
        let is_named = self.filters.is_empty() || self.filters.iter().any(fits);
        let is_its_kind = !self.bench && (skipped.is_some() || !self.ignored);
        is_named && is_its_kind && !self.skips.iter().any(fits)
    }

    /// The same news in words, and as the fields of a line of JSON.
    fn tell(&self, words: String, fields: String) {
        console::out(if self.format == "json" { format!("{{ {fields} }}") } else { words });
    }
}

pub fn run(mut tests: Vec<Test>) -> ExitCode {
    let Ok(flags) = Flags::read().map_err(console::error) else { return ExitCode::from(101) };
    let filtered = tests.extract_if(.., |test| !flags.takes(test)).count();
    if flags.list {
        tests.iter().for_each(|test| console::out(format_args!("{}: test", test.name)));
        return ExitCode::SUCCESS;
    }
    flags.tell(
        format!("\nrunning {}", counted(tests.len(), "test")),
        format!(r#""type": "suite", "event": "started", "test_count": {}"#, tests.len()),
    );
    let (mut passed, mut failed, mut ignored, mut failures) = (0, 0, 0, String::new());
    for Test { name, skipped, run } in tests {
        let (count, event, verdict, text) = if let Some(why) = skipped {
            (&mut ignored, "ignored", paint(NOTE, format!("ignored, {why}")), String::new())
        } else if let Err(text) = run(!flags.shows_output) {
            failures += &format!("\n---- {name} ----\n{text}\n");
            (&mut failed, "failed", paint(BAD, "FAILED"), text)
        } else {
            (&mut passed, "ok", paint(GOOD, "ok"), String::new())
        };
        *count += 1;
        if flags.format != "terse" {
            let (quoted, text) = (to_line(&name), to_line(&text));
            flags.tell(
                format!("test {name} ... {verdict}"),
                format!(
                    r#""type": "test", "name": {quoted}, "event": "{event}", "stdout": {text}"#
                ),
            );
        }
        if flags.fails_fast && failed > 0 {
            break;
        }
    }
    let (event, verdict) =
        if failed == 0 { ("ok", paint(GOOD, "ok")) } else { ("failed", paint(BAD, "FAILED")) };
    flags.tell(
        format!(
            "{failures}\ntest result: {verdict}. {passed} passed; {failed} failed; {ignored} ignored; \
             0 measured; {filtered} filtered out\n"
        ),
        format!(
            r#""type": "suite", "event": "{event}", "passed": {passed}, "failed": {failed}, "ignored": {ignored}"#
        ),
    );
    ExitCode::from(if failed == 0 { 0 } else { 101 })
}
