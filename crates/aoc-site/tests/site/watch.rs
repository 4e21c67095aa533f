//! An evening in `watch`, on a real pseudo-terminal.

use std::fs;

use crate::mock::Reply;
use crate::terminal::Terminal;
use crate::user::await_condition;
use crate::user::{INPUT, RECORD, User};
use crate::with_a_day::in_a_workspace;

/// With the real clock, so that a cooldown passes between two runs of `submit`.
pub fn watch(user: &User, flags: &str) -> Terminal {
    let mut watch = user.command(env!("CARGO"), &format!("xtask watch {flags}"));
    watch.env_remove("AOC_MOCK_NOW_MS");
    Terminal::start(watch)
}

/// `on_input` is added to part 1 on the input alone. While a file `hold` is there, the solver waits.
pub fn save(user: &User, on_input: &str, part2: &str) {
    let source = format!(
        "use aoc_core::{{is_example, parse::numbers}};
        aoc_core::solution!(part1, part2);
        fn part1(input: &str) -> u32 {{
            assert!(std::env::var_os(\"AOC_SESSION\").is_none());
            while std::fs::exists(\"hold\").unwrap() {{
                std::fs::write(\"held\", \"\").unwrap();
                std::thread::sleep(std::time::Duration::from_millis(10));
            }}
            numbers::<u32>(input).sum::<u32>() + if is_example() {{ 0 }} else {{ {on_input} }}
        }}
        fn part2(_input: &str) -> Option<u32> {{ {part2} }}"
    );
    user.write("work/draft", source);
    fs::rename(user.path("work/draft"), user.path("work/crates/day01/src/lib.rs")).unwrap();
}

#[test]
fn a_wrong_answer_a_cooldown_two_stars_and_the_next_day() {
    let (mut user, _turn) = in_a_workspace();
    user.set("AOC_CONTACT", "test@example.com");
    let new = user.xtask("new 2019/1 --fetch").ok().out;
    assert!(new.lines().last().unwrap().starts_with("Next:"), "{new}");
    save(&user, "1", "None");
    let watch = watch(&user, "--example --clear");
    watch.shows(&["\x1b[2J", "q  quit", "1 of 1 example passing · your input was not run"]);
    assert!(!watch.types("s").shows(&["not sent: part 1 was not run"]).contains("quit"));
    watch.types("p").until("How long are your reels?");
    watch.types("e").shows(&["part 1: 43 is untried · part 2: unsolved"]);

    // A save calls it off, even once the question is there.
    watch.submits("Send 43 for part 1 of 2019/1?");
    save(&user, "2", "None");
    watch.types("y").until("not sent: a file was saved");
    watch.until("part 1: 44 is untried");
    watch.shows(&[]);
    watch.submits("Send 44").types("n").shows(&["Not sent"]);
    assert!(user.mock.posts().is_empty());

    let too_high = "That's not the right answer; your answer is too high. Please wait 60 minutes.";
    user.mock.next("/answer", Reply::verdict(too_high));
    watch.submits("Send 44 for part 1").types("y").shows(&["44 is wrong", "the cooldown ends in"]);
    assert_eq!(user.mock.posts(), ["1:44"]);
    save(&user, "3", "None");
    watch.shows(&["part 1: 45 is wrong (too high, since 44 already was)", "cooldown"]);
    watch.types("s").shows(&["not sent: 45 is too high"]);

    // A key or a save calls off the wait for a cooldown.
    save(&user, "0", "None");
    watch.shows(&["part 1: 42 is untried"]);
    watch.submits("after the cooldown").types("y").until("Sending in");
    watch.types("").shows(&["Not sent"]);
    watch.submits("after the cooldown").types("y").until("Sending in");
    let slow = "std::thread::sleep(std::time::Duration::from_millis(1100)); 0";
    save(&user, slow, "None");
    watch.shows(&["not sent: a file was saved", "part 1: 42 is untried"]);
    user.mock.saw(&[]);

    // This cooldown is short, and is waited for. Sending any sooner would be refused.
    fs::remove_file(user.path(crate::user::HISTORY)).unwrap();
    let too_soon = "You gave an answer too recently. You have 3s left to wait.";
    user.mock.next("/answer", Reply::verdict(too_soon));
    watch.submits("Send 42 for part 1").types("y").shows(&["too soon"]);
    let seen = watch.submits("Send 42 for part 1").types("y").until("#part2");
    let order = ["42 is right", "part 2 = 12 (guessed", "part 2: unsolved", "Multiply the lengths"];
    assert!(order.map(|words| seen.find(words).expect(&seen)).is_sorted(), "{seen}");
    assert!(!seen.contains("\x1b[2J") && !watch.shows(&[]).contains("part 1"), "{seen}");

    save(&user, slow, "Some(numbers::<u32>(_input).product())");
    watch.shows(&[
        "1 of 1 example passing · part 1: skipped (slow and solved; r runs it)",
        "part 2: 440 is untried",
    ]);
    let seen = watch.submits("Send 440 for part 2").types("y").shows(&["part 2: 440 is right"]);
    assert!(!seen.contains("note:"), "{seen}");
    watch.types("r").shows(&["part 1: 42 is right · part 2: 440 is right"]);
    assert_eq!(user.mock.posts(), ["1:42", "1:42", "2:440"]);
    assert_eq!(user.read(RECORD), "part1 = \"42\"\npart2 = \"440\"\n");
    assert!(!user.read("work/inputs/2019/01/example.toml").contains("guessed"));

    user.xtask("new 2019/2").ok();
    watch.until("Moving to 2019/2 (day02)");
    watch.until("Watching day02");
    watch.types("q");
    watch.ends();
}

#[test]
fn keys_work_while_the_solver_runs_and_an_outdated_answer_is_never_sent() {
    let (user, _turn) = in_a_workspace();
    user.xtask("new 2019/1 --fetch").ok();
    user.write("work/inputs/2019/01/example.toml", "part1 = 7");
    let hold = |then: &dyn Fn()| {
        let _ = fs::remove_file(user.path("work/held"));
        user.write("work/hold", "");
        then();
        await_condition("the solver is held", || user.has("work/held"));
    };
    save(&user, "0", "None");
    let watch = watch(&user, "1");
    watch.shows(&["42 is untried"]);

    // Each of these is saved while `submit` tries the example.
    let manifest = "work/crates/day01/Cargo.toml";
    let saves: [&dyn Fn(); 4] = [
        &|| save(&user, "0", "Some(1)"),
        &|| user.write(INPUT, "21 21"),
        &|| user.write(RECORD, "# saved"),
        &|| user.write(manifest, user.read(manifest) + "# saved"),
    ];
    for save in saves {
        hold(&|| _ = watch.types("s"));
        save();
        fs::remove_file(user.path("work/hold")).unwrap();
        watch.shows(&["not sent: a file was saved", "42 is untried"]);
    }

    hold(&|| _ = watch.types("r"));
    watch.types("s\ny").until("not sent: the run had not ended");
    watch.types("q");
    watch.ends();
    assert!(user.mock.posts().is_empty());
}

/// util-linux's setsid gives the shell the terminal to control.
#[cfg(target_os = "linux")]
#[test]
fn in_the_background_it_goes_on_and_takes_keys_once_it_is_back() {
    let (user, _turn) = in_a_workspace();
    user.xtask("new 2019/1 --fetch").ok();
    save(&user, "0", "None");
    let mut shell = user.command("setsid", "--ctty --wait sh -m -c");
    shell.args([r#""$0" xtask watch & read line; fg"#, env!("CARGO")]);
    let watch = Terminal::start(shell);
    watch.shows(&["42 is untried"]);
    save(&user, "1", "None");
    watch.shows(&["43 is untried"]);
    watch.types("to the shell\np").until("How long are your reels?");
    watch.types("q");
    watch.ends();
}

#[test]
fn c_chooses_an_example_v_lets_debug_print_and_n_goes_to_the_next_day() {
    let (user, _turn) = in_a_workspace();
    user.xtask("new 2019/1").ok();
    user.xtask("fetch 1").ok();
    save(&user, "aoc_core::debug!(\"on my input\"); 0", "None");
    let watch = watch(&user, "1");
    assert!(!watch.shows(&["no example was tested"]).contains("on my input"));
    watch.types("v").shows(&["--verbose is on", "on my input"]);
    assert!(!watch.types("v").shows(&["--verbose is off"]).contains("on my input"));

    // The replies are typed ahead, and none is taken for a key.
    watch.types("c\n1\n7\n").shows(&["1 of 1 example passing"]);

    watch.types("n").shows(&["Created day02", "Saved the input of 2019/2", "Moving to 2019/2"]);
    watch.types("n 2018/10").shows(&["Created day10", "Saved the input", "Moving to 2018/10"]);

    // A day that is there gets only what it lacks.
    user.xtask("new 2018/3").ok();
    watch.types("n 3").shows(&["Saved the input of 2018/3", "Moving to 2018/3"]);
    user.mock.take();
    watch.types("n day01").shows(&["Moving to 2019/1", "42 is untried"]);
    watch.types("n 26").shows(&["2019 has no day 26", "42 is untried"]);
    user.mock.saw(&[]);
    watch.types("q");
    watch.ends();
}

#[test]
fn s_with_a_text_sends_that_after_the_same_checks_even_while_the_solver_runs() {
    let (user, _turn) = in_a_workspace();
    user.xtask("new 2019/1 --fetch").ok();
    save(&user, "println!(\"endless\"); loop { std::thread::park() }", "None");
    let watch = watch(&user, "1");
    watch.until("endless");
    // The run that `s` has stopped starts again.
    assert!(watch.types("s 7").until("endless").contains("not sent: 7 is the answer to"));
    watch.types("s 60").until("[y/N]");
    assert!(!watch.types("n").until("endless").contains("error"));
    watch.types("s -Ab c").until("Send -Ab c for part 1 of 2019/1? [y/N]");
    watch.types("y").until("-Ab c is wrong");
    assert_eq!(user.mock.posts(), ["1:-Ab c"]);
}

#[test]
fn the_wait_for_an_unlock_can_be_called_off_and_taken_up_again() {
    let (user, _turn) = in_a_workspace();
    user.xtask("new 2019/1 --fetch").ok();
    // The mock's clock stands an hour after the unlock of day 1.
    let watch = Terminal::start(user.command(env!("CARGO"), "xtask watch"));
    watch.shows(&[]);
    watch.types("n").until("2019/2 unlocks in");
    watch.types("").shows(&["Called off", "2019 day 1"]);
    watch.types("n").until("2019/2 unlocks in");
    watch.types("q");
    watch.ends();
}

#[test]
fn a_days_own_binary_writes_nothing_over_a_prompt() {
    let (user, _turn) = in_a_workspace();
    user.xtask("new 2019/1 --fetch").ok();
    let asks = "eprint!(\"Command? \"); std::thread::sleep(std::time::Duration::from_millis(1500)); eprint!(\"late\"); 0";
    save(&user, asks, "None");
    let mut day = user.command(env!("CARGO"), "run --quiet -p day01");
    day.env_remove("AOC_SESSION");
    assert!(Terminal::start(day).until("late").ends_with("Command? late"));
}
