//! The paste box shows the game on the table, or a message says why it does not.

use super::invariant::{self, UNPLAYED};
use crate::browser::{Browser, CRUMBS, key};

const DRAWN: &str = ".duel .card";

fn starts(browser: &Browser) -> String {
    browser.map(".setup input", "match.value")
}

/// The text in the box, with a `!` after it if the box is marked.
fn pasted(browser: &Browser) -> String {
    browser.map("textarea", "match.value + (match.ariaInvalid === 'true' ? '!' : '')")
}

#[test]
#[ignore = "needs a browser"]
fn cards_are_dealt_when_the_box_is_left() {
    let browser = Browser::open("#/22");
    browser.paste("1 2\n3");
    browser.fill("textarea", "4 5\n6");
    browser.click("[data-variant=plain]");
    browser.check(DRAWN, "4|6");
    browser.link_ending("text=4+5%0A6&variant=plain");

    browser.fill("textarea", "7 8\n9");
    browser.press(key::TAB);
    browser.check(DRAWN, "7|9");
}

#[test]
#[ignore = "needs a browser"]
fn a_slow_click_after_typing_cards_moves_their_game() {
    let browser = Browser::with_size(360, 900, "#/22?deal=shuffle");
    browser.click("[data-source=text]");
    browser.fill("textarea", "1 2\n3");
    browser.click_slowly("[data-move=end]");
    browser.check(".answer", "11");
}

