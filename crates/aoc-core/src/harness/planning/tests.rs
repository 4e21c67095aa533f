//! What each command runs and skips. Nothing here builds or runs a day.

use std::fs;

use itertools::Itertools;

use super::*;
use crate::Part;
use crate::harness::Result;
use crate::harness::cases::{DayInfo, Folder, PuzzleId, short_name};

const LOCKED: &str = "\0GITCRYPT\0";

struct Day {
    root: tempfile::TempDir,
    info: DayInfo,
}

impl Day {
    fn with(files: &[(&str, &str)]) -> Self {
        Self::numbered(1, files)
    }

    fn numbered(day: u8, files: &[(&str, &str)]) -> Self {
        let info = DayInfo::bare(PuzzleId { year: 2019, day });
        let day = Self { root: tempfile::tempdir().unwrap(), info };
        fs::create_dir_all(day.folder().0).unwrap();
        for (name, text) in files {
            fs::write(day.folder().0.join(name), text).unwrap();
        }
        day
    }

    fn by_hand(mut self, part: Part) -> Self {
        self.info.by_hand.insert(part);
        self
    }

    fn folder(&self) -> Folder {
        Folder::of(self.info.id, self.root.path())
    }

    /// `line` is a command with its flags. `DAY` after it means that the day is named alone.
    fn plan(&self, line: &str) -> Result<Plan> {
        let mut words = line.split(' ');
        let mut request = Request::new(match words.next().unwrap() {
            "run" => Purpose::Run,
            "watch" => Purpose::Watch,
            "bench" => Purpose::Bench,
            "check" => Purpose::Check,
            "test" => Purpose::Test,
            "accept" | "readme" | "submit" => Purpose::Answer,
            "rehearse" => Purpose::Rehearse,
            other => panic!("{other}"),
        });
        for word in words {
            match word.split_once('=').unwrap_or((word, "")) {
                ("DAY", _) => request.is_alone = true,
                ("--example", _) => request.examples = true,
                ("--part", part) => request.part = part.parse().ok(),
                ("--case", name) => request.names.push(name.into()),
                ("--input", name) => request.files.push(self.folder().0.join(name)),
                ("--set", key) => request.settings.push((key.into(), "1".into())),
                ("--slow", answer) => request.slow_answers[0] = Some(answer.into()),
                other => panic!("{other:?}"),
            }
        }
        plan(&self.info, &self.folder(), &request)
    }

    fn job(&self, line: &str) -> Job {
        self.plan(line).unwrap().jobs().next().unwrap().clone()
    }

    /// A job is written `example:12`, with its parts. `+` follows if its variants run too, and `!`
    /// if it cannot be loaded. A skip is written `ByHand(example:1)`, and an error as its exit code
    /// and words from its message.
    #[track_caller]
    fn check(&self, table: &[(&str, &str)]) {
        let describe = |step: &Step| match step {
            Step::Run(job) => format!(
                "{}:{}{}{}",
                short_name(&job.name),
                job.parts.iter().join(""),
                if job.wants_variants { "+" } else { "" },
                if job.text.is_err() { "!" } else { "" },
            ),
            Step::Skip(Skipped { reason, case: Some((name, part)), .. }) => {
                format!("{reason:?}({}:{part})", short_name(name))
            }
            Step::Skip(Skipped { reason, .. }) => format!("{reason:?}"),
        };
        for &(line, expected) in table {
            match (self.plan(line), expected.split_once(", ")) {
                (Err(failure), Some((exit, words))) => {
                    assert_eq!(format!("exit {}", failure.exit as u8), exit, "{line}");
                    assert!(failure.to_string().contains(words), "{line}: {failure}");
                }
                (plan, _) => {
                    assert_eq!(
                        plan.unwrap().steps.iter().map(describe).join(" "),
                        expected,
                        "{line}"
                    );
                }
            }
        }
    }
}

const SOLVED: &[(&str, &str)] = &[
    ("example.txt", "1"),
    ("example.toml", "part1 = 1\npart2 = 2"),
    ("input.txt", "2"),
    ("input.toml", "part1 = 3\npart2 = 4"),
];

#[test]
fn each_command_has_its_cases_and_its_variants() {
    Day::with(SOLVED).check(&[
        ("run DAY", "input:12"),
        ("run DAY --example --part=2", "example:2"),
        ("watch DAY", "example:12+ input:12"),
        ("watch DAY --slow=3", "example:12+ SlowAndSolved(input:1) input:2"),
        ("watch DAY --slow=1", "example:12+ input:12"),
        ("bench DAY", "input:12+"),
        ("check", "example:12+ input:12+"),
        ("check --example", "example:12+"),
        ("test", "example:12+ input:12"),
        ("accept DAY", "input:12"),
        ("rehearse --part=1", "example:1"),
        ("run DAY --case=other", "exit 2, this day has: example, input"),
    ]);
    Day::with(&[("input.txt", "1")]).check(&[("watch DAY --slow=1", "input:12")]);
}

