//! The flags of Rust's own test runner. Each is carried out or refused.

use anstream::ColorChoice;
use lexopt::prelude::*;

use crate::test::Test;

pub const HELP: &str = "\
Usage: cargo test -- [OPTIONS] [FILTER]...

Runs each recorded answer of the day as a test, one after another.

Options:
      --exact            Take a filter for a test's whole name
      --skip FILTER      Leave out the tests that match (repeatable)
      --ignored          Run only the ignored tests. They fail, as they cannot be run
      --include-ignored  Run the ignored tests too
      --list             List the tests
      --no-capture       Run the tests in this process, and show what they print as it comes
      --show-output      Also show what a passing test printed
      --fail-fast        Stop at the first failure
      --report-time      Show how long each test took
      --format FORMAT    pretty, terse or json
  -q, --quiet            The same as --format terse
      --color WHEN       auto, always or never
  -h, --help             Print help";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Pretty,
    Terse,
    Json,
}

#[derive(Default)]
pub struct Flags {
    filters: Vec<String>,
    skips: Vec<String>,
    exact: bool,
    only_ignored: bool,
    only_benchmarks: bool,
    pub runs_ignored: bool,
    pub list: bool,
    pub help: bool,
    pub no_capture: bool,
    pub show_output: bool,
    pub fail_fast: bool,
    pub report_time: bool,
    pub format: Format,
    pub colour: ColorChoice,
}

impl Flags {
    pub fn read() -> Result<Self, lexopt::Error> {
        let (mut flags, mut parser) = (Self::default(), lexopt::Parser::from_env());
        let mut wants_tests = false;
        while let Some(arg) = parser.next()? {
            match arg {
                Value(filter) => flags.filters.push(filter.string()?),
                Long("skip") => flags.skips.push(parser.value()?.string()?),
                Long("exact") => flags.exact = true,
                Long("ignored") => (flags.only_ignored, flags.runs_ignored) = (true, true),
                Long("include-ignored") => flags.runs_ignored = true,
                Long("bench") => flags.only_benchmarks = true,
                Long("test") => wants_tests = true,
                Long("list") => flags.list = true,
                Short('h') | Long("help") => flags.help = true,
                Long("no-capture" | "nocapture" | "force-run-in-process") => {
                    flags.no_capture = true
                }
                Long("show-output") => flags.show_output = true,
                Long("fail-fast") => flags.fail_fast = true,
                Long("report-time") => flags.report_time = true,
                Short('q') | Long("quiet") => flags.format = Format::Terse,
                Long("format") => flags.format = parser.value()?.parse_with(format)?,
                Long("color") => flags.colour = parser.value()?.parse_with(colour)?,
                // These hold already: one thread is within any limit, no test is meant to panic,
                // and no flag here has to be unlocked.
                Long("test-threads") | Short('Z') => drop(parser.value()?),
                Long("exclude-should-panic") => {}
                _ => return Err(arg.unexpected()),
            }
        }
        if flags.list && flags.format == Format::Json {
            return Err("--list cannot be used with --format json".into());
        }
        flags.only_benchmarks &= !wants_tests;
        flags.no_capture |= std::env::var("RUST_TEST_NOCAPTURE").is_ok_and(|value| value != "0");
        Ok(flags)
    }

    pub fn takes(&self, Test { name, ignored, .. }: &Test) -> bool {
        let fits = |word: &String| if self.exact { name == word } else { name.contains(word) };
        let is_named = self.filters.is_empty() || self.filters.iter().any(fits);
        let is_its_kind = !self.only_benchmarks && (ignored.is_some() || !self.only_ignored);
        is_named && is_its_kind && !self.skips.iter().any(fits)
    }
}

fn format(name: &str) -> Result<Format, &'static str> {
    match name {
        "pretty" => Ok(Format::Pretty),
        "terse" => Ok(Format::Terse),
        "json" => Ok(Format::Json),
        _ => Err("--format takes pretty, terse or json"),
    }
}

fn colour(when: &str) -> Result<ColorChoice, &'static str> {
    match when {
        "auto" => Ok(ColorChoice::Auto),
        "always" => Ok(ColorChoice::Always),
        "never" => Ok(ColorChoice::Never),
        _ => Err("--color takes auto, always or never"),
    }
}
