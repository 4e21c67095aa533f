//! The line that ends each round of `watch`.

use aoc_core::Part;
use aoc_core::harness::cases::Kind;
use aoc_core::harness::planning::Purpose;
use aoc_core::harness::running::{Report, Verdict};
use aoc_core::harness::terminal::console::{BAD, BOLD, DIM, GOOD, NOTE, counted, paint};
use aoc_workspace::site::{Standing, Status};
use itertools::Itertools;

use super::round::Results;
use crate::summary::{case_name, fits, why_no_answer};

/// `ask` looks an answer up in the history.
pub fn line(results: &Results, ask: impl Fn(&Report) -> Option<Standing>) -> String {
    let (passed, all) =
        (results.examples.iter().filter(|&&passes| passes).count(), results.examples.len());
    let examples = match all {
        0 => paint(DIM, "no example was tested"),
        _ => paint(
            if passed == all { GOOD } else { BAD },
            format_args!("{passed} of {} passing", counted(all, "example")),
        ),
    };
    let (mut pieces, mut cooldown) = (vec![examples], 0);
    let mut ask = |report: &_| ask(report).inspect(|known| cooldown = known.cooldown);
    for part in Part::BOTH {
        for skipped in results.skipped.iter().filter(|it| it.part() == Some(part)) {
            let why = skipped.explained(Purpose::Watch);
            pieces.push(paint(DIM, format_args!("part {part}: skipped ({why})")));
        }
        for report in results.reports.iter().filter(|report| report.part == part) {
            pieces.push(piece(report, &mut ask));
        }
    }
    pieces.extend((pieces.len() == 1).then(|| paint(DIM, "your input was not run")));
    pieces.extend((cooldown > 0).then(|| paint(NOTE, format_args!("cooldown: {cooldown} s left"))));
    pieces.iter().join(" · ")
}

fn piece(report: &Report, ask: impl FnOnce(&Report) -> Option<Standing>) -> String {
    let is_yours = report.kind == Kind::Personal;
    let Some(answer) = report.spelled() else {
        return format!("part {}: {}", report.part, why_no_answer(report));
    };
    let verdict = match report.verdict() {
        Verdict::Right => paint(GOOD, "is right"),
        Verdict::Wrong { .. } if report.is_unread_picture() => paint(BAD, "could not be read"),
        Verdict::Wrong { .. } | Verdict::Failed => paint(BAD, "is not as recorded"),
        Verdict::Skipped(why) => paint(DIM, format!("is not compared ({})", why.message())),
        Verdict::Unchecked if !is_yours || !report.default_settings => {
            paint(DIM, "is not for the site")
        }
        Verdict::Unchecked => match ask(report) {
            Some(Standing { status: Status::Right, .. }) => paint(GOOD, "is right"),
            Some(Standing { status: Status::Wrong, why, .. }) => {
                paint(BAD, format_args!("is wrong ({why})"))
            }
            Some(Standing { status: Status::Untried, .. }) => paint(NOTE, "is untried"),
            None => paint(DIM, "is not recorded"),
        },
    };
    let answer = if fits(report) { paint(BOLD, answer) } else { "the answer above".into() };
    let case = if is_yours { String::new() } else { format!(" of {}", case_name(report)) };
    format!("part {}{case}: {answer} {verdict}", report.part)
}
