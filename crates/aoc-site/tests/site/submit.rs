//! Answers typed by hand, which need no day. `with_a_day` has those that a day computes.

use crate::mock::{Mock, OTHER, RENEWED, Reply, TOKEN};
use crate::pages;
use crate::user::{HISTORY, RECORD, Run, User};

const NONE: [&str; 0] = [];

fn send(user: &User, rest: &str) -> Run {
    user.run(&format!("submit 2019/1 --yes --answer {rest}"))
}

/// Sends a wrong answer, and lets its cooldown pass.
fn miss(user: &mut User, answer: &str, words: &str) {
    send(user, answer).ends(1, words).shows("is wrong");
    user.now_ms += 600_000;
    user.mock.take();
}

#[track_caller]
fn blocked(user: &User, rest: &str, words: &str) {
    user.mock.take();
    send(user, rest).ends(1, words);
    user.mock.saw(&[]);
}

#[test]
fn right_answers_are_recorded_part_after_part() {
    let user = User::new();
    send(&user, "42").ok().shows("part 1: 42 is right");
    blocked(&user, "42", "42 is the answer to part 1");
    blocked(&user, "43 --part 1 --force", "part 1 is already solved");
    send(&user, "440").ok();
    assert_eq!(user.mock.posts(), ["2:440"]);
    assert_eq!(user.read(RECORD), "part1 = \"42\"\npart2 = \"440\"\n");
    blocked(&user, "1 --force", "part 2 is already solved");
}

#[test]
fn what_was_learnt_from_wrong_answers_cannot_be_forced() {
    let mut user = User::new();
    miss(&mut user, "50", "too high");
    miss(&mut user, "-3", "too low");
    miss(&mut user, "abc", "is wrong");
    blocked(&user, "abc --force", "already rejected");
    blocked(&user, "50 --force", "already rejected as too high");
    blocked(&user, "100 --force", "too high, since 50");
    blocked(&user, "-10 --force", "too low, since -3");
    send(&user, "42").ok();
    assert_eq!(user.verdicts(), ["too-high", "too-low", "wrong", "right"]);
}

#[test]
fn someone_elses_right_answer_is_wrong() {
    let mut user = User::new();
    let words = pages::wrong(". Curiously, it's the right answer for someone else");
    user.mock.next("/answer", Reply::verdict(&words));
    miss(&mut user, "42", "is wrong");
    assert!(!user.has(RECORD));
}

#[test]
fn malformed_answers_cause_no_request() {
    let user = User::new();
    for (answer, words) in
        [(" ", "empty"), ("a\nb", "several lines"), ("a\x07", "control"), (TOKEN, "token")]
    {
        let child = user.site("submit 2019/1 -y --force --answer").arg(answer).spawn();
        Run::finish(child.unwrap(), "").ends(1, words);
    }
    user.run("submit 2019/25 -y --answer 1 --part 2").ends(2, "no answer to part 2");
    user.run("submit 2019/1 -y").ends(2, "no crate");
    user.mock.saw(&[]);
}

#[test]
fn an_answer_stays_text() {
    let mut user = User::new();
    send(&user, "1&level=2+é%41").ends(1, "wrong");
    assert_eq!(user.mock.posts(), ["1:1&level=2+é%41"]);
    user.now_ms += 600_000;
    blocked(&user, "1&level=2+é%41", "already rejected");
}

#[test]
fn checks_that_could_be_mistaken_can_be_forced() {
    let user = User::new();
    user.write("work/inputs/2019/01/sample.toml", "part1 = 42");
    blocked(&user, "42", "sample.txt");
    user.write(RECORD, "part1 = 41");
    blocked(&user, "42 --part 1", "--force");
    send(&user, "42 --part 1 --force").ends(0, "in place of 41");
}

#[test]
fn a_rejection_withdraws_the_record_and_its_stars_even_if_submit_was_cut_off() {
    let user = User::new();
    let arrange = || {
        user.write(RECORD, "# mine\npart1 = 50\npart2 = 7\n");
        let progress = r#"{"version":1,"days":[{"year":2019,"day":1,"stars":2}]}"#;
        user.write("work/progress.json", progress);
    };
    // The second time, only the history has been written.
    for (rest, words) in [("50 --part 1 --force", "too high"), ("42", "cooldown")] {
        arrange();
        send(&user, rest).ends(1, words).ends(1, "that answer and its star are withdrawn");
        assert_eq!(user.read(RECORD), "# mine\n# part1 = 50\n# part2 = 7\n");
        assert!(!user.read("work/progress.json").contains("stars"));
    }
}

