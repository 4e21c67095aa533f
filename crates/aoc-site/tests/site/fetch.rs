use crate::mock::Reply;
use crate::pages;
use crate::user::{INPUT, RECORD, UNLOCK_MS, User};

const GET_INPUT: &str = "GET /2019/day/1/input";
const GET_PAGE: &str = "GET /2019/day/1";

#[test]
fn the_input_is_saved_byte_for_byte_and_asked_for_once() {
    let user = User::new();
    assert_eq!(user.twice("fetch 2019/1"), [0, 0]);
    user.run("fetch 1 --year 2019").ok().shows("already in");
    user.mock.saw(&[GET_INPUT, GET_PAGE]);
    assert_eq!(user.read(INPUT), pages::INPUT);
}

#[test]
fn an_input_is_never_overwritten() {
    let user = User::new();
    for (content, code) in [("", 3), (pages::LOG_IN, 3), ("mine", 0)] {
        user.write(INPUT, content);
        user.run("fetch 2019/1 --refresh").ends(code, "");
        assert_eq!(user.read(INPUT), content);
    }
    user.mock.saw(&[GET_PAGE]);
}

#[test]
fn a_bad_reply_is_never_saved() {
    let user = User::new();
    let ok = |rest: &str| Reply::Raw(format!("HTTP/1.1 200 OK\r\n{rest}"));
    for (reply, words) in [
        (ok("Content-Length: 9\r\n\r\n1\n2\n"), "cut off"),
        (ok("Transfer-Encoding: chunked\r\n\r\n2\r\n1\n\r\n"), "cut off"),
        (ok("\r\n1\n2"), "cut off"),
        (Reply::Raw(String::new()), "cut off"),
        (Reply::Raw("nonsense\r\n\r\n".into()), "cannot be read"),
        (Reply::new(200, ""), "empty"),
        (Reply::new(200, &pages::page(true, "")), "web page"),
        (Reply::new(200, pages::LOCKED), "error reply"),
        (Reply::new(200, &"1\n".repeat(5 << 20)), "over the limit"),
        (Reply::new(206, "1\n"), "HTTP 206"),
        (Reply::new(404, pages::LOCKED), "still locked"),
        (Reply::new(503, "1\n"), "HTTP 503"),
    ] {
        user.mock.next("/input", reply);
        user.run("fetch 2019/1").ends(1, words);
        user.mock.saw(&[GET_INPUT]);
        assert!(!user.has("work/inputs"));
    }
}

#[test]
fn a_slow_reply_times_out() {
    let mut user = User::new();
    user.set("AOC_MOCK_TIMEOUT_MS", "1000");
    for start in ["", "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n1\n"] {
        user.mock.next("/input", Reply::Stall(start.into()));
        user.run("fetch 2019/1").ends(1, "time");
        assert!(!user.has(INPUT));
    }
}

#[test]
fn a_kill_leaves_no_input_and_no_lock() {
    let user = User::new();
    user.mock.next("/input", Reply::Stall("HTTP/1.1 200 OK\r\n\r\n1\n".into()));
    let mut child = user.site("fetch 2019/1").spawn().unwrap();
    user.mock.await_request("/input");
    child.kill().and_then(|()| child.wait()).unwrap();
    user.run("fetch 2019/1").ok().shows("Saved");
}

#[test]
fn earned_answers_are_imported_beside_the_users_own() {
    let user = User::new();
    user.run("fetch 2019/1").ok();
    user.write(RECORD, "# mine\npart1 = 41\n");
    user.mock.solve_in_browser(2);
    user.run("fetch 2019/1 --refresh").ends(0, "keeps your 41");
    assert_eq!(user.read(RECORD), "# mine\npart1 = 41\npart2 = \"440\"\n");
}

#[test]
fn a_failed_page_does_not_fail_a_saved_input() {
    let user = User::new();
    user.mock.next("/day/1", Reply::new(503, ""));
    user.run("fetch 2019/1").ends(0, "page was not fetched");
    user.run("fetch 2019/1").ok();
    user.mock.saw(&[GET_INPUT, GET_PAGE, GET_PAGE]);
}

