//! What each result means, and how it is shown. Nothing here builds or runs a day.

use aoc_core::Part;
use aoc_core::harness::cases::{Kind, PuzzleId};
use aoc_core::harness::json;
use aoc_core::harness::planning::{Expected, Reason};
use aoc_core::harness::running::{Cause, Ending, Report, Timing, Verdict};
use aoc_core::harness::terminal::{
    JsonLine, advice, advice_on_guesses, answer_with_verdict, console,
};

/// `ending` is an answer, or a word for how the part gave none. `expected` is such as `guess 9`.
fn report(ending: &str, expected: &str) -> Report {
    let ending = match ending {
        "unsolved" => Ending::Unsolved,
        "stopped" => Ending::Stopped("stopped after 2 s".into()),
        "panic" => Ending::failed(Cause::Panic, "oh"),
        "timeout" => Ending::failed(Cause::Timeout, "oh"),
        "usage" => Ending::failed(Cause::Usage, "oh"),
        "input" => Ending::failed(Cause::Input, "oh"),
        answer => Ending::Solved { answer: answer.into(), time: Timing::default() },
    };
    let expected = match expected.split_once(' ') {
        None if expected.is_empty() => Expected::Nothing,
        None => Expected::Answer(expected.into()),
        Some(("guess", answer)) => Expected::Guess(answer.into()),
        Some(("early", answer)) => Expected::EarlyGuess(answer.into()),
        Some(_) => Expected::Waived(Reason::ByHand),
    };
    Report {
        id: PuzzleId { year: 2019, day: 1 },
        name: "example.txt".into(),
        kind: Kind::Example,
        part: Part::Two,
        variant: None,
        variants: Vec::new(),
        is_comparison: false,
        default_settings: true,
        parse: None,
        ending,
        expected,
        printed: None,
    }
}

#[test]
fn each_result_has_its_verdict_its_exit_code_and_its_words() {
    use Verdict::*;
    let wrong = Wrong { expected: "9", is_guess: false };
    let missed = Wrong { expected: "9", is_guess: true };
    #[rustfmt::skip]
    let table = [
        ("9",        "9",       Right,                       0, "9  ✓ right"),
        ("9",        "guess 9", Right,                       0, "9  ✓ right"),
        ("8",        "9",       wrong,                       1, "8  ✗ wrong, expected 9"),
        ("8",        "guess 9", missed,                      1, "8  ✗ wrong, expected 9 (guessed)"),
        ("8",        "early 9", missed,                      1, "8  ✗ wrong, expected 9 (guessed)"),
        ("8",        "",        Unchecked,                   0, "8"),
        ("8",        "by hand", Skipped(Reason::ByHand),     0, "8"),
        ("unsolved", "9",       wrong,                       1, "unsolved  expected 9"),
        ("unsolved", "guess 9", missed,                      1, "unsolved  expected 9 (guessed)"),
        ("unsolved", "early 9", Skipped(Reason::EarlyGuess), 0, "unsolved  expected 9 (guessed)"),
        ("unsolved", "",        Unchecked,                   0, "unsolved"),
        ("stopped",  "9",       Skipped(Reason::Stopped),    0, "stopped after 2 s"),
        ("panic",    "early 9", missed,                      1, "failed  ✗ wrong, expected 9 (guessed)"),
        ("timeout",  "9",       wrong,                       1, "failed  ✗ wrong, expected 9"),
        ("panic",    "",        Failed,                      1, "failed"),
        ("panic",    "by hand", Failed,                      1, "failed"),
        ("usage",    "",        Failed,                      2, "failed"),
        ("input",    "9",       wrong,                       3, "failed  ✗ wrong, expected 9"),
    ];
    for (ending, expected, verdict, exit, words) in table {
        let report = report(ending, expected);
        let shown = console::unpainted(&answer_with_verdict(&report));
        assert_eq!((report.verdict(), report.exit() as u8, &*shown), (verdict, exit, words));
    }
}

#[test]
fn a_variant_must_agree_with_the_record_or_else_the_first_and_may_be_slow() {
    for (ending, expected, verdict) in [
        ("7", "", Verdict::Unchecked),
        ("8", "", Verdict::Wrong { expected: "7", is_guess: false }),
        ("9", "9", Verdict::Right),
        ("panic", "", Verdict::Failed),
        ("timeout", "9", Verdict::Skipped(Reason::SlowVariant)),
    ] {
        let variant = report(ending, expected).compared_with(&report("7", expected));
        assert_eq!(variant.verdict(), verdict, "{ending}");
    }
}

#[test]
fn by_hand_is_advised_only_for_an_unsolved_part_that_fails() {
    for (ending, expected, is_advised) in [
        ("unsolved", "9", true),
        ("unsolved", "guess 9", true),
        ("unsolved", "early 9", false),
        ("8", "9", false),
        ("8", "guess 9", false),
    ] {
        let advice = advice(&report(ending, expected)).unwrap_or_default();
        assert_eq!(advice.contains("by-hand = [\"part2\"]"), is_advised, "{ending}, {expected}");
    }
}

#[test]
fn a_guess_is_doubted_unless_the_input_fails_in_the_same_way() {
    for (ending, expected, on_input, is_doubted) in [
        ("8", "guess 9", "5", true),
        ("8", "early 9", "panic", true),
        ("panic", "early 9", "5", true),
        ("panic", "early 9", "timeout", true),
        ("panic", "early 9", "panic", false),
        ("unsolved", "guess 9", "5", false),
        ("9", "guess 9", "5", false),
        ("8", "9", "5", false),
    ] {
        let input = Report { kind: Kind::Personal, ..report(on_input, "5") };
        let advice = advice_on_guesses(&[&report(ending, expected), &input]).unwrap_or_default();
        assert_eq!(advice.contains("type `c`"), is_doubted, "{ending}, {expected}, {on_input}");
    }
}

#[test]
fn a_picture_that_spells_nothing_is_not_called_wrong() {
    let words = |answer, expected| answer_with_verdict(&report(answer, expected));
    assert!(words("#.\n.#", "HI").contains("the picture could not be read, expected HI"));
    assert!(words("#.\n.#", "##\n.#").contains("✗ wrong"));
    assert!(words("HO", "HI").contains("✗ wrong, expected HI"));
}

#[test]
fn the_json_has_the_documented_fields() {
    let slow = report("timeout", "9").compared_with(&report("9", "9"));
    let unsolved = r#""status":"unsolved""#;
    for (report, status, comparison) in [
        (
            report("9", "9"),
            r#""status":"solved","answer":"9""#,
            r#","expected":"9","correct":true"#,
        ),
        (report("8", "by hand"), r#""status":"solved","answer":"8""#, ""),
        (
            report("unsolved", "guess 9"),
            unsolved,
            r#","expected":"9","correct":false,"guessed":true"#,
        ),
        (report("unsolved", "early 9"), unsolved, ""),
        (report("stopped", "9"), unsolved, ""),
        (slow, unsolved, ""),
        (
            report("timeout", "9"),
            r#""status":"failed""#,
            r#","expected":"9","correct":false,"error":"oh","cause":"timeout""#,
        ),
    ] {
        let start = r#""year":2019,"day":1,"input":"example.txt","part":2"#;
        let middle = r#""ns":0,"parse_ns":0,"case":"example","default_settings":true"#;
        let expected = format!("{{{start},{status},{middle}{comparison}}}");
        assert_eq!(json::to_line(&JsonLine::of(&report)), expected);
    }
}
