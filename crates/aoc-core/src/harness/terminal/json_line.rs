//! A report as a line of `--json`. Scripts read these fields, and `docs/reference.md` lists them.

use serde::Serialize;

use crate::Part;
use crate::harness::cases::{Kind, PuzzleId};
use crate::harness::running::{Cause, Ending, Report, Verdict};

#[derive(Serialize)]
pub struct JsonLine<'a> {
    #[serde(flatten)]
    id: PuzzleId,
    input: &'a str,
    part: Part,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<&'a str>,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    letters: Option<String>,
    ns: u64,
    parse_ns: u64,
    case: Kind,
    default_settings: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    correct: Option<bool>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    guessed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<Cause>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spread_ns: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parse_spread_ns: Option<u64>,
}

impl<'a> JsonLine<'a> {
    pub fn of(report: &'a Report) -> Self {
        let verdict = report.verdict();
        let counts = !matches!(verdict, Verdict::Skipped(_));
        let status = match report.ending {
            Ending::Solved { .. } => "solved",
            Ending::Failed { .. } if counts => "failed",
            _ => "unsolved",
        };
        let expected = report.expected.answer().filter(|_| counts);
        let (time, parse) = (report.time().unwrap_or_default(), report.parse.unwrap_or_default());
        Self {
            id: report.id,
            input: &report.name,
            part: report.part,
            variant: report.variant.as_deref(),
            status,
            answer: report.answer(),
            letters: report.letters(),
            ns: time.ns,
            parse_ns: parse.ns,
            case: report.kind,
            default_settings: report.default_settings,
            expected,
            correct: expected.map(|_| verdict == Verdict::Right),
            guessed: expected.is_some() && report.expected.is_guess(),
            error: report.error().filter(|_| counts),
            cause: report.cause().filter(|_| counts),
            spread_ns: time.spread_ns,
            parse_spread_ns: parse.spread_ns,
        }
    }
}
