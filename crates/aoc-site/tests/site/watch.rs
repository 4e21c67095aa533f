//! Both stars from within `watch`, on a real pseudo-terminal.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};

use crate::mock::{Reply, TOKEN};
use crate::user::{RECORD, User};
use crate::with_a_day::in_a_workspace;

struct Terminal {
    watch: Child,
    keyboard: File,
    screen: Receiver<u8>,
}

impl Terminal {
    fn start(user: &User, line: &str) -> Self {
        let near = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        pty::grantpt(&near).and(pty::unlockpt(&near)).unwrap();
        let name = pty::ptsname(&near, Vec::new()).unwrap();
        let far = || rustix::fs::open(&name, OFlags::RDWR | OFlags::NOCTTY, Mode::empty()).unwrap();
        let mut command = user.command(env!("CARGO"), &format!("xtask {line}"));
        let watch = command.env("NO_COLOR", "1").stdin(far()).stdout(far()).stderr(far()).spawn();
        let (keyboard, (sender, screen)) = (File::from(near), mpsc::channel());
        let shown = std::io::BufReader::new(keyboard.try_clone().unwrap());
        std::thread::spawn(move || {
            shown.bytes().map_while(Result::ok).try_for_each(|b| sender.send(b))
        });
        Self { watch: watch.unwrap(), keyboard, screen }
    }

    /// All that appears up to these words. The deadline is only so that a broken test ends.
    #[track_caller]
    fn until(&self, words: &str) -> String {
        let (mut seen, deadline) = (Vec::new(), Instant::now() + Duration::from_secs(900));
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
    fn shows(&self, expected: &[&str]) -> String {
        let seen = self.until("Watching");
        assert!(
            expected.iter().all(|words| seen.contains(words)) && !seen.contains(TOKEN),
            "{seen}"
        );
        seen
    }

    fn types(&self, line: &str) -> &Self {
        writeln!(&self.keyboard, "{line}").unwrap();
        self
    }

    fn submits(&self, question: &str) -> &Self {
        assert!(self.types("s").until("[y/N]").contains(question));
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.watch.kill().and_then(|()| self.watch.wait());
    }
}

#[test]
fn both_stars_are_earned_in_one_terminal() {
    let (user, _turn) = in_a_workspace();
    user.xtask("new 2019/1 --fetch").ok();
    let save = |too_much: u32, part2: &str| {
        let source = format!(
            "use aoc_core::{{is_example, parse::numbers}};
            aoc_core::solution!(part1, part2);
            fn part1(input: &str) -> u32 {{
                assert!(std::env::var_os(\"AOC_SESSION\").is_none());
                numbers::<u32>(input).sum::<u32>() + if is_example() {{ 0 }} else {{ {too_much} }}
            }}
            fn part2(_input: &str) -> Option<u32> {{ {part2} }}"
        );
        user.write("work/draft", source);
        fs::rename(user.path("work/draft"), user.path("work/crates/day01/src/lib.rs")).unwrap();
    };
    save(1, "None");
    let mut watch = Terminal::start(&user, "watch --example --clear");
    watch.shows(&["\x1b[2J", "1 of 1 example passing · your input was not run"]);
    watch.types("s").shows(&["not sent: part 1 was not run"]);
    watch.types("p").until("How long are your reels?");
    watch.types("e").shows(&["part 1: 43 is untried · part 2: unsolved"]);

    // A save calls it off, even once the question is there.
    watch.submits("Send 43 for part 1");
    save(2, "None");
    watch.types("y").until("a file was saved after that answer was shown");
    watch.until("part 1: 44 is untried");
    watch.shows(&[]);
    assert!(user.mock.posts().is_empty());

    let too_high = "That's not the right answer; your answer is too high. Please wait 60 minutes.";
    user.mock.next("/answer", Reply::verdict(too_high));
    watch.submits("Send 44 for part 1").types("y").shows(&["44 is wrong", "submit again in"]);
    assert_eq!(user.mock.posts(), ["1:44"]);
    save(3, "None");
    let seen = watch.shows(&["part 1: 45 is wrong (too high, since 44 already was)", "cooldown"]);
    assert!(!seen.contains("\x1b[2J"), "{seen}");
    watch.types("s").shows(&["not sent: 45 is too high"]);
    save(0, "None");
    watch.shows(&["part 1: 42 is untried"]);
    watch.types("s").shows(&["not sent: the cooldown has"]);
    user.mock.saw(&[]);

    fs::remove_file(user.path(crate::user::HISTORY)).unwrap();
    let seen = watch.submits("Send 42 for part 1").types("y").shows(&[
        "42 is right",
        "Multiply the lengths",
        "part 2 = 12 (guessed",
        "0 of 1 example passing · part 1: 42 is right · part 2: unsolved",
    ]);
    assert!(!seen.contains("\x1b[2J"), "{seen}");
    save(0, "Some(numbers::<u32>(_input).product())");
    watch.shows(&["1 of 1 example passing", "part 2: 440 is untried"]);
    watch.submits("Send 440 for part 2").types("y").shows(&["part 2: 440 is right"]);
    watch.types("r").shows(&["part 1: 42 is right · part 2: 440 is right"]);
    assert_eq!(user.mock.posts(), ["1:42", "2:440"]);
    assert_eq!(user.read(RECORD), "part1 = \"42\"\npart2 = \"440\"\n");
    watch.types("q");
    assert!(watch.watch.wait().unwrap().success());
}
