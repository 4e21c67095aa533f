//! What happens is in view, on a small screen too.

use crate::browser::{Browser, CRUMBS, key};
use crate::server::{save, wait_until};

fn phone(link: &str) -> Browser {
    Browser::with_size(360, 640, link)
}

#[track_caller]
fn check_in_view(browser: &Browser, selector: &str) {
    wait_until(&format!("{selector} is in view"), || browser.sees(selector));
}

#[test]
#[ignore = "needs a browser"]
fn a_message_is_in_view_with_its_caret_under_the_bad_card() {
    let browser = phone("#/22");
    let cards: String = (1..30).map(|card| format!("{card} ")).collect();
    browser.paste(&format!("{cards}x {cards}\n99"));
    check_in_view(&browser, ":is(.problem, .problem b, textarea, .paste button)");
    let above_caret = "{ const { x, y, height } = match.getBoundingClientRect();
        const { offsetNode, offset } = document.caretPositionFromPoint(x + 1, y - height / 2);
        return offsetNode.data[offset] }";
    assert_eq!(browser.map(".problem b", above_caret), "x");

    browser.visit("#/21");
    browser.with_server_away(|| browser.click(".map [aria-label^='Starts 3 and 1:']"));
    check_in_view(&browser, ".problem");
}

#[test]
#[ignore = "needs a browser"]
fn the_game_that_the_map_starts_is_in_view() {
    let browser = phone("#/21?board=24");
    let cell = ".map [aria-label^='Starts 23 and 24:']";
    assert_eq!(browser.map(cell, "match.offsetWidth >= 28 && match.innerText !== ''"), "true");
    browser.click(cell);
    check_in_view(&browser, ":is(.play, .board, .score)");
}

#[test]
#[ignore = "needs a browser"]
fn the_sub_game_buttons_are_in_view_with_both_decks() {
    let browser = phone("#/22?deal=shuffle&seed=4&at=53");
    for key in ["i", "u"] {
        browser.press(key);
        check_in_view(&browser, ":is(.toolbar button, .deck:not(.spacer))");
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_count_shows_every_digit_and_wraps_only_between_groups() {
    let browser = phone("#/21?dirac-target=200");
    let groups = "[...match.childNodes].filter((node) => node.data).map((group) => {
        const range = new Range();
        range.selectNode(group);
        return group.length <= 4 && range.getClientRects().length === 1 }).join('|')";
    let whole = browser.map(".totals :is(b, .answer)", groups);
    assert!(whole.split('|').count() > 40 && !whole.contains("false"), "{whole}");
    let clipped = "getComputedStyle(match).overflowY !== 'visible'";
    assert_eq!(browser.map(".totals :is(b, .answer)", clipped), "false|false|false");
}