#[test]
fn a_right_answer_whose_reply_was_lost_replaces_the_record_but_fetch_replaces_none() {
    let user = User::new();
    user.write(RECORD, "part1 = 50\n");
    user.mock.next("/answer", Reply::Raw(String::new()));
    send(&user, "42 --part 1 --force").ends(1, "may have arrived");
    user.mock.solve_in_browser(1);
    user.run("fetch 2019/1").ends(0, "keeps your 50");
    send(&user, "42 --part 1").ends(1, "in place of 50");
    assert_eq!(user.read(RECORD), "# part1 = 50\npart1 = \"42\"\n");
}

#[test]
fn a_verdict_leaves_no_star_that_the_site_has_not_given() {
    for (answer, record) in
        [(50, "# part1 = 30\n# part2 = 7\n"), (42, "# part1 = 30\n# part2 = 7\npart1 = \"42\"\n")]
    {
        let user = User::new();
        user.write(RECORD, "part1 = 30\npart2 = 7\n");
        send(&user, &format!("{answer} --force"));
        assert_eq!(user.read(RECORD), record);
        assert_eq!(user.has("work/progress.json"), answer == 42);
    }
}

#[test]
fn a_star_that_is_recovered_leaves_none_on_part_2() {
    let user = User::new();
    user.write(RECORD, "part1 = 42\npart2 = 7\n");
    user.mock.next("/answer", Reply::Raw(String::new()));
    send(&user, "42 --force").ends(1, "may have arrived");
    user.mock.solve_in_browser(1);
    send(&user, "42").ends(1, "already solved");
    assert_eq!(user.read(RECORD), "part1 = 42\n# part2 = 7\n");
}

#[test]
fn any_page_that_submit_reads_takes_the_stars_that_it_lacks() {
    let user = User::new();
    user.write(RECORD, "part1 = 50\npart2 = 7\n");
    user.mock.next("/answer", Reply::Raw(String::new()));
    send(&user, "50 --force").ends(1, "may have arrived");
    send(&user, "50").ends(1, "no reply came");
    assert_eq!(user.read(RECORD), "# part1 = 50\n# part2 = 7\n");

    let user = User::new();
    user.write(RECORD, "part1 = 42\npart2 = 7\n");
    user.mock.solve_in_browser(1);
    send(&user, "42 --force").ends(1, "submit again for part 2");
    assert_eq!(user.read(RECORD), "part1 = 42\n# part2 = 7\n");
}

#[test]
fn a_blank_record_is_no_answer() {
    let user = User::new();
    user.write(RECORD, "part1 = ''\n");
    send(&user, "42").ok().shows("part 1: 42 is right");
    assert_eq!(user.read(RECORD), "part1 = \"42\"\n");
}

#[test]
fn a_part_that_was_solved_by_hand_needs_its_answer_given() {
    let user = User::new();
    user.add_day("day01", 2019, 1);
    let manifest = "work/crates/day01/Cargo.toml";
    user.write(manifest, user.read(manifest).replace(" }", ", by-hand = ['part1'] }"));
    user.run("submit 1 --yes").ends(2, "solved by hand").ends(2, "--answer");
    user.mock.saw(&[]);
    send(&user, "42").ok();
}

#[test]
fn nothing_is_sent_without_a_yes() {
    let user = User::new();
    for keys in ["", "\n", "no\n", "yellow\n"] {
        let run = user.typing(keys, "submit 2019/1 --answer 42").ends(1, "ot sent");
        assert_eq!(run.err.contains("error"), keys.is_empty(), "{run:?}");
    }
    assert_eq!(user.mock.posts(), NONE);
    user.typing("Y\n", "submit 2019/1 --answer 42").ends(0, "Send 42 for part 1 of 2019/1?");
}

