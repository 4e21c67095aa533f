//! A program on a real pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};

use crate::mock::TOKEN;
use crate::user::PATIENCE;

pub struct Terminal {
    program: Child,
    keyboard: File,
    screen: Receiver<u8>,
}

impl Terminal {
    pub fn start(mut command: Command) -> Self {
        let near = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        pty::grantpt(&near).and(pty::unlockpt(&near)).unwrap();
        let name = pty::ptsname(&near, Vec::new()).unwrap();
        let far = || rustix::fs::open(&name, OFlags::RDWR | OFlags::NOCTTY, Mode::empty()).unwrap();
        let program = command.env("NO_COLOR", "1").stdin(far()).stdout(far()).stderr(far()).spawn();
        let (keyboard, (sender, screen)) = (File::from(near), mpsc::channel());
        let shown = std::io::BufReader::new(keyboard.try_clone().unwrap());
        std::thread::spawn(move || {
            shown.bytes().map_while(Result::ok).try_for_each(|b| sender.send(b))
        });
        drop(command);
        Self { program: program.unwrap(), keyboard, screen }
    }

    /// All that appears up to these words.
    #[track_caller]
    pub fn until(&self, words: &str) -> String {
        let (mut seen, deadline) = (Vec::new(), Instant::now() + PATIENCE);
        while !seen.ends_with(words.as_bytes()) {
            let left = deadline.checked_duration_since(Instant::now());
            let byte = left.and_then(|left| self.screen.recv_timeout(left).ok());
            assert!(byte.is_some(), "no {words:?} in:\n{}", String::from_utf8_lossy(&seen));
            seen.extend(byte);
        }
        String::from_utf8(seen).unwrap()
    }

    /// What appears before watch is next idle holds all of these.
    #[track_caller]
    pub fn shows(&self, expected: &[&str]) -> String {
        let seen = self.until("Watching");
        assert!(
            expected.iter().all(|words| seen.contains(words)) && !seen.contains(TOKEN),
            "{seen}"
        );
        seen
    }

    pub fn types(&self, line: &str) -> &Self {
        writeln!(&self.keyboard, "{line}").unwrap();
        self
    }

    #[track_caller]
    pub fn ends(mut self) {
        let deadline = Instant::now() + PATIENCE;
        while self.program.try_wait().unwrap().is_none() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(10));
        }
        let status = self.program.try_wait().unwrap();
        let seen: Vec<u8> = self.screen.try_iter().collect();
        let seen = String::from_utf8_lossy(&seen);
        let Some(status) = status else { panic!("it is still running after:\n{seen}") };
        assert!(status.success(), "it ended with {status} after:\n{seen}");
    }

    pub fn submits(&self, question: &str) -> &Self {
        let seen = self.types("s").until("[y/N]");
        assert!(seen.contains(question), "{seen}");
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.program.kill().and_then(|()| self.program.wait());
    }
}