#[test]
#[ignore = "needs a browser"]
fn a_phone_needs_no_sideways_scrolling() {
    let browser = Browser::with_size(320, 700, "");
    for link in [
        "#/21?at=end",
        "#/21?board=24&rolls=6&dirac-target=100&at=9",
        "#/22?at=13.2.1",
        "#/22?deal=shuffle&at=end",
        "#/22?deal=text&text=4294967295+1%0A2+3",
    ] {
        browser.visit(link);
        let widths = "const page = document.documentElement;
            return [innerWidth, Math.max(0, page.scrollWidth - page.clientWidth)].join()";
        assert_eq!(browser.run(widths), "320,0", "{link}");
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_message_leaves_the_focus_in_view_and_is_one_tab_away() {
    let browser = phone("");
    for (link, control) in
        [("#/21?at=3", ".map [aria-current] "), ("#/22?at=3", "[data-move=step]")]
    {
        browser.visit(link);
        browser.run(&format!(
            "window.control = document.querySelector('section:not([hidden]) {control}');
            control.focus();
            control.scrollIntoView(false)"
        ));
        browser.with_server_away(|| browser.press(key::ENTER));
        assert!(browser.sees(":is(:focus, .problem)"), "{link}");
        browser.press(key::TAB);
        browser.check(":focus", "Try again");
        browser.press(key::ESCAPE);
        assert_eq!(browser.run("return document.activeElement === control"), true);
    }
    browser.visit("#/21?rolls=2");
    browser.fill("[name=start1]", "99\n");
    for _ in 0..16 {
        browser.press(key::TAB);
        assert!(browser.sees(":focus"), "{}", browser.map(":focus", "match.outerHTML"));
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_arrow_keys_keep_the_maps_focus_clear_of_a_message() {
    let browser = phone("#/21?start1=1&unknown=1");
    browser.run(
        "const cell = document.querySelector('.map [aria-current]');
        cell.focus();
        scrollBy(0, cell.getBoundingClientRect().top - 400)",
    );
    for key in [[key::DOWN; 9], [key::UP; 9]].concat() {
        browser.press(key);
        assert!(browser.sees(":is(:focus, .problem)"), "{}", browser.map(":focus", "match.title"));
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_slider_comes_out_from_under_the_toolbar_with_the_focus() {
    let browser = phone("#/21");
    browser.run(
        "const slider = document.querySelector('#dice .scrubber');
        document.querySelector('[name=logarithmic]').focus();
        scrollBy(0, slider.getBoundingClientRect().top - 2)",
    );
    assert!(!browser.sees(".scrubber"));
    wait_until("the slider has the focus", || {
        browser.tab_back();
        browser.map(".scrubber:focus", "true") == "true"
    });
    assert!(browser.sees(".scrubber"));
}

#[test]
#[ignore = "needs a browser"]
fn a_key_that_scrolls_to_the_table_takes_the_focus_along() {
    let browser = phone("#/22");
    browser.click("[data-source=shuffle]");
    browser.press(key::RIGHT);
    assert!(browser.sees(":is(.toolbar, .verdict)") && browser.sees(":focus"));
}

#[test]
#[ignore = "needs a browser"]
fn step_stays_under_a_finger_that_taps_slowly() {
    let browser = phone("#/22?deal=shuffle&seed=4");
    // No timer of the page's is left to run by the next tap.
    browser.run("const later = setTimeout; window.setTimeout = (act) => later(act)");
    let top = || browser.map("[data-move=step]", "match.getBoundingClientRect().top");
    let first = top();
    for _ in 0..4 {
        let before = browser.text(CRUMBS);
        browser.drag("touch", "[data-move=step]", [0, 0]);
        wait_until("the step is shown", || browser.text(CRUMBS) != before);
        assert_eq!(top(), first);
    }
    check_in_view(&browser, "[data-player='1'] > .deck .card");
}

#[test]
#[ignore = "needs a browser"]
fn the_first_screen_shows_the_game_and_leads_to_its_rules() {
    let browser = phone("");
    for (height, link, game) in [
        (640, "#/22", ".verdict h3"),
        (640, "#/22?deal=text&text=1+5+9%0A2+6+8", ".toolbar button"),
        (800, "#/22", "[data-player='2'] > .deck .card"),
    ] {
        browser.session.resize(360, height);
        browser.visit(link);
        assert!(browser.sees(game) && browser.sees(".about summary"), "{link} at {height}");
    }
    browser.click(".about summary");
    assert!(browser.sees(".about p"));

    browser.session.resize(1280, 800);
    browser.visit("#/22");
    assert!(browser.sees(".about p"));
    browser.check(".about summary", "");
}

#[test]
#[ignore = "needs a browser"]
fn the_form_suits_a_finger() {
    let browser = phone("");
    for link in ["#/21?rolls=2", "#/22?deal=shuffle", "#/22?deal=text&text=1%0A2"] {
        browser.visit(link);
        let controls = ":is(:is(.setup, form) :is(button, input), .about summary)";
        let heights = browser.map(controls, "match.offsetHeight");
        assert!(heights.split('|').all(|height| height == "44"), "{link}: {heights}");
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_damaged_input_is_shown_with_its_caret_and_the_next_step() {
    let browser = phone("#/22");
    save(browser.server.folder.path(), "inputs/2020/22/input.txt", "1 x\n3");
    browser.click("[data-source=input]");
    check_in_view(&browser, ".problem samp b");
    assert!(browser.text(".problem pre").ends_with("or paste your input"));
}