#[test]
#[ignore = "needs a browser"]
fn refused_cards_are_tried_again_with_the_next_change() {
    let browser = Browser::open("");
    for link in ["#/22?deal=text&text=1+2%0A3", "#/22?at=3"] {
        browser.visit(link);
        browser.paste("1 x\n3");
        browser.click("[data-variant=plain]");
        assert!(browser.text(".problem pre").contains("found `x`"), "{link}");
        assert_eq!(pasted(&browser), "1 x\n3!");
        browser.link_ending(link);
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_cards_that_a_shut_box_kept_are_dealt_when_it_opens() {
    let browser = Browser::open("#/22?deal=text&text=1+2%0A3");
    browser.click("[data-source=example]");
    browser.click("[data-source=text]");
    assert_eq!(pasted(&browser), "1 2\n3");
    browser.check(DRAWN, "1|3");
}

#[test]
#[ignore = "needs a browser"]
fn the_deal_on_the_table_keeps_its_place_when_the_box_is_given_up() {
    let browser = Browser::open("#/22?deal=shuffle&seed=4&at=3");
    for text in [None, Some("1 x")] {
        browser.click("[data-source=text]");
        if let Some(text) = text {
            browser.fill("textarea", text);
        }
        browser.click_slowly("[data-source=shuffle]");
        browser.check(":is(.problem, .paste)", "");
        browser.check(CRUMBS, "round 3");
        assert_eq!(browser.map("[name=seed]", "match.value"), "4");
    }
}

#[test]
#[ignore = "needs a browser"]
fn pasted_starts_count_when_the_box_is_left_and_are_tried_again() {
    let browser = Browser::open("#/21?rolls=2");
    browser.click("[data-source=text]");
    browser.fill("textarea", "7 2");
    browser.press(key::TAB);
    assert_eq!(starts(&browser), "7|2");

    browser.paste("7 15");
    browser.fill("[name=board]", "12\n");
    assert_eq!(pasted(&browser), "7 15!");
    browser.fill("[name=board]", "20\n");
    browser.check(".problem pre", "");
    assert_eq!(starts(&browser), "7|15");
}

#[test]
#[ignore = "needs a browser"]
fn other_starts_empty_the_box() {
    let browser = Browser::open("");
    let choices: [(&dyn Fn(), &str); 4] = [
        (&|| browser.fill("[name=start1]", "3\n"), "3|15"),
        (&|| browser.click("[data-source=example]"), "4|8"),
        (&|| browser.click(".map [aria-label^='Starts 3 and 14:']"), "3|14"),
        (&|| browser.click(".rules button"), "7|5"),
    ];
    for (choose, expected) in choices {
        browser.visit("#/21?board=15");
        browser.paste("7 15");
        choose();
        assert_eq!(starts(&browser), expected);
        assert_eq!(pasted(&browser), "");
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_example_that_a_message_offers_shuts_the_box() {
    let browser = Browser::open("#/22?deal=text&text=1+x");
    browser.click(".offer button");
    browser.check(DRAWN, "9|5");
    browser.check(".paste", "");
}

#[test]
#[ignore = "needs a browser"]
fn a_switch_to_another_window_deals_nothing() {
    let browser = Browser::open("#/22");
    browser.click("[data-source=text]");
    browser.fill("textarea", "1 2");
    // This is all that the box gets when its window loses the focus.
    browser.map("textarea", "match.dispatchEvent(new FocusEvent('blur'))");
    browser.check("[aria-pressed=true]", "Example|Recursive part 2");
}

#[test]
#[ignore = "needs a browser"]
fn text_that_the_browser_restores_is_pointed_out_and_played_with_the_next_change() {
    let browser = Browser::open("#/22?deal=text&text=43+19%0A2+29+14");
    browser.fill("textarea", "5 6\n7");
    browser.leave_and_return();
    let is_restored = browser.session.restores_forms();
    let text = if is_restored { "5 6\n7" } else { "43 19\n2 29 14" };
    assert_eq!(pasted(&browser), text);
    assert_eq!(browser.text(".problem pre") == UNPLAYED, is_restored);
    invariant::check(&browser);
    browser.click("[data-variant=plain]");
    browser.check(".problem", "");
    assert_eq!(pasted(&browser), text);
    invariant::check(&browser);
}

#[test]
#[ignore = "needs a browser"]
fn a_link_with_other_line_breaks_is_no_restored_text() {
    let browser = Browser::open("#/22?deal=text&text=1+2%0D%0A3");
    browser.check(".problem", "");
}

#[test]
#[ignore = "needs a browser"]
fn cards_that_were_not_played_outlast_a_return_to_the_same_cards() {
    let browser = Browser::open("");
    let journeys: [(&str, &dyn Fn()); 4] = [
        ("4 5\n6", &|| browser.switch_game_and_return()),
        ("4 x\n6", &|| {
            browser.press(key::TAB);
            browser.switch_game_and_return();
        }),
        ("4 x\n6", &|| {
            browser.click_anywhere(".masthead [aria-current=false]");
            browser.wait_for("h1", "Dirac Dice");
            browser.traverse("back");
        }),
        ("4 5\n6", &|| browser.follow("#/22?deal=text&text=1+2%0A3&variant=plain")),
    ];
    for (text, journey) in journeys {
        browser.visit("#/22?deal=text&text=1+2%0A3");
        browser.fill("textarea", text);
        journey();
        assert_eq!(pasted(&browser), text);
        browser.check(DRAWN, "1|3");
        browser.check(".problem pre", UNPLAYED);

        browser.press(key::ESCAPE);
        assert_eq!(pasted(&browser), invariant::address(&browser)["text"]);
        browser.check(".problem", "");
    }
}

#[test]
#[ignore = "needs a browser"]
fn cards_that_were_played_give_way_to_those_of_the_address() {
    let browser = Browser::open("#/22?deal=text&text=1+2%0A3");
    browser.paste("4 5\n6");
    for (button, text) in [("back", "1 2\n3"), ("forward", "4 5\n6")] {
        browser.traverse(button);
        assert_eq!(pasted(&browser), text);
        browser.check(".problem", "");
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_link_shows_its_own_cards_and_not_those_that_were_abandoned() {
    let browser = Browser::open("");
    let good = "#/22?deal=text&text=1+5+9%0A2+6+8";
    let departures: [(&str, &dyn Fn()); 5] = [
        ("#/22", &|| browser.tap("[data-source=example]")),
        (good, &|| browser.tap("[data-source=shuffle]")),
        (good, &|| browser.follow("#/22")),
        ("#/22?deal=text&text=1%0A2", &|| ()),
        ("#/22", &|| {
            browser.follow("#/21");
            browser.leave_and_return();
        }),
    ];
    for (start, depart) in departures {
        for (link, text) in [(good, "1 5 9\n2 6 8"), ("#/22?deal=text&text=1+2%0A5+x", "1 2\n5 x")]
        {
            browser.visit(start);
            browser.click("[data-source=text]");
            browser.fill("textarea", "3 4 5\n7 8 9");
            depart();
            browser.follow(link);
            assert_eq!(pasted(&browser), text, "from {start}");
            assert_eq!(browser.text(".problem").is_empty(), link == good, "from {start}");
        }
    }
}

#[test]
#[ignore = "needs a browser"]
fn typed_cards_outlast_a_message_that_is_not_about_them() {
    let browser = Browser::open("");
    let failures: [(&dyn Fn(), &str); 2] = [
        (&|| browser.tap("[data-source=input]"), "no such file"),
        (&|| browser.with_server_away(|| browser.click(".paste button")), "does not answer"),
    ];
    for (fail, words) in failures {
        browser.visit("#/22?deal=text&text=1+5+9%0A2+6+8");
        browser.fill("textarea", "3 4\n7 10");
        fail();
        assert!(browser.text(".problem pre").contains(words), "{words}");
        browser.click(".dismiss");
        assert_eq!(pasted(&browser), "3 4\n7 10");
        browser.check(".problem pre", UNPLAYED);
        browser.click(".dismiss");
        assert_eq!(pasted(&browser), "1 5 9\n2 6 8");
        browser.check(".problem", "");
    }
}
