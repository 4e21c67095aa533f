use serde_json::{Value, json};

use crate::mock::{EXPIRED, OTHER, RENEWED, Reply};
use crate::user::{UNLOCK_MS, User};

const GET: &str = "GET /2019/leaderboard/private/view/7.json";
pub const CACHE: &str = "home/site/127.0.0.1/leaderboards/2019-7.json";
const LINE: &str = "leaderboard 7 --year 2019";

fn fetched_ms(user: &User) -> u64 {
    let cache: Value = serde_json::from_str(&user.read(CACHE)).unwrap();
    cache["board"]["time"].as_u64().unwrap() * 1000
}

/// It mixes the forms of older and newer years.
fn board() -> Reply {
    let star = |after: u64| json!({ "get_star_ts": UNLOCK_MS / 1000 + after });
    let quoted = json!({ "get_star_ts": (UNLOCK_MS / 1000 + 90_061).to_string() });
    let member = |id: Value, name: Value, stars, score, days: Value| {
        json!({
            "id": id, "name": name, "stars": stars, "local_score": score,
            "completion_day_level": days
        })
    };
    let full = json!({ "1": { "1": star(65), "2": star(3600) }, "10": { "1": star(900_000) } });
    let members = json!({
        "1": member(json!("1"), Value::Null, 1, 5, json!({ "1": { "1": quoted } })),
        "2": member(json!(2), json!("雪\u{1b}[2J\n\u{202e}人"), 3, 12, full),
        "3": member(json!(3), json!("early"), 1, 5, json!({ "1": { "1": star(9) } })),
    });
    Reply::new(200, &json!({ "event": "2019", "members": members }).to_string())
}

#[test]
fn the_board_is_a_table_or_json() {
    let user = User::new();
    user.mock.next(".json", board());
    let table = "                              1111111111222222
Rank   Score  Stars  1234567890123456789012345          Part 1          Part 2             Gap  Name
   1      12      3  *........+...............        00:01:05        01:00:00        00:58:55  雪[2J 人
   2       5      1  +........................        00:00:09               -               -  early
   2       5      1  +........................     1d 01:01:01               -               -  (anonymous user #1)
";
    assert_eq!(user.run(&format!("{LINE} --day 1")).ok().out, table);
    let out = user.run(&format!("{LINE} --json")).ok().out;
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines[1], json!({ "rank": 2, "id": 3, "name": "early", "stars": 1, "score": 5 }));
    user.run(&format!("{LINE} --json --day 1")).ok().shows("\"part2_seconds\":3600");
    user.mock.saw(&[GET]);
}

#[test]
fn the_site_is_asked_once_in_15_minutes_whatever_it_says() {
    let mut user = User::new();
    user.mock.next(".json", Reply::redirect(302, "/"));
    assert!(!user.run(LINE).ends(1, "no access").err.contains("expired"));
    user.run(LINE).ends(1, "try again in");
    user.mock.saw(&[GET, "GET /settings"]);

    user.now_ms += 1_200_000;
    user.mock.next(".json", board());
    assert_eq!(user.twice(LINE), [0, 0]);
    user.now_ms = fetched_ms(&user) + 600_000;
    user.run(LINE).ends(0, "are 10m ");
    user.mock.saw(&[GET]);

    user.now_ms += 600_000;
    user.mock.next(".json", Reply::new(200, "<p>Join our wireless network</p>"));
    user.run(LINE).ends(0, "not a leaderboard").ends(0, "are 20m ").shows("early");
    user.run(LINE).ok().shows("early");
    user.mock.saw(&[GET]);
}

#[test]
fn a_request_that_never_left_does_not_count() {
    let mut user = User::new();
    let url = user.mock.url.clone();
    user.set("AOC_BASE_URL", url.replace("http:", "https:")).run(LINE).ends(1, "cannot reach");
    user.mock.next(".json", board());
    user.set("AOC_BASE_URL", url).run(LINE).ok();
}

/// The key is one of the secrets that every run's output is searched for.
#[test]
fn a_links_key_takes_the_place_of_the_token_and_stays_secret() {
    let mut user = User::new();
    let link = format!("http://localhost:1/2019/leaderboard/private/view/7?view_key={OTHER}");
    user.mock.next(OTHER, Reply::new(400, OTHER));
    user.run(&format!("leaderboard {link}")).ends(1, "key was refused");
    let request = &user.mock.take()[0];
    assert_eq!(request.line, format!("{GET}?view_key={OTHER}"));
    assert!(!request.headers.contains_key("cookie"));

    user.now_ms += 1_200_000;
    user.mock.next(OTHER, board());
    user.set("AOC_SESSION", "").typing(&link, "leaderboard -").ok().shows("early");
    assert!(!user.read(CACHE).contains(OTHER));
    for rest in [format!("7 {link}"), format!("{link}!"), "7 --year 2019 --day 26".to_owned()] {
        user.run(&format!("leaderboard {rest}")).ends(2, "error");
    }
}

#[test]
fn an_expired_token_is_named_and_a_new_one_need_not_wait() {
    let mut user = User::new();
    user.mock.next(".json", Reply::redirect(302, "/"));
    user.set("AOC_SESSION", EXPIRED).run(LINE).ends(1, "has expired");
    user.run(LINE).ends(1, "at once with a new token");
    user.mock.saw(&[GET, "GET /settings"]);
    user.mock.next(".json", board());
    user.set("AOC_SESSION", RENEWED).run(LINE).ok().shows("early");
    user.set("AOC_SESSION", OTHER).run(LINE).ok();
    user.mock.saw(&[GET]);
}

#[test]
fn a_days_order_is_by_its_stars_and_then_its_times() {
    let user = User::new();
    user.mock.next(".json", board());
    let order = |day| {
        let out = user.run(&format!("{LINE} --json --sort day --day {day}")).ok().out;
        let lines = out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        lines.map(|it| json!([it["rank"], it["id"], it["gap_seconds"]])).collect::<Value>()
    };
    assert_eq!(order(1), json!([[1, 2, 3535], [2, 3, null], [3, 1, null]]));
    assert_eq!(order(10), json!([[1, 2, null], [2, 3, null], [2, 1, null]]));
    user.run(&format!("{LINE} --sort day")).ends(2, "--day");
}