#[test]
fn a_cooldown_blocks_or_is_waited_for() {
    let mut user = User::new();
    send(&user, "1").ends(1, "the cooldown ends in 1m 0s");
    user.now_ms = user.last_attempt_ms() + 1000;
    blocked(&user, "42 --force", "cooldown");

    user.now_ms += 600_000;
    let words = "You gave an answer too recently; you have to wait.  You have 3m 30s left to wait.";
    user.mock.next("/answer", Reply::verdict(words));
    send(&user, "42 --wait").ends(1, "not judged; the cooldown ends in 3m 30s");
    assert_eq!(user.mock.posts(), ["1:42"]);
    user.now_ms = user.last_attempt_ms() + 100_000;
    blocked(&user, "42", "cooldown");
    user.now_ms += 109_000;
    send(&user, "42 --wait").ok();
    assert!(user.last_attempt_ms() >= user.now_ms + 2000);
}

#[test]
fn a_part_solved_in_a_browser_leaves_nobody_stuck() {
    let user = User::new();
    user.mock.solve_in_browser(1);
    send(&user, "440").ends(1, "already solved, with 42; submit again for part 2");
    send(&user, "440").ok();
    assert_eq!(user.verdicts(), ["wrong-level", "right"]);
}

#[test]
fn part_2_waits_for_part_1() {
    let user = User::new();
    send(&user, "42 --part 2").ends(1, "part 2 is locked");
    user.mock.solve_in_browser(1);
    send(&user, "42 --part 2").ends(1, "the answer to part 1");
    assert_eq!(user.mock.posts(), NONE);
}

#[test]
fn an_answer_that_was_only_recorded_leaves_nobody_stuck() {
    let user = User::new();
    user.write(RECORD, "part1 = 42");
    send(&user, "440").ends(1, "part 2 is locked").ends(1, "are withdrawn");
    assert_eq!(user.mock.posts(), NONE);
    send(&user, "42").ok();
}

#[test]
fn other_replies_are_shown_and_are_neither_right_nor_wrong() {
    let user = User::new();
    for (reply, shown) in [
        (Reply::verdict("You've finished every puzzle this year!"), "finished every puzzle"),
        (Reply::verdict(&format!("Hm,\x1b[2J {TOKEN}?")), "Hm,[2J [token]?"),
        (Reply::new(502, "Bad\nGateway"), "HTTP 502\nBad\nGateway"),
    ] {
        user.mock.next("/answer", reply);
        send(&user, "42").ends(1, "").shows(shown);
        assert_eq!(user.mock.posts(), ["1:42"]);
    }
    assert_eq!(user.verdicts(), ["finished", "unrecognised", "unrecognised"]);
    assert!(!user.has(RECORD) && !user.read(HISTORY).contains(TOKEN));
    send(&user, "42").ok();
}

#[test]
fn a_lost_reply_is_not_retried() {
    let cut_off =
        format!("HTTP/1.1 200 OK\r\nContent-Length: 999\r\n\r\n<article>{}", pages::RIGHT);
    for reply in [Reply::Raw(String::new()), Reply::Raw(cut_off)] {
        let user = User::new();
        user.typing(TOKEN, "login").ok();
        user.mock.next("/answer", reply);
        send(&user, "42").ends(1, "may have arrived");
        send(&user, "42").ends(1, "no reply came");
        assert_eq!(user.mock.posts(), ["1:42"]);
        send(&user, "42 --force").ok();
        assert_eq!(user.verdicts(), ["no-reply", "right"]);
    }
}

/// On a busy machine the time may run out before the request leaves, so it is tried with more.
#[test]
fn an_answer_whose_reply_times_out_may_have_arrived() {
    let timed_out = [1000, 10_000, 100_000].into_iter().find_map(|limit| {
        let mut user = User::new();
        user.typing(TOKEN, "login").ok();
        user.mock.next("/answer", Reply::Stall(String::new()));
        let run = send(user.set("AOC_MOCK_TIMEOUT_MS", limit.to_string()), "42");
        (!user.mock.posts().is_empty()).then_some((user, run))
    });
    let (user, run) = timed_out.unwrap();
    run.ends(1, "timed out").ends(1, "may have arrived");
    assert_eq!(user.verdicts(), ["no-reply"]);
}