#[test]
fn a_new_day_fails_only_what_is_asked_of_it_alone() {
    let day = Day::with(&[("example.txt", ""), ("example.toml", "# nothing yet")]);
    day.check(&[
        ("test", "NoExample"),
        ("check", "NoInput"),
        ("check --example", "NoExample"),
        ("run", "NoInput(input:1) NoInput(input:2)"),
        ("run --example", "NoExample"),
        ("bench --part=1", "NoInput(input:1)"),
        ("readme", "NoInput(input:1) NoInput(input:2)"),
        ("run DAY", "input:12"),
        ("watch DAY", "input:12"),
        ("run DAY --example", "exit 3, no example yet"),
        ("accept DAY", "exit 3, no input yet"),
    ]);
    let explained = day.plan("test").unwrap().skipped().next().unwrap().explained(Purpose::Test);
    assert!(explained.contains("put one in inputs/2019/01/example.txt"), "{explained}");
    Day::with(&[("example.toml", "no-example = true")]).check(&[("test", "PuzzleHasNoExample")]);
    Day::with(&[("input.txt", "1")]).check(&[("check", "NoRecord"), ("test", "NoExample")]);
}

#[test]
fn the_sample_stands_in_for_a_run_but_never_for_an_answer() {
    let day = Day::with(&[("sample.txt", "1"), ("input.toml", "part1 = 1")]);
    day.check(&[
        ("run", "sample:12"),
        ("check", "NoInput(input:1)"),
        ("test", "NoInput(input:1)"),
        ("accept --part=1", "NoInput(input:1)"),
        ("submit DAY --part=1", "exit 3, no input yet"),
    ]);
    let has_notice = |line| day.plan(line).unwrap().notice.is_some();
    let lines = ["run DAY", "watch DAY", "run", "run DAY --case=sample"];
    assert_eq!(lines.map(has_notice), [true, true, false, false]);
}

#[test]
fn a_part_that_was_solved_by_hand_runs_only_on_request_and_is_compared_with_nothing() {
    let day = Day::with(SOLVED).by_hand(Part::One);
    day.check(&[
        ("run DAY", "input:12"),
        ("watch DAY", "example:12+ input:12"),
        ("bench DAY", "input:12+"),
        ("run", "ByHand(input:1) input:2"),
        ("bench", "ByHand(input:1) input:2+"),
        ("check", "ByHand(example:1) example:2+ ByHand(input:1) input:2+"),
        ("test", "ByHand(example:1) example:2+ ByHand(input:1) input:2"),
        ("accept DAY", "ByHand(input:1) input:2"),
        ("readme", "ByHand(input:1) input:2"),
        ("submit DAY --part=1", "ByHand(input:1)"),
        ("rehearse --part=1", "ByHand(example:1)"),
    ]);
    let expected = [Expected::Waived(Reason::ByHand), Expected::Answer("4".into())];
    assert_eq!(day.job("run DAY").expected, expected);
    Day::numbered(25, &[]).by_hand(Part::One).check(&[("test", "ByHand")]);
    Day::numbered(25, SOLVED).by_hand(Part::One).check(&[("run", "ByHand(input:1)")]);
}

#[test]
fn part_2_of_a_last_day_is_no_answer_but_is_still_checked_if_recorded() {
    Day::numbered(25, &[("input.txt", "1"), ("input.toml", "part1 = 1\npart2 = 'n/a'")]).check(&[
        ("accept DAY", "input:1"),
        ("readme", "input:1"),
        ("accept --part=2", ""),
        ("accept DAY --part=2", "exit 2, has no answer to part 2"),
        ("run DAY", "input:12"),
        ("check", "input:12+"),
    ]);
}

#[test]
fn what_git_crypt_has_locked_is_skipped_among_several_days() {
    for record in ["part1 = 42", LOCKED] {
        let day = Day::with(&[("input.txt", LOCKED), ("input.toml", record)]);
        for command in ["run", "bench", "check", "test", "accept", "readme"] {
            day.check(&[(&format!("{command} --part=1"), "Locked(input:1)")]);
        }
        day.check(&[("run DAY", "input:12!"), ("accept DAY", "exit 3, git-crypt unlock")]);
        assert!(day.job("run DAY").text.unwrap_err().contains("git-crypt unlock"));
    }
}

