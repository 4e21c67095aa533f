//! `--trace`

use crate::sandbox::{Ran, Sandbox};

#[test]
fn crab_combat_shows_rounds_sub_games_and_the_score() {
    let sandbox = Sandbox::new();
    let full = (sandbox.xtask("run 22 --example --trace").exits(0))
        .prints(&["Round 1: P1 [9 2 6 3 1]  P2 [5 8 4 7 10]  9 v 5: player 1 wins"])
        .prints(&["    Round 1: P1 [9 8 5 2]  P2 [10 1 7]"])
        .prints(&["Score: 3×10 + 2×9 + ", "= 306"])
        .prints(&["Score: ", "= 291"]);
    let outer = sandbox.xtask("run 22 --example --trace --depth 0").exits(0);
    let unindented: Vec<_> = full.out.lines().filter(|line| !line.starts_with(' ')).collect();
    assert_eq!(outer.out.lines().collect::<Vec<_>>(), unindented);
}

#[test]
fn a_repeat_is_named() {
    let sandbox = Sandbox::new();
    (Ran::fed(&mut sandbox.binary("day22", "- --trace"), b"43 19\n2 29 14").exits(1))
        .prints(&["Round 7", "repeats round 1: the game never ends"])
        .prints(&["Round 7", "repeats round 1: player 1 wins the game by repeat"])
        .prints(&["Score: 43×2 + 19×1 = 105"]);
}

#[test]
fn dirac_dice_shows_turns_and_universes() {
    (Sandbox::new().xtask("run 21 --example --trace").exits(0))
        .prints(&["Turn 1: player 1 rolls 1+2+3, lands on 10, score 10"])
        .prints(&["745 × 993 rolls = 739785"])
        .prints(&["Turn 3 of player 1: 3359232 universes"])
        .prints(&["Player 2 wins 341960390180808"]);
}

#[test]
fn a_day_of_functions_has_a_trace_with_or_without_a_parse() {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, "");
    for (parse, taken) in [("", "&str"), ("str::to_owned => ", "&String")] {
        let source = format!(
            "aoc_core::solution!({parse}str::len; settings = []; trace = trace);
            fn trace(text: {taken}, part: aoc_core::Part, out: &mut aoc_core::Trace<'_>) -> aoc_core::Result<()> {{
                Ok(writeln!(out, \"part {{part}} of {{}} bytes\", text.len())?)
            }}"
        );
        sandbox.write("crates/day01/src/lib.rs", source);
        assert_eq!(sandbox.xtask("run 1 -p 1 --trace").exits(0).out, "part 1 of 6 bytes\n");
    }
}
