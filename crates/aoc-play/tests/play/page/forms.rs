//! What was typed stays, and the whole form is what is tried.

use serde_json::json;

use super::invariant::{self, UNPLAYED};
use crate::browser::{Browser, key};
use crate::server::wait_until;

/// The values of the fields, with a `!` after each that is marked.
fn fields(browser: &Browser) -> String {
    browser.map("form input", "match.value + (match.ariaInvalid === 'true' ? '!' : '')")
}

#[test]
#[ignore = "needs a browser"]
fn the_puzzles_rules_bring_a_start_onto_their_board() {
    let browser = Browser::open("#/21?board=20&start1=15");
    browser.fill("[name=board]", "10\n");
    browser.check(".problem pre", "Player 1 must start on a square from 1 to 10, not “15”.");
    assert_eq!(fields(&browser), "15!|8|10|3|100|1000|3|21");
    browser.click(".rules button");
    browser.check(".problem pre", "The board has no square 15, so player 1 starts on 5.");
    assert_eq!(fields(&browser), "5|8|10|3|100|1000|3|21");
}

#[test]
#[ignore = "needs a browser"]
fn a_bad_value_is_marked_until_its_message_is_dismissed() {
    let browser = Browser::open("#/21");
    for text in ["2.5", "0", "11"] {
        browser.fill("[name=start2]", &format!("{text}\n"));
        let message = format!("Player 2 must start on a square from 1 to 10, not “{text}”.");
        browser.check(".problem pre", &message);
        assert_eq!(fields(&browser), format!("4|{text}!"));
    }
    browser.click(".problem button");
    assert_eq!(fields(&browser), "4|8");
}

#[test]
#[ignore = "needs a browser"]
fn a_refused_link_fills_the_form_and_can_be_put_right() {
    let browser = Browser::open("#/21?start1=25&rolls=9");
    browser.reload();
    assert_eq!(fields(&browser), "25|8|10|9!|100|1000|3|21");
    browser.fill("[name=rolls]", "2\n");
    browser.fill("[name=start1]", "5\n");
    browser.link_ending("#/21?start1=5&rolls=2");
    assert_eq!(fields(&browser), "5|8|10|2|100|1000|3|21");
}

#[test]
#[ignore = "needs a browser"]
fn a_slow_reply_leaves_alone_what_is_being_typed() {
    let browser = Browser::open("#/21?rolls=2");
    browser.with_slow_replies(|| {
        browser.fill("[name=practice-sides]", "50");
        browser.press(&[key::TAB, "5"].concat());
    });
    browser.press(&["4321", key::ENTER].concat());
    browser.link_ending("practice-sides=50&practice-target=54321");
}