#[test]
fn a_part_runs_on_the_examples_meant_for_it() {
    let mut files = vec![("a.txt", "1"), ("a.toml", "part1 = 1"), ("empty.txt", "")];
    Day::with(&files).check(&[("run --example", "a:12")]);
    files.extend([("b.txt", "1"), ("b.toml", "part2 = 1"), ("c.txt", "1"), ("input.txt", "1")]);
    Day::with(&files).check(&[
        ("run --example", "a:1 b:2 c:12"),
        ("run DAY --case=a", "a:1"),
        ("run DAY --case=a --part=2", "a:2"),
    ]);
}

#[test]
fn broken_and_orphaned_records_are_still_checked() {
    Day::with(&[
        ("sample.txt", "1"),
        ("sample.toml", "part1 ="),
        ("typo.toml", "part2 = 1"),
        ("input.toml", "part1 = 1"),
        ("unrecorded.txt", "1"),
    ])
    .check(&[("check", "typo:2+! sample:12+! NoInput(input:1)")]);
}

#[test]
fn each_table_is_a_case() {
    let with = |text, record: &str| Day::with(&[("a.txt", text), ("a.toml", record)]);
    let tables = "[[case]]\ntext = 'a'\npart1 = 1\n[[case]]\nname = 'b.i/g'\npart2 = 2";
    with("1", tables).check(&[("run --example", "a#1:1 a#b.i/g:2")]);
    with("1", &format!("part1 = 3\n{tables}")).check(&[("test", "a:1+ a#1:1+ a#b.i/g:2+")]);
    let inline = "[[case]]\ntext = ''\npart1 = 1";
    with("", inline).check(&[("run --example", "a#1:12")]);
    with("1", inline).check(&[("run --example", "a:12 a#1:12")]);
    Day::with(&[("a.toml", inline), ("a#1.txt", "1")])
        .check(&[("run --case=a#1", "a#1:12 a#1:12")]);
}

#[test]
fn an_input_is_private_in_any_letter_case() {
    let day = Day::with(&[("Input.txt", "1"), ("INPUT2.txt", "1"), ("Puzzle.txt", "1")]);
    day.check(&[("run --example", "NoExample")]);
}

#[test]
fn an_example_is_one_by_any_path() {
    let day = Day::with(&[("example.txt", "a"), ("input.txt", "a"), ("../example.txt", "a")]);
    let is_example = |name| day.job(&format!("run DAY --input={name}")).is_example;
    let names = ["../01/example.txt", "input.txt", "../example.txt"];
    assert_eq!(names.map(is_example), [true, false, false]);
}

#[test]
fn only_in_watch_does_an_example_keep_its_own_settings() {
    let day = Day::with(SOLVED);
    let overrides = |line| day.plan(line).unwrap().jobs().map(|job| job.overrides.len()).join(" ");
    assert_eq!(overrides("watch DAY --set=n"), "0 1");
    assert_eq!(overrides("run DAY --example --set=n"), "1");
}

#[test]
fn a_guess_is_early_until_its_part_has_a_star() {
    let stars = |n| format!(r#"{{"version":1,"days":[{{"year":2019,"day":1,"stars":{n}}}]}}"#);
    let (early, due) = (Expected::EarlyGuess("9".into()), Expected::Guess("9".into()));
    for (record, progress, expected) in [
        ("", stars(0), Some(&early)),
        ("part1 = 42", stars(1), Some(&early)),
        ("part1 = 42\npart2 = 1", stars(1), Some(&due)),
        ("", stars(2), Some(&due)),
        ("", format!("<<<<<<< ours\n{}", stars(1)), None),
    ] {
        let day = Day::with(&[
            ("example.txt", "1"),
            ("example.toml", "part2 = 9\nguessed = ['part2']"),
            ("input.toml", record),
            ("../../../progress.json", &progress),
        ]);
        for job in ["check", "test", "run DAY --example"].map(|line| day.job(line)) {
            assert_eq!(job.text.is_ok().then(|| job.expected(Part::Two)), expected, "{progress}");
        }
    }
}

#[test]
fn a_skip_is_named_in_as_much_detail_as_its_reason_needs() {
    for (reason, variant, expected) in [
        (Reason::NoInput, None, "2019/1"),
        (Reason::Locked, None, "2019/1"),
        (Reason::ByHand, None, "2019/1 part 2"),
        (Reason::EarlyGuess, None, "2019/1 input part 2"),
        (Reason::SlowVariant, Some("slow".into()), "2019/1 input part 2 (slow)"),
    ] {
        let (id, case) = (PuzzleId { year: 2019, day: 1 }, Some(("input.txt".into(), Part::Two)));
        assert_eq!(Skipped { reason, id, case, variant }.subject(), expected);
    }
}
