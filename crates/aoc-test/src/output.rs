//! Tells of the tests as Rust's own test runner does, in words or as JSON.

use std::io::{self, Write};
use std::time::Duration;

use anstream::AutoStream;
use aoc_core::harness::json::to_line;
use aoc_core::harness::terminal::console::{BAD, GOOD, NOTE, counted, paint};

use crate::flags::{Flags, Format};
use crate::test::Outcome;

pub struct Output<'a> {
    flags: &'a Flags,
    passed: usize,
    pub failed: usize,
    ignored: usize,
    /// The failures and what was printed, which in words come after the last test.
    details: String,
}

impl<'a> Output<'a> {
    pub fn begin(flags: &'a Flags, count: usize) -> Self {
        let output = Self { flags, passed: 0, failed: 0, ignored: 0, details: String::new() };
        match flags.format {
            Format::Json => output.event("suite", "started", &format!(r#""test_count": {count}"#)),
            _ => output.write(&format!("\nrunning {}\n", counted(count, "test"))),
        }
        output
    }

    /// A test is named before it runs, as it may never end. See also [`Self::still_running`].
    pub fn starting(&self, name: &str) {
        match self.flags.format {
            Format::Json => {
                self.event("test", "started", &format!(r#""name": {}"#, to_line(&name)))
            }
            Format::Pretty => self.write(&format!("test {name} ... ")),
            Format::Terse => {}
        }
    }

    /// The terse format names only a test that takes long.
    pub fn still_running(&self, name: &str, time: Duration) {
        if self.flags.format == Format::Terse {
            self.write(&format!(
                "test {name} has been running for over {} seconds\n",
                time.as_secs()
            ));
        }
    }

    pub fn ended(&mut self, name: &str, outcome: Outcome, printed: Option<String>, time: Duration) {
        let (event, verdict, details) = match &outcome {
            Outcome::Passed => {
                self.passed += 1;
                ("ok", paint(GOOD, "ok"), printed.filter(|_| self.flags.show_output))
            }
            Outcome::Ignored(why) => {
                self.ignored += 1;
                ("ignored", paint(NOTE, format!("ignored, {why}")), None)
            }
            Outcome::Failed(message) => {
                self.failed += 1;
                let printed = printed.map(|text| text + "\n").unwrap_or_default();
                // A note that ends several failures is shown with the first.
                let repeat =
                    message.rfind("\nnote: ").filter(|&at| self.details.contains(&message[at..]));
                let message = &message[..repeat.unwrap_or(message.len())];
                ("failed", paint(BAD, "FAILED"), Some(printed + message))
            }
        };
        let seconds = self.flags.report_time.then_some(time.as_secs_f64());
        if self.flags.format == Format::Json {
            let mut fields = vec![format!(r#""name": {}"#, to_line(&name))];
            fields.extend(details.map(|text| format!(r#""stdout": {}"#, to_line(&text))));
            fields.extend(seconds.map(|seconds| format!(r#""exec_time": {seconds}"#)));
            if let Outcome::Ignored(why) = &outcome {
                fields.push(format!(r#""message": {}"#, to_line(why)));
            }
            return self.event("test", event, &fields.join(", "));
        }
        let time = seconds.map(|seconds| format!(" <{seconds:.3}s>")).unwrap_or_default();
        match (self.flags.format, outcome) {
            (Format::Terse, Outcome::Passed) => self.write("."),
            (Format::Terse, Outcome::Ignored(_)) => self.write("i"),
            (Format::Terse, Outcome::Failed(_)) => self.write("F"),
            _ => self.write(&format!("{verdict}{time}\n")),
        }
        self.details.extend(details.map(|text| format!("\n---- {name} ----\n{text}\n")));
    }

    pub fn end(&self, filtered: usize, time: Duration) {
        let Self { passed, failed, ignored, details, .. } = self;
        let seconds = time.as_secs_f64();
        if self.flags.format == Format::Json {
            let counts = format!(r#""passed": {passed}, "failed": {failed}, "ignored": {ignored}"#);
            let rest =
                format!(r#""measured": 0, "filtered_out": {filtered}, "exec_time": {seconds}"#);
            let event = if *failed == 0 { "ok" } else { "failed" };
            return self.event("suite", event, &format!("{counts}, {rest}"));
        }
        let verdict = if *failed == 0 { paint(GOOD, "ok") } else { paint(BAD, "FAILED") };
        self.write(&format!(
            "{details}\ntest result: {verdict}. {passed} passed; {failed} failed; {ignored} ignored; \
             0 measured; {filtered} filtered out; finished in {seconds:.2}s\n\n"
        ));
    }

    fn event(&self, kind: &str, event: &str, fields: &str) {
        self.write(&format!("{{ \"type\": \"{kind}\", \"event\": \"{event}\", {fields} }}\n"));
    }

    /// If the reader has gone, the tests still end with their own exit code.
    fn write(&self, text: &str) {
        let mut out = AutoStream::new(io::stdout(), self.flags.colour);
        let _ = out.write_all(text.as_bytes()).and_then(|()| out.flush());
    }
}
