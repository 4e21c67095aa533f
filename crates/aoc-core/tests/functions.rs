//! The shapes of function that `solution!` takes.

use aoc_core::harness::cases::{DayInfo, Folder, PuzzleId};
use aoc_core::harness::planning::{Job, Purpose, Request, plan};
use aoc_core::harness::running::{Report, Solvable};

/// Each part gives its answer, `unsolved`, or its cause and the first line of its error.
#[track_caller]
fn check<D: Solvable>(text: &str, expected: [&str; 2]) {
    let day = DayInfo::bare(PuzzleId { year: 2015, day: 1 });
    let request = Request { files: vec!["a".into()], ..Request::new(Purpose::Run) };
    let plan = plan(&day, &Folder("none".into()), &request).unwrap();
    let job = Job { text: Ok(text.into()), ..plan.jobs().next().unwrap().clone() };
    let describe = |report: &Report| {
        let failure = report.cause().zip(report.error());
        let failure = failure.map(|(cause, e)| format!("{cause:?} {}", e.lines().next().unwrap()));
        report.spelled().or(failure).unwrap_or("unsolved".into())
    };
    assert_eq!(D::solver().reports(&job).iter().map(describe).collect::<Vec<_>>(), expected);
}

mod text {
    aoc_core::solution!(count, first);

    fn count(input: &str) -> usize {
        input.lines().count()
    }

    fn first(input: &str) -> Option<&str> {
        input.lines().next()
    }

    #[test]
    fn a_value_or_an_option() {
        super::check::<aoc_entry::Puzzle>("a\nb\n", ["2", "a"]);
        super::check::<aoc_entry::Puzzle>("", ["0", "unsolved"]);
    }
}

mod borrowed {
    use std::error::Error;

    aoc_core::solution!(words => sum, later,);

    fn words(input: &str) -> Vec<&str> {
        input.split_whitespace().collect()
    }

    fn sum(words: &[&str]) -> Result<Option<u32>, Box<dyn Error>> {
        let [a, b] = words else { return Ok(None) };
        Ok(Some(a.parse::<u32>()? + b.parse::<u32>()?))
    }

    fn later(words: &[&str]) -> Result<u8, String> {
        if words.is_empty() { Err("no words".into()) } else { todo!("think") }
    }

    #[test]
    fn any_error_and_todo() {
        super::check::<aoc_entry::Puzzle>("1 2", ["3", "unsolved"]);
        super::check::<aoc_entry::Puzzle>(
            "1 x",
            ["Solver invalid digit found in string", "unsolved"],
        );
        super::check::<aoc_entry::Puzzle>("", ["unsolved", "Solver no words"]);
    }
}

mod with_nom {
    use nom::character::complete::u32;

    aoc_core::solution!(parse => u32::to_string);

    fn parse(input: &str) -> nom::IResult<&str, u32> {
        u32(input)
    }

    #[test]
    fn a_parser_must_take_the_whole_text() {
        super::check::<aoc_entry::Puzzle>("7\n", ["7", "unsolved"]);
        let error = "Input a:1:2: expected the end of the input, found `x`";
        super::check::<aoc_entry::Puzzle>("7x", [error; 2]);
    }
}

mod with_anyhow {
    use anyhow::Context;
    use aoc_core::{Input, Setting};
    use nom::character::complete::u8;

    const N: Setting = Setting::new("n", "none", "");

    aoc_core::solution!(number, setting; settings = [N]);

    fn number(input: &Input) -> anyhow::Result<u8> {
        input.parse(u8)?.checked_sub(1).context("too small").context("no luck")
    }

    fn setting(input: &Input) -> anyhow::Result<u8> {
        Ok(input.setting(N)?)
    }

    #[test]
    fn causes_are_kept() {
        let usage = "Usage cannot use n=none: invalid digit found in string";
        super::check::<aoc_entry::Puzzle>("0", ["Solver no luck: too small", usage]);
        super::check::<aoc_entry::Puzzle>(
            "x",
            ["Input a:1:1: expected a number, found `x`", usage],
        );
    }
}
