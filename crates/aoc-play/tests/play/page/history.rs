//! Back undoes a change of game.

use crate::browser::{Browser, CRUMBS};

fn entries(browser: &Browser) -> u64 {
    browser.run("return history.length").as_u64().unwrap()
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn back_returns_to_each_deal_where_it_was_left() {
    let browser = Browser::open("#/22");
    let first = entries(&browser);
    (0..3).for_each(|_| browser.click("[data-move=step]"));
    browser.click("[data-variant=plain]");
    browser.click("[data-move=step]");
    browser.click("[data-source=shuffle]");
    browser.click(".shuffle button");
    assert_eq!(entries(&browser), first + 3);

    (0..2).for_each(|_| browser.navigate("back"));
    browser.wait_for(CRUMBS, "round 2");
    browser.check("[aria-pressed=true]", "Example|Plain part 1");
    browser.navigate("back");
    browser.wait_for(CRUMBS, "round 4");
    browser.navigate("forward");
    browser.wait_for(CRUMBS, "round 2");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn back_undoes_starts_rules_and_a_click_on_the_map() {
    let browser = Browser::open("#/21?at=5");
    browser.fill("[name=start1]", "2\n");
    browser.click("[data-action=rules]");
    browser.fill("[name=board]", "9\n");
    browser.click(".map [aria-label^='Starts 3 and 1']");
    for link in ["#/21?start1=2&board=9", "#/21?start1=2", "#/21?at=5"] {
        browser.navigate("back");
        browser.link_ending(link);
    }
    browser.wait_for(".timeline span", "Turn 5 of 331");
    assert_eq!(browser.map(".setup input, [name=board]", "match.value"), "4|8|10");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_choice_in_force_changes_nothing() {
    let browser = Browser::open("");
    let cases: [(_, &[_]); 3] = [
        ("#/22?at=3", &["[data-source=example]", "[data-variant=recursive]"]),
        ("#/22?deal=shuffle&seed=4&at=3", &["[data-source=shuffle]"]),
        (
            "#/21?start1=4&start2=8&at=3",
            &[
                "[data-source=example]",
                "[data-action=rules]",
                ".rules button",
                ".map [aria-current]",
            ],
        ),
    ];
    for (link, choices) in cases {
        browser.visit(link);
        let before = (entries(&browser), browser.text(".stage"));
        choices.iter().for_each(|choice| browser.click(choice));
        assert_eq!((entries(&browser), browser.text(".stage")), before);
        browser.link_ending(link);
    }
}
