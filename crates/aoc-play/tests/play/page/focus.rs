//! The keyboard's focus is always on something that can be seen.

use super::invariant;
use crate::browser::{Browser, key};

/// Checks that the whole of an element shows in its frame, clear of the map's headings.
#[track_caller]
fn check_in_frame(browser: &Browser, selector: &str) {
    // The breadcrumb scrolls with the next repaint.
    browser.repaint();
    let hidden_pixels = browser.map(
        selector,
        "{ const frame = match.closest('.map-frame, .breadcrumb ol');
        const [box, outer] = [match, frame].map((each) => each.getBoundingClientRect());
        const heading = (selector) => frame.querySelector(selector)?.getBoundingClientRect();
        return Math.floor(Math.max(
            0,
            (heading('tbody th')?.right ?? outer.left) - box.left,
            (heading('thead')?.bottom ?? outer.top) - box.top,
            box.right - (outer.left + frame.clientWidth),
            box.bottom - (outer.top + frame.clientHeight),
        )) }",
    );
    let name = browser.map(selector, "match.title || match.textContent");
    assert_eq!(hidden_pixels, "0", "pixels of {name:?} are hidden");
}

#[test]
#[ignore = "needs a browser"]
fn the_arrow_keys_reach_only_cells_that_show_in_full() {
    let browser = Browser::open("");
    for (width, height, board) in [(360, 640, 11), (360, 640, 17), (1280, 720, 24)] {
        browser.session.resize(width, height);
        browser.visit(&format!("#/21?board={board}&start1=1&start2=1&dirac-target=5"));
        browser.focus(".map [aria-current]");
        for arrow in [key::RIGHT, key::DOWN, key::LEFT, key::UP] {
            for _ in 1..board {
                browser.press(arrow);
                check_in_frame(&browser, ":focus");
            }
        }
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_new_map_shows_its_starts_unless_another_cell_has_the_focus() {
    let browser = Browser::with_size(360, 640, "#/21?board=24&start1=20&start2=20&dirac-target=5");
    check_in_frame(&browser, ".map [aria-current]");
    browser.focus(".map [aria-current]");
    browser.press(key::LEFT);
    browser.follow("#/21?board=24&start1=1&start2=1&dirac-target=5");
    check_in_frame(&browser, ":focus");
}

#[test]
#[ignore = "needs a browser"]
fn a_breadcrumb_shows_in_full_while_it_has_the_focus() {
    // The window holds the whole table, so a key leaves the focus where it is.
    let browser = Browser::with_size(360, 1000, "");
    for (place, depth) in [("15.1", 1), ("15.8.1", 2), ("13.30.20.1", 3)] {
        for crumb in 1..=depth {
            browser.visit(&format!("#/22?deal=shuffle&seed=4&at={place}"));
            check_in_frame(&browser, ".breadcrumb [aria-current]");
            browser.focus("[name=follow]");
            browser.press(&key::TAB.repeat(crumb));
            check_in_frame(&browser, ":focus");
            browser.press(key::RIGHT);
            check_in_frame(&browser, ":focus");
        }
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_focus_moves_on_when_back_hides_its_field() {
    let browser = Browser::open("");
    for (earlier, later, field, heir) in [
        ("#/22", "#/22?deal=shuffle", "[name=seed]", "Step"),
        ("#/22", "#/22?deal=text&text=1%0A2", "textarea", "Paste"),
        ("#/21", "#/22?deal=shuffle", "[name=seed]", "Roll"),
        ("#/22?at=999", "#/22", "[data-move=end]", "Example"),
    ] {
        browser.visit(earlier);
        browser.follow(later);
        browser.click(field);
        browser.traverse("back");
        assert_eq!(browser.text(":focus"), heir, "from {later} to {earlier}");
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_focus_moves_on_when_a_message_over_an_empty_table_is_dismissed() {
    let browser = Browser::open("");
    for link in ["#/21?at=999", "#/22?at=999"] {
        browser.visit(link);
        browser.press(&[key::TAB, key::TAB].concat());
        browser.check(":focus", "Dismiss");
        browser.press(key::ENTER);
        browser.check(":focus", "Example");
    }
}

#[test]
#[ignore = "needs a browser"]
fn back_and_forward_leave_the_focus_in_the_window() {
    let browser = Browser::with_size(360, 640, "#/21?board=12");
    browser.session.prefer("light", "reduce");
    browser.focus(".map [aria-current]");
    browser.press(&[key::UP, key::ENTER].concat());
    for button in ["back", "forward"] {
        browser.traverse(button);
        browser.check(":focus-visible", "Roll");
        invariant::check(&browser);
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_window_follows_the_focus_that_long_counts_push_down() {
    let browser = Browser::with_size(360, 640, "");
    let push_down = |scroll: &str| {
        browser.visit("#/21?rolls=2");
        browser.with_slow_replies(|| {
            browser.fill("[name=dirac-target]", "100\n");
            browser.focus(".map [aria-current]");
            browser.press(key::UP);
            browser.run(scroll);
        });
    };
    push_down("document.activeElement.scrollIntoView(false)");
    assert!(browser.sees(".map :focus-visible"));

    // A user who has scrolled away from the focus is left there.
    push_down("scrollTo(0, 0)");
    assert_eq!(browser.run("return scrollY"), 0);
}

#[test]
#[ignore = "needs a browser"]
fn a_slider_keeps_the_focus_through_its_arrow_keys() {
    let browser = Browser::with_size(360, 640, "");
    for (link, end) in [("#/21?at=100", "at=102"), ("#/22?at=2", "at=4")] {
        browser.visit(link);
        browser.focus("section:not([hidden]) .scrubber");
        for _ in 0..2 {
            browser.map(".scrubber", "match.scrollIntoView({block: 'center'})");
            browser.press(key::RIGHT);
            assert!(browser.sees(".scrubber:focus"), "{link}");
        }
        browser.link_ending(end);
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_refused_field_is_marked_and_has_an_outline_only_with_the_focus() {
    let browser = Browser::open("");
    for (link, field) in [("#/21", "[name=start1]"), ("#/22?deal=text&text=1%0A2", "textarea")] {
        let styles = "['borderStyle', 'outlineStyle'].map((name) => getComputedStyle(match)[name])";
        browser.visit(link);
        browser.fill(field, "0.5");
        browser.press(key::TAB);
        assert_eq!(browser.map(field, styles), "dashed,none");
        browser.tab_back();
        assert_eq!(browser.map(field, styles), "dashed,solid");
    }
}

#[test]
#[ignore = "needs a browser"]
fn no_frame_or_heading_covers_the_focus_ring() {
    // An outline cannot be hit, so an element of its size stands in for it.
    let covered_sides = "{ match.closest('.frame, .log ol').style.scrollbarWidth = 'none';
        match.scrollIntoView({block: 'nearest', inline: 'nearest'});
        const { outlineWidth, outlineOffset } = getComputedStyle(match);
        const ring = match.appendChild(document.createElement('i'));
        match.style.position = 'relative';
        ring.style.position = 'absolute';
        ring.style.inset = `calc(-1 * (${outlineWidth} + ${outlineOffset}))`;
        const { left, right, top, bottom } = ring.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const sides = {left: [left + 1, y], right: [right - 2, y], top: [x, top + 1], bottom: [x, bottom - 2]};
        return Object.keys(sides).filter((side) => document.elementFromPoint(...sides[side]) !== ring) }";
    let browser = Browser::open("");
    for (width, height, board) in [(360, 640, 10), (360, 640, 17), (1280, 720, 10)] {
        browser.session.resize(width, height);
        browser.visit(&format!("#/21?board={board}&dirac-target=5&at=3"));
        browser.press(key::TAB);
        for control in
            [".map td button", ".map tr:last-child td:last-child button", "#dice .log button"]
        {
            browser.focus(control);
            assert_eq!(browser.map(":focus-visible", "true"), "true");
            assert_eq!(browser.map(":focus", covered_sides), "", "{control} at {width} px");
        }
    }
}