#[test]
fn an_answer_that_never_left_may_be_sent_again() {
    let (mut user, proxy) = (User::new(), Mock::start());
    user.typing(TOKEN, "login").ok();
    let url = user.mock.url.clone();
    // The mock speaks no TLS, so the handshake fails.
    send(user.set("AOC_BASE_URL", url.replace("http:", "https:")), "42")
        .ends(1, "not sent: cannot");
    for reply in [Reply::new(403, ""), Reply::Raw(String::new())] {
        proxy.next("", reply);
        send(user.set("HTTPS_PROXY", &proxy.url), "42").ends(1, "not sent: cannot reach");
    }
    let socks = proxy.url.replace("http:", "socks5:");
    send(user.set("HTTPS_PROXY", socks), "42").ends(1, "not sent: cannot reach");
    send(user.set("AOC_BASE_URL", url), "42").ok();
    assert_eq!(user.verdicts(), ["not-sent", "not-sent", "not-sent", "not-sent", "right"]);
}

#[test]
fn an_attempt_survives_a_kill_and_is_settled_later() {
    let user = User::new();
    user.mock.next("/answer", Reply::Stall(String::new()));
    let mut child = user.site("submit 2019/1 -y --answer 42").spawn().unwrap();
    user.mock.await_request("/answer");
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(user.verdicts(), ["no-reply"]);

    user.mock.solve_in_browser(1);
    send(&user, "43").ends(1, "part 1 is already solved, with 42");
    assert_eq!(user.mock.posts(), ["1:42"]);
    assert_eq!(user.verdicts(), ["right"]);
    assert_eq!(user.read(RECORD), "part1 = \"42\"\n");
}

#[test]
fn two_runs_at_once_send_once() {
    for (answer, codes, verdict) in [(42, [0, 1], "right"), (1, [1, 1], "too-low")] {
        let mut user = User::new();
        user.set("AOC_MOCK_THROTTLE_MS", "300");
        assert_eq!(user.twice(&format!("submit 2019/1 -y --answer {answer}")), codes);
        assert_eq!(user.mock.posts().len(), 1);
        assert_eq!(user.verdicts(), [verdict]);
    }
}

#[test]
fn a_history_belongs_to_the_account_and_not_to_the_token_or_the_clone() {
    let mut user = User::new();
    miss(&mut user, "1", "too low");
    send(user.set("AOC_SESSION", RENEWED), "1").ends(1, "already rejected");
    user.mock.saw(&["GET /settings"]);
    miss(user.set("AOC_SESSION", OTHER), "1", "too low");

    send(user.set("AOC_SESSION", TOKEN), "42").ok();
    std::fs::remove_dir_all(user.path("work/inputs")).unwrap();
    blocked(&user, "42 --part 1", "already solved");
    assert_eq!(user.read(RECORD), "part1 = \"42\"\n");
}

#[test]
fn a_newer_or_damaged_history_is_refused_and_kept() {
    let user = User::new();
    for (content, words) in [
        (r#"{"version":2,"guesses":{}}"#, "format version 2"),
        (r#"{"version":1,"attempts":[],"more":1}"#, "damaged"),
        (r#"{"version":1,"attempts":[{"#, "damaged"),
        ("", "damaged"),
    ] {
        user.write(HISTORY, content);
        send(&user, "42 --force").ends(1, words);
        assert_eq!(user.read(HISTORY), content);
    }
    assert_eq!(user.mock.posts(), NONE);
}

#[test]
fn after_http_500_the_page_is_looked_at_first() {
    let released =
        r#"{"time":1,"part":1,"answer":"42","verdict":"refused","wait":0,"message":"HTTP 500"}"#;
    for history in [None, Some(released)] {
        let user = User::new();
        user.mock.next("/answer", Reply::new(500, ""));
        send(&user, "42").ends(1, "first looks whether 42 was accepted");
        if let Some(attempt) = history {
            user.write(HISTORY, format!(r#"{{"version":1,"attempts":[{attempt}]}}"#));
        }
        user.mock.solve_in_browser(1);
        send(&user, "42").ends(1, "already solved, with 42");
        assert_eq!(user.mock.posts(), ["1:42"]);
        assert_eq!(user.verdicts(), ["right"]);
    }
}

#[test]
fn a_whole_number_with_a_point_is_held_back() {
    blocked(&User::new(), "42.0", "which is written 42");
}

#[test]
fn the_last_day_says_where_its_second_star_is() {
    let user = User::new();
    user.run("submit 2018/25 -y --answer 42").ends(0, "second star is claimed");
    user.mock.saw(&["GET /settings", "POST /2018/day/25/answer"]);
}
