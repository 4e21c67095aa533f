//! What happens is in view, on a small screen too.

use crate::browser::Browser;

fn phone(link: &str) -> Browser {
    let browser = Browser::open("#/22");
    browser.be_a_phone(360, 640);
    browser.visit(link);
    browser
}

/// There is a match, and each lies within the window with nothing over its middle.
#[track_caller]
fn check_in_view(browser: &Browser, selector: &str) {
    let seen = browser.map(
        selector,
        "{ const { top, bottom, left, right } = match.getBoundingClientRect();
        return top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth
            && match.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2)) }",
    );
    assert!(seen.split('|').all(|seen| seen == "true"), "{selector}: {seen}");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_message_is_in_view_with_its_caret_under_the_bad_card() {
    let browser = phone("#/22");
    let cards: String = (1..30).map(|card| format!("{card} ")).collect();
    browser.paste(&format!("{cards}x {cards}\n99"));
    browser.check_refusals(1);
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
#[ignore = "needs Chromium and chromedriver"]
fn the_game_that_the_map_starts_is_in_view() {
    let browser = phone("#/21?board=24");
    let cell = ".map [aria-label^='Starts 23 and 24:']";
    assert_eq!(browser.map(cell, "match.offsetWidth >= 28 && match.innerText !== ''"), "true");
    browser.click(cell);
    check_in_view(&browser, ":is(.play, .board, .score)");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_sub_game_buttons_are_in_view_with_both_decks() {
    let browser = phone("#/22?deal=shuffle&seed=4&at=53");
    for button in ["into", "out"] {
        browser.click(&format!("[data-move={button}]"));
        check_in_view(&browser, ":is(.toolbar button, .deck:not(.spacer))");
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_count_wraps_only_between_groups_of_digits() {
    let browser = phone("#/21?dirac-target=150");
    let groups = "[...match.childNodes].filter((node) => node.data).map((group) => {
        const range = new Range();
        range.selectNode(group);
        return group.length <= 4 && range.getClientRects().length === 1 }).join('|')";
    let whole = browser.map(".totals :is(b, .answer)", groups);
    assert!(whole.split('|').count() > 40 && !whole.contains("false"), "{whole}");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_phone_needs_no_sideways_scrolling() {
    let browser = Browser::open("");
    browser.be_a_phone(320, 700);
    for link in [
        "#/21?at=end",
        "#/21?board=24&rolls=6&dirac-target=100&at=9",
        "#/22?at=13.2.1",
        "#/22?deal=shuffle&at=end",
        "#/22?deal=text&text=4294967295+1%0A2+3",
    ] {
        browser.visit(link);
        assert_eq!(browser.run("return document.documentElement.scrollWidth"), 320, "{link}");
    }
}
