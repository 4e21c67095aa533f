//! The user keeps their place: in the game, in the window and with the keyboard.

use super::invariant;
use crate::browser::{Browser, CRUMBS, key};
use crate::server::{save, wait_until};

#[test]
#[ignore = "needs a browser"]
fn a_swipe_down_a_slider_does_not_move_the_game() {
    let browser = Browser::with_size(360, 640, "");
    for link in ["#/21?at=2", "#/22?at=2"] {
        browser.visit(link);
        let value = || browser.map(".scrubber", "match.value");
        browser.drag("touch", ".scrubber", [0, 0]);
        wait_until("a tap moves the game", || value() != "2");
        browser.visit(link);
        browser.drag("touch", ".scrubber", [5, 150]);
        wait_until("the swipe is over", || value() == "2");
        browser.link_ending(link);
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_button_stays_under_the_pointer() {
    let browser = Browser::with_size(1366, 650, "");
    for (link, end) in [("#/21?rolls=2", "at=3"), ("#/22", "at=4")] {
        browser.visit(link);
        browser.click_slowly("[data-move=step]");
        assert_eq!(browser.run("return scrollY"), 0, "{link}");
        (0..2).for_each(|_| browser.click_again());
        browser.link_ending(end);
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_keys_play_a_game_that_was_pasted_or_chosen_on_the_map() {
    let browser = Browser::with_size(1366, 650, "#/22");
    browser.session.prefer("light", "reduce");
    let check_keys = |end| {
        assert!(browser.sees(":is(:focus, .verdict)"), "{end}");
        browser.press(key::RIGHT);
        browser.link_ending(end);
    };
    // The second time, it is the game in force.
    for end in ["at=2", "at=3"] {
        browser.click("[data-source=text]");
        browser.fill("textarea", &["4 3 2\n1 5 6", key::CONTROL, key::ENTER].concat());
        check_keys(end);
    }
    browser.visit("#/21");
    for end in ["start2=1&at=1", "start2=1&at=2"] {
        browser.click(".map [aria-label^='Starts 3 and 1:']");
        check_keys(end);
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_map_leaves_the_browser_its_own_keys() {
    let browser = Browser::open("#/21");
    let passes = |alt| {
        let event = format!("{{key: 'ArrowLeft', altKey: {alt}, bubbles: true, cancelable: true}}");
        let press = format!("match.dispatchEvent(new KeyboardEvent('keydown', {event}))");
        browser.map(".map [aria-current]", &press)
    };
    assert_eq!([true, false].map(passes), ["true", "false"]);
}

#[test]
#[ignore = "needs a browser"]
fn an_input_that_has_changed_starts_anew_and_says_so() {
    const CHANGED: &str = "Your input file has changed, so its game starts anew.";
    let browser = Browser::open("#/22");
    let save =
        |day, text| save(browser.server.folder.path(), &format!("inputs/{day}/input.txt"), text);
    let choose_input = |message| {
        browser.click("[data-source=input]");
        browser.check(".problem pre", message);
    };
    save("2020/22", "9 8 7 6\n1 2 3 4");
    choose_input("");
    browser.press(&key::RIGHT.repeat(2));
    choose_input("");
    browser.check(CRUMBS, "round 3");
    // Steps stay with the cards that were dealt.
    save("2020/22", "2\n1");
    browser.press(key::RIGHT);
    browser.check(".duel .card", "6|4");
    choose_input(CHANGED);
    browser.check(".duel .card", "2|1");
    browser.link_ending("#/22?deal=input");
    choose_input("");

    browser.visit("#/21");
    for (text, message) in [("1 2", ""), ("1 2", ""), ("3 2", CHANGED)] {
        save("2021/21", text);
        choose_input(message);
    }
    // The message goes with the next move.
    browser.press(key::RIGHT);
    browser.check(".problem pre", "");

    // The table has the file's new starts already, so its game goes on.
    browser.fill("[name=start1]", "5\n");
    browser.click("[data-move=step]");
    save("2021/21", "5 2");
    choose_input("");
    browser.link_ending("#/21?start1=5&start2=2&at=1");
}

#[test]
#[ignore = "needs a browser"]
fn a_place_in_the_old_game_is_not_sought_in_the_new_one() {
    let browser = Browser::open("");
    let (cards, starts) = ("9 8 7 6 5\n1 2 3 4 10", "7 2");
    for (link, text, place) in [
        ("#/22?at=5", cards, ".log button"),
        ("#/22?at=9.2", cards, ".breadcrumb button"),
        ("#/22?at=2", cards, ".scrubber"),
        ("#/21?at=5", starts, ".log button"),
        ("#/21?at=5", starts, ".scrubber"),
    ] {
        browser.visit(link);
        browser.click("[data-source=text]");
        browser.with_slow_replies(|| {
            browser.fill("textarea", text);
            browser.click(place);
        });
        assert_eq!(browser.text(":is(.problem, .log button)"), "", "{place} at {link}");
        invariant::check(&browser);
    }
}