#[test]
fn nothing_is_sent_before_the_unlock() {
    let mut user = User::new();
    user.now_ms = UNLOCK_MS - 10_000_000;
    for line in ["fetch 2019/1", "read 2019/1", "examples 2019/1", "submit 2019/1 -y --answer 1"] {
        user.run(line).ends(1, "2019/1 unlocks in 2h ");
    }
    user.mock.saw(&[]);
}

#[test]
fn wait_fetches_at_the_unlock_even_if_the_site_is_late() {
    let mut user = User::new();
    user.mock.next("/input", Reply::new(404, pages::LOCKED));
    // A busy machine may reach the unlock before the command looks at the clock.
    let waited = [1500, 15_000, 150_000].into_iter().find_map(|lead| {
        user.now_ms = UNLOCK_MS - lead;
        let run = user.run("fetch 2019/1 --wait");
        if run.err.contains("waiting") {
            return Some(run);
        }
        user.mock.saw(&[GET_INPUT]);
        user.mock.next("/input", Reply::new(404, pages::LOCKED));
        None
    });
    waited.unwrap().ok();
    user.mock.saw(&[GET_INPUT, GET_INPUT, GET_PAGE]);
}

#[test]
fn a_day_without_a_crate_takes_its_year_from_the_user() {
    let mut user = User::new();
    user.set("AOC_YEAR", "2017");
    for (day, folder) in [("3", "2017/03"), ("day04", "2017/04"), ("day05-2016", "2016/05")] {
        user.run(&format!("fetch {day}")).ok().shows(&format!("inputs/{folder}/input.txt"));
    }
    user.mock.take();
    for day in ["26", "2025/13", "2019/1 --year 2018", "1 --year 19", "nope", "day01-x"] {
        user.run(&format!("fetch {day}")).ends(2, "error");
    }
    user.mock.saw(&[]);
}

#[test]
fn all_goes_on_where_it_stopped_and_notes_every_star() {
    let mut user = User::new();
    user.now_ms = UNLOCK_MS + 3 * 86_400_000;
    for (name, day) in [("a", 1), ("a-alt", 1), ("b", 2), ("c", 3), ("locked", 9)] {
        user.add_day(name, 2019, day);
    }
    user.add_day("older", 2018, 1);
    user.write("work/inputs/2019/03/input.txt", "mine");
    user.write("work/inputs/2019/03/input.toml", "part1 = 1\npart2 = 2");
    user.mock.solve_in_browser(2);
    user.mock.next("/day/2", Reply::new(429, ""));
    user.run("fetch --all --year 2019").ends(1, "at 2019/2").ends(1, "left out: 2019/9");
    user.mock.saw(&[GET_INPUT, GET_PAGE, "GET /2019/day/2/input", "GET /2019/day/2"]);
    user.run("fetch --all --year 2019").ok().shows("[3/3] The input of 2019/3 is already");
    user.mock.saw(&["GET /2019/day/2"]);
    assert_eq!(user.read("work/progress.json").matches("\"stars\": 2").count(), 3);

    user.write(INPUT, "");
    user.run("fetch --all")
        .ends(3, "1 of 4 days")
        .shows("Saved the input of 2018/1")
        .shows("[4/4]");
    user.run("fetch --all 1").ends(2, "cannot be used");
}

#[test]
fn answers_that_were_already_recorded_become_stars() {
    let user = User::new();
    user.write(RECORD, "part1 = 42");
    user.mock.solve_in_browser(1);
    user.run("fetch 2019/1").ok();
    assert!(user.read("work/progress.json").contains("\"stars\": 1"));
}

#[test]
fn no_command_needs_its_day() {
    let user = User::new();
    user.run("fetch").ends(2, "no day here yet");
    user.add_day("day01", 2019, 1);
    for (line, day) in [
        ("fetch", "2019/1"),
        ("read", "Day 1:"),
        ("submit -y --answer 42", "2019/1"),
        ("examples --auto", "2019/01"),
    ] {
        user.run(line).ok().shows(day);
    }
}
