//! Back undoes a change of game.

use crate::browser::{Browser, CRUMBS, key};
use crate::server::{save, wait_until};

fn entries(browser: &Browser) -> u64 {
    browser.run("return history.length").as_u64().unwrap()
}

#[test]
#[ignore = "needs a browser"]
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
#[ignore = "needs a browser"]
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
#[ignore = "needs a browser"]
fn the_choice_in_force_changes_nothing() {
    let browser = Browser::open("");
    let cases: [(_, &[_]); 3] = [
        ("#/22?at=3", &["[data-source=example]", "[data-variant=recursive]"]),
        ("#/22?deal=shuffle&seed=4&at=3", &["[data-source=shuffle]"]),
        (
            "#/21?start1=4&start2=8&at=3",
            &["[data-source=example]", "[data-action=rules]", ".rules button"],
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

#[test]
#[ignore = "needs a browser"]
fn the_first_back_from_a_refused_link_returns_to_the_game() {
    let browser = Browser::open("#/22?deal=shuffle&at=4");
    browser.follow("#/22?at=13.999");
    browser.press(key::ESCAPE);
    browser.check(&format!(":is(.problem, {CRUMBS})"), "");
    assert!(browser.sees(".vacant"));
    browser.link_ending("#/22?at=13.999");
    browser.traverse("back");
    browser.check(CRUMBS, "round 4");
    browser.check(".vacant", "");

    // Another place in the same game needs no entry of its own.
    browser.traverse("forward");
    let before = entries(&browser);
    browser.click(".offer button");
    browser.link_ending("#/22?at=13.5");
    assert_eq!(entries(&browser), before);
}

#[test]
#[ignore = "needs a browser"]
fn an_entry_that_the_server_missed_keeps_its_game() {
    let browser = Browser::open("#/21?start1=2&at=5");
    browser.fill("[name=start1]", "3\n");
    browser.with_server_away(|| {
        browser.traverse("back");
        browser.click(".problem [aria-keyshortcuts=Escape]");
    });
    assert_eq!(browser.run("return location.hash"), "#/21?start1=2&at=5");
    browser.fill("[name=start1]", "6\n");
    browser.traverse("back");
    assert!(browser.text(".timeline span").starts_with("Turn 5 of"));
    assert_eq!(browser.map("[name=start1]", "match.value"), "2");
}

#[test]
#[ignore = "needs a browser"]
fn a_reload_and_back_say_that_the_input_has_changed() {
    let browser = Browser::open("#/22");
    let save = |text| save(browser.server.folder.path(), "inputs/2020/22/input.txt", text);
    let check = |message, round| {
        browser.check(".problem pre", message);
        browser.check(CRUMBS, round);
    };
    let changed = "Your input file has changed, so its game starts anew.";
    save("9 8 7 6\n1 2 3 4");
    browser.click("[data-source=input]");
    browser.press(key::RIGHT);
    browser.reload();
    check("", "round 2");
    save("6 7 8 9\n1 2 3 4");
    browser.reload();
    check(changed, "round 1");
    browser.reload();
    check("", "round 1");

    // The page has seen the new cards by the time that it returns to the old ones.
    browser.press(key::RIGHT);
    browser.click("[data-source=example]");
    save("7 6 8 9\n1 2 3 4");
    browser.click("[data-source=input]");
    (0..2).for_each(|_| browser.traverse("back"));
    check(changed, "round 1");
    browser.link_ending("#/22?deal=input");
}

#[test]
#[ignore = "needs a browser"]
fn the_last_of_some_quick_steps_survives_a_reload_and_back() {
    let browser = Browser::open("#/22");
    // With no timers, the address follows one step and then stays behind.
    let step_quickly = |first| {
        browser.run("window.setTimeout = () => {}");
        browser.press(key::RIGHT);
        browser.link_ending(first);
        browser.press(&key::RIGHT.repeat(2));
    };
    step_quickly("at=2");
    browser.reload();
    browser.check(CRUMBS, "round 4");
    step_quickly("at=5");
    browser.follow("#/21");
    browser.navigate("back");
    browser.wait_for(CRUMBS, "round 7");
}

#[test]
#[ignore = "needs a browser"]
fn a_move_waits_for_the_game_that_back_returns_to() {
    let browser = Browser::open("#/21?at=5");
    browser.fill("[name=start1]", "2\n");
    let before = entries(&browser);
    browser.with_slow_replies(|| {
        browser.navigate("back");
        wait_until("the page has gone back", || browser.map("[name=start1]", "match.value") == "4");
        browser.click("[data-move=step]");
    });
    browser.check(".timeline span", "Turn 6 of 331");
    assert_eq!(entries(&browser), before);
    browser.navigate("forward");
    browser.link_ending("#/21?start1=2");
}

#[test]
#[ignore = "needs a browser"]
fn back_from_a_pasted_game_shuts_the_box() {
    let browser = Browser::open("");
    for (link, text) in [("#/21", "7 2"), ("#/22", "1 2\n3")] {
        browser.visit(link);
        browser.paste(text);
        browser.navigate("back");
        browser.wait_for(".paste button", "");
    }
    browser.navigate("forward");
    browser.wait_for(".paste button", "Deal these cards");
}

#[test]
#[ignore = "needs a browser"]
fn the_table_is_dimmed_while_another_game_is_on_its_way() {
    let browser = Browser::open("#/21?at=5");
    let is_dimmed = || browser.map(".game", "getComputedStyle(match).opacity < 1") == "true";
    browser.with_slow_replies(|| {
        browser.fill("[name=start1]", "2\n");
        wait_until("a change dims the table", is_dimmed);
    });
    assert!(!is_dimmed());
    browser.with_slow_replies(|| {
        browser.navigate("back");
        wait_until("Back dims the table", is_dimmed);
    });
    assert!(!is_dimmed());
}

#[test]
#[ignore = "needs a browser"]
fn the_choice_in_force_brings_an_empty_table_back_to_its_place() {
    let browser = Browser::open("");
    for (link, choice) in [
        ("#/22?at=3", "[data-source=example]"),
        ("#/22?at=3", "[data-variant=recursive]"),
        ("#/22?deal=shuffle&seed=4&at=3", "[data-source=shuffle]"),
        ("#/22?deal=text&text=1+2+3%0A4&at=3", ".paste button"),
        ("#/21?at=3", "[data-source=example]"),
        // The form spells these games in another way than their links do.
        ("#/21?start2=8&start1=4&at=3", "[data-source=example]"),
        ("#/22?variant=recursive&seed=1&deal=shuffle&at=3", "[data-source=shuffle]"),
    ] {
        browser.visit(link);
        let table = browser.text(".stage");
        browser.follow("#/21?start1=1");
        browser.with_server_away(|| browser.traverse("back"));
        browser.click(choice);
        assert_eq!(browser.text(".stage"), table, "{choice} at {link}");
        browser.link_ending(link);
    }
}

#[test]
#[ignore = "needs a browser"]
fn an_ignored_name_and_a_changed_input_are_both_pointed_out() {
    let browser = Browser::open("#/22");
    let save = |text| save(browser.server.folder.path(), "inputs/2020/22/input.txt", text);
    save("9 8\n1 2");
    browser.click("[data-source=input]");
    save("8 9\n1 2");
    browser.follow("#/22?deal=input&seed=4");
    browser.check(
        ".problem pre",
        "Your input file has changed, so its game starts anew.\n\
         “seed” is ignored: this link takes deal, variant or at.",
    );
}
