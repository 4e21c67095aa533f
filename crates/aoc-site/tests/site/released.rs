//! Files as release `15ce45f` wrote them, against the mock. They are never edited.

use crate::leaderboard::CACHE;
use crate::user::{HISTORY, User};

const OLD_HISTORY: &str = include_str!("released/15ce45f/history.json");
const OLD_CACHE: &str = include_str!("released/15ce45f/leaderboard.json");

#[test]
fn a_history_is_heeded_and_kept_whole() {
    let mut user = User::new();
    user.write(HISTORY, OLD_HISTORY);
    user.now_ms = user.last_attempt_ms() + 1000;
    let send = |user: &User, answer| user.run(&format!("submit 2019/1 -y --answer {answer}"));
    user.mock.solve_in_browser(1);
    send(&user, "43 --part 1").ends(1, "already solved, with 42");
    send(&user, "abc").ends(1, "already rejected");
    send(&user, "501").ends(1, "too high, since 500");
    send(&user, "399").ends(1, "too low, since 400");
    send(&user, "440").ends(1, "cooldown");
    assert_eq!(user.read(HISTORY), OLD_HISTORY);

    user.now_ms += 600_000;
    send(&user, "440").ok();
    let [old, new] = [OLD_HISTORY, &user.read(HISTORY)].map(|text| {
        let history: serde_json::Value = serde_json::from_str(text).unwrap();
        history["attempts"].as_array().unwrap().clone()
    });
    assert_eq!(new[..new.len() - 1], old);
}

#[test]
fn a_leaderboard_is_shown_without_a_request() {
    let user = User::new();
    user.write(CACHE, OLD_CACHE);
    let run = user.run("leaderboard 7 --year 2019 --day 1").ok();
    run.shows("   1      12      3  *+.......................        00:01:05        01:00:00")
        .shows("   2       5      1  +........................        00:00:09")
        .shows("Zoë\n")
        .shows("(anonymous user #1)");
    user.mock.saw(&[]);
    assert_eq!(user.read(CACHE), OLD_CACHE);
}