#[test]
#[ignore = "needs a browser"]
fn a_click_on_the_map_counts_after_typing() {
    let browser = Browser::open("#/21?rolls=2");
    for (name, value, [one, two]) in [("dirac-target", 15, [3, 1]), ("board", 12, [2, 6])] {
        browser.fill(&format!("[name={name}]"), &value.to_string());
        browser.click_slowly(&format!(".map [aria-label^='Starts {one} and {two}:']"));
        assert_eq!(browser.map(".setup input", "match.value"), format!("{one}|{two}"));
        assert_eq!(browser.map(&format!("[name={name}]"), "match.value"), value.to_string());
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_fields_have_the_servers_presets_and_limits() {
    let browser = Browser::open("#/21");
    browser.click("[data-action=rules]");
    let call = |rules| browser.server.call("dirac-dice/position", json!({"rules": rules}));
    let presets = call(json!({})).json();
    let rules =
        browser.map(".rules input", "[match.name.replace('-', '_'), match.value, match.max]");
    assert_eq!(rules.split('|').count(), presets["rules"].as_object().unwrap().len());
    for rule in rules.split('|') {
        let [name, preset, max] = Vec::from_iter(rule.split(','))[..] else { panic!("{rule}") };
        assert_eq!(presets["rules"][name].to_string(), preset);
        call(json!({name: u32::MAX})).check_refusal(422, &format!("the limit is {max};"));
    }
    browser.visit("#/22?deal=shuffle&cards=4");
    let limit = format!("the limit is {};", browser.map("[name=cards]", "match.max"));
    let query =
        json!({"deal": {"source": "shuffle", "seed": "1", "cards": 9999}, "variant": "plain"});
    browser.server.call("crab-combat/position", query).check_refusal(422, &limit);
}

#[test]
#[ignore = "needs a browser"]
fn a_refused_value_is_tried_again_with_the_next_one() {
    let browser = Browser::open("#/21");
    browser.click("[data-action=rules]");
    browser.fill("[name=board]", "6\n");
    assert_eq!(fields(&browser), "4|8!|6|3|100|1000|3|21");
    browser.fill("[name=start2]", "3\n");
    assert_eq!(fields(&browser), "4|3|6|3|100|1000|3|21");
    browser.fill("[name=start1]", "12\n");
    browser.fill("[name=board]", "12\n");
    browser.link_ending("#/21?start1=12&start2=3&board=12");

    browser.visit("#/22?deal=shuffle&seed=4");
    browser.fill("[name=cards]", "999");
    for button in [".shuffle button", "[data-variant=plain]"] {
        browser.click(button);
        browser.check(".problem pre", "“Cards” must be a whole number from 2 to 200, not “999”.");
        assert!(fields(&browser).ends_with("|999!"));
    }
    browser.link_ending("#/22?deal=shuffle&seed=4");
}

#[test]
#[ignore = "needs a browser"]
fn a_value_that_the_server_missed_waits_for_try_again() {
    let browser = Browser::open("#/21?at=7");
    browser.with_server_away(|| browser.fill("[name=start1]", "5\n"));
    assert_eq!(fields(&browser), "5|8");
    browser.click("[data-move=step]");
    browser.check(".timeline span", "Turn 8 of 331");
    browser.check(".problem pre", UNPLAYED);
    assert_eq!(fields(&browser), "5|8");
    browser.click(".offer button");
    browser.link_ending("#/21?start1=5");
}

#[test]
#[ignore = "needs a browser"]
fn try_again_plays_a_missed_value_rather_than_the_step_that_followed_it() {
    let browser = Browser::open("#/21");
    browser.with_server_away(|| {
        browser.fill("[name=start1]", "7\n");
        browser.click("[data-move=step]");
    });
    browser.click(".offer button");
    browser.check(".problem", "");
    browser.link_ending("#/21?start1=7");
}

#[test]
#[ignore = "needs a browser"]
fn a_click_straight_after_typing_moves_the_new_game() {
    let browser = Browser::open("#/21?practice-target=900");
    browser.with_slow_replies(|| {
        browser.fill("[name=practice-target]", "500");
        browser.click("[data-move=end]");
    });
    assert!(browser.text(".verdict h3").starts_with("Player 1 wins"));
    browser.link_ending("#/21?practice-target=500&at=165");

    browser.visit("#/22?deal=shuffle");
    browser.click("option[value='60']");
    browser.with_slow_replies(|| {
        browser.fill("[name=cards]", "2");
        browser.click(".play");
    });
    browser.wait_for(".answer", "5");
}

#[test]
#[ignore = "needs a browser"]
fn a_mark_goes_when_its_value_is_corrected() {
    let browser = Browser::open("#/21?board=25&rolls=9");
    browser.fill("[name=board]", "12\n");
    assert_eq!(fields(&browser), "4|8|12|9!|100|1000|3|21");
}

#[test]
#[ignore = "needs a browser"]
fn a_name_that_a_link_does_not_take_is_pointed_out() {
    let browser = Browser::open("");
    for (link, name) in [
        ("#/21?dirac_target=30", "dirac_target"),
        ("#/21?bord=20&start1=15", "bord"),
        ("#/22?seed=4", "seed"),
    ] {
        browser.visit(link);
        assert!(browser.text(".problem pre").contains(&format!("“{name}” is ignored")), "{link}");
    }
    browser.link_ending("#/22");
}

#[test]
#[ignore = "needs a browser"]
fn a_link_that_is_copied_straight_after_typing_has_the_new_value() {
    let browser = Browser::open("#/21?rolls=2");
    browser.run("navigator.clipboard.writeText = async (text) => (window.copied = text)");
    browser.with_slow_replies(|| {
        browser.fill("[name=dirac-target]", "30");
        browser.click_anywhere("#copy-link");
    });
    wait_until("the link is copied", || browser.run("return window.copied").is_string());
    let link = format!("{}#/21?rolls=2&dirac-target=30", browser.server.address);
    assert_eq!(browser.run("return copied"), link);
}

#[test]
#[ignore = "needs a browser"]
fn escape_and_back_give_up_a_half_typed_number() {
    let browser = Browser::open("");
    for (link, field, [first, second]) in [
        ("#/21?start1=", "[name=start1]", ["2", "3"]),
        ("#/22?deal=shuffle&seed=", "[name=seed]", ["2", "3"]),
    ] {
        let value = || browser.map(field, "match.value");
        browser.visit(&format!("{link}{first}"));
        browser.follow(&format!("{link}{second}"));
        browser.fill(field, "7");
        browser.press(key::ESCAPE);
        assert_eq!(value(), second, "{link}");
        browser.fill(field, "7");
        browser.traverse("back");
        assert_eq!(value(), first, "{link}");
        browser.press(key::TAB);
        browser.link_ending(&format!("{link}{first}"));
    }
}

#[test]
#[ignore = "needs a browser"]
fn controls_that_the_browser_restores_take_effect() {
    let browser = Browser::open("#/21?at=3");
    browser.click("option[value='15']");
    browser.click("[name=logarithmic]");
    let scale = browser.text(".scale li");
    browser.leave_and_return();
    let is_restored = browser.session.restores_forms();
    assert_eq!(browser.map("select", "match.value") == "15", is_restored);
    invariant::check_speed(&browser);
    assert_eq!(browser.text(".scale li") == scale, is_restored);
}
