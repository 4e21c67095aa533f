//! The line that ends each round of `watch`.

use aoc_core::harness::cases::{DayInfo, Kind};
use aoc_core::harness::running::Report;
use aoc_core::harness::terminal::console::{BAD, BOLD, DIM, GOOD, NOTE, counted, paint};
use aoc_workspace::site::{Standing, Verdict};
use itertools::Itertools;

use super::round::Results;
use crate::summary::{case_name, fits, lack};

/// `ask` looks an answer up in the history.
pub fn line(results: &Results, day: &DayInfo, ask: impl Fn(&Report) -> Option<Standing>) -> String {
    let (passed, all) =
        (results.examples.iter().filter(|&&passes| passes).count(), results.examples.len());
    let examples = match all {
        0 => paint(DIM, "no example was tested"),
        _ => paint(
            if passed == all { GOOD } else { BAD },
            format_args!("{passed} of {} passing", counted(all, "example")),
        ),
    };
    let mut cooldown = 0;
    let mut pieces = vec![examples];
    for part in &results.spared {
        pieces.push(paint(
            DIM,
            format_args!("part {part}: slow and solved, so not rerun (r runs it)"),
        ));
    }
    for report in &results.reports {
        let is_yours = report.case == Kind::Personal;
        let Some(answer) = report.spelled() else {
            pieces.push(format!("part {}: {}", report.part, lack(report)));
            continue;
        };
        let verdict = match report.correct {
            Some(true) => paint(GOOD, "is right"),
            Some(false) => paint(BAD, "is not as recorded"),
            None if day.is_by_hand(report.part) => {
                paint(DIM, "is not compared, as you solved it by hand")
            }
            None if !is_yours || !report.default_settings => paint(DIM, "is not for the site"),
            None => match ask(report).inspect(|known| cooldown = known.cooldown) {
                Some(Standing { verdict: Verdict::Right, .. }) => paint(GOOD, "is right"),
                Some(Standing { verdict: Verdict::Wrong, why, .. }) => {
                    paint(BAD, format_args!("is wrong ({why})"))
                }
                Some(Standing { verdict: Verdict::Untried, .. }) => paint(NOTE, "is untried"),
                None => paint(DIM, "is not recorded"),
            },
        };
        let answer = if fits(report) { paint(BOLD, answer) } else { "the answer above".into() };
        let case = if is_yours { String::new() } else { format!(" of {}", case_name(report)) };
        pieces.push(format!("part {}{case}: {answer} {verdict}", report.part));
    }
    pieces.extend((pieces.len() == 1).then(|| paint(DIM, "your input was not run")));
    pieces.extend((cooldown > 0).then(|| paint(NOTE, format_args!("cooldown: {cooldown} s left"))));
    pieces.iter().join(" · ")
}
