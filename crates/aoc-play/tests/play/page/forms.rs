//! The form shows what is in force.

use serde_json::json;

use crate::browser::{Browser, key};

/// The values of the fields, with a `!` after each that is marked.
fn fields(browser: &Browser) -> String {
    browser.map("form input", "match.value + (match.ariaInvalid === 'true' ? '!' : '')")
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_puzzles_rules_bring_a_start_onto_their_board() {
    let browser = Browser::open("#/21?board=20&start1=15");
    browser.fill("[name=board]", "10\n");
    browser.check(".problem pre", "Player 1 must start on a square from 1 to 10, not “15”.");
    assert_eq!(fields(&browser), "15!|8|10!|3|100|1000|3|21");
    browser.click(".rules button");
    browser.check(".problem pre", "The board has no square 15, so player 1 starts on 5.");
    assert_eq!(fields(&browser), "5|8|10|3|100|1000|3|21");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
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
#[ignore = "needs Chromium and chromedriver"]
fn a_refused_link_fills_the_form_and_can_be_put_right() {
    let browser = Browser::open("#/21?start1=25&rolls=9");
    browser.navigate("refresh");
    assert_eq!(fields(&browser), "25|8|10|9!|100|1000|3|21");
    browser.fill("[name=rolls]", "2\n");
    browser.fill("[name=start1]", "5\n");
    browser.link_ending("#/21?start1=5&rolls=2");
    assert_eq!(fields(&browser), "5|8|10|2|100|1000|3|21");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_slow_reply_leaves_alone_what_is_being_typed() {
    let browser = Browser::open("#/21?rolls=2");
    browser.with_slow_replies(|| {
        browser.fill("[name=practice-sides]", "50");
        browser.press(&[key::TAB, "5"].concat());
    });
    browser.press("4321\n");
    browser.link_ending("practice-sides=50&practice-target=54321");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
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
#[ignore = "needs Chromium and chromedriver"]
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
