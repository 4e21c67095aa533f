use crate::mock::{EXPIRED, OTHER, RENEWED, Reply, TOKEN};
use crate::pages;
use crate::user::User;

const STORED: &str = "home/site/token";

fn logged_out() -> User {
    let mut user = User::new();
    user.set("AOC_SESSION", "");
    user
}

#[test]
fn a_token_is_checked_stored_privately_and_used() {
    let user = logged_out();
    user.run("fetch 2019/1").ends(1, "cargo xtask login");
    user.write(STORED, "old");
    user.typing(&format!("session={TOKEN}\r\n"), "login").ok().shows("Logged in");
    user.mock.saw(&["GET /settings"]);
    assert_eq!(user.read(STORED).trim(), TOKEN);
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(user.path(STORED).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
    user.run("fetch 2019/1").ok();
}

#[test]
fn a_bad_token_leaves_the_stored_one() {
    let user = logged_out();
    user.write(STORED, TOKEN);
    user.typing(EXPIRED, "login").ends(1, "expired");
    user.typing("two words", "login").ends(1, "malformed");
    user.typing("", "login").ends(1, "no token");
    user.run(&format!("login {RENEWED}")).ends(2, "no arguments");
    user.run(&format!("login --token={RENEWED}")).ends(2, "no arguments");
    user.mock.saw(&["GET /settings"]);
    assert_eq!(user.read(STORED), TOKEN);
    user.run("login --help").ok().shows("cargo xtask login");
}

#[test]
fn without_a_settings_page_a_puzzle_page_decides() {
    let user = logged_out();
    user.mock.next("/settings", Reply::new(404, ""));
    user.typing(EXPIRED, "login").ends(1, "expired");
    user.mock.next("/settings", Reply::new(200, &pages::page(true, "")));
    user.typing(TOKEN, "login").ends(0, "its own history");
}

#[test]
fn a_variable_that_would_win_is_pointed_out() {
    User::new().typing(RENEWED, "login").ends(0, "AOC_SESSION is set");
}

#[test]
fn the_tokens_of_other_tools_are_found_in_order() {
    let mut user = logged_out();
    let sends = |user: &User, token| {
        user.run("read 2019/1 --refresh").ok();
        assert_eq!(user.mock.take()[0].headers["cookie"], format!("session={token}"));
    };
    user.write("home/.config/aocd/token", format!("{TOKEN} <- github\n"));
    sends(&user, TOKEN);
    user.write("home/data/token", RENEWED);
    sends(user.set("AOCD_DIR", "~/data"), RENEWED);
    user.write("config/token", TOKEN);
    let config = user.path("config");
    sends(user.set("AOCD_CONFIG_DIR", config), TOKEN);
    let wide = format!("\u{feff}{OTHER}\r\n");
    let wide: Vec<u8> = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    user.write("home/.adventofcode.session", wide);
    sends(&user, OTHER);
    user.write(STORED, RENEWED);
    sends(&user, RENEWED);
    sends(user.set("ADVENT_OF_CODE_SESSION", OTHER), OTHER);
    sends(user.set("AOC_SESSION", TOKEN), TOKEN);
}

#[cfg(target_os = "linux")]
#[test]
fn the_usual_folders_are_used() {
    let mut user = logged_out();
    user.set("AOC_SITE_DIR", "").write("home/.config/adventofcode.session", TOKEN);
    user.run("submit 2019/1 -y --answer 42").ok();
    assert!(user.has("home/.local/share/aoc-site/127.0.0.1/history/700/2019-01.json"));
    user.typing(RENEWED, "login").ok();
    assert!(user.has("home/.config/aoc-site/token"));
}
