//! A refusal changes nothing.

use super::invariant::{self, UNPLAYED};
use crate::browser::{Browser, CRUMBS, key};
use crate::server::save;

#[test]
#[ignore = "needs a browser"]
fn a_refused_deal_leaves_the_game_playable_and_its_address_alone() {
    let browser = Browser::open("#/22?deal=shuffle&cards=12&at=2");
    let attempts: [(&dyn Fn(), &str, &str); 4] = [
        (&|| browser.paste("1 2o\n3"), "found `2o`", "Paste"),
        (&|| browser.paste(" "), "the input is empty", "Paste"),
        (&|| browser.click("[data-source=input]"), "there is no such file yet", "Shuffle"),
        (&|| browser.fill("[name=cards]", "500\n"), "from 2 to 200, not “500”", "Shuffle"),
    ];
    for (round, (attempt, words, chosen)) in (2..).zip(attempts) {
        attempt();
        assert!(browser.text(".problem pre").contains(words), "{words}");
        browser.check(CRUMBS, &format!("round {round}"));
        browser.check("[aria-pressed=true]", &format!("{chosen}|Recursive part 2"));
        browser.click("[data-move=over]");
        browser.link_ending(&format!("#/22?deal=shuffle&cards=12&at={}", round + 1));
        // The message outlasts a move as long as the form holds what was refused.
        let is_typed = !words.contains("file");
        assert_eq!(browser.text(".problem pre").contains(words), is_typed, "{words}");
        browser.press(key::ESCAPE);
        browser.check(".problem pre", "");
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_refused_paste_stays_in_its_box() {
    let browser = Browser::open("#/22?deal=text&text=1+2%0A3");
    browser.paste("1 x");
    browser.click("[data-variant=plain]");
    browser.check(".duel .card", "1|3");
    assert_eq!(browser.map("textarea", "match.value"), "1 x");

    // Beside another deal, the box shuts with its message, and keeps its text for the next try.
    browser.click("[data-source=example]");
    browser.paste("1 y");
    browser.press(key::ESCAPE);
    browser.check(":is(.problem, .paste)", "");
    browser.check(":focus", "Paste");
    browser.press(key::ENTER);
    assert_eq!(browser.map("textarea", "match.value"), "1 y");
}

#[test]
#[ignore = "needs a browser"]
fn what_the_server_missed_can_be_tried_again() {
    let browser = Browser::open("#/21?at=7");
    browser.with_server_away(|| browser.click("[data-move=step]"));
    browser.check(".timeline span", "Turn 7 of 331");
    browser.check(".problem button", "Try again|Dismiss");
    browser.click(".problem button");
    browser.check(".timeline span", "Turn 8 of 331");
    browser.check(".problem pre", "");

    browser.with_server_away(|| browser.fill("[name=start1]", "5\n"));
    browser.link_ending("#/21?at=8");
    browser.click(".problem button");
    browser.link_ending("#/21?start1=5");
}

#[test]
#[ignore = "needs a browser"]
fn a_place_past_the_end_offers_the_end() {
    let browser = Browser::open("#/21?at=9999");
    browser.check(".problem button", "Go to the last turn|Dismiss");
    browser.click(".problem button");
    browser.check(".timeline span", "Turn 331 of 331");
    browser.visit("#/22?at=13.99");
    browser.click(".problem button");
    browser.link_ending("#/22?at=13.5");
}

#[test]
#[ignore = "needs a browser"]
fn a_link_that_a_refused_value_overtook_loads_when_the_message_is_dismissed() {
    let browser = Browser::open("#/21");
    browser.with_slow_replies(|| {
        browser.follow("#/21?at=7");
        browser.fill("[name=start1]", "99\n");
    });
    assert!(browser.text(".problem pre").contains("not “99”"));
    browser.press(key::ESCAPE);
    browser.check(".timeline span", "Turn 7 of 331");
    browser.check(".problem pre", "");
}

#[test]
#[ignore = "needs a browser"]
fn refused_text_stays_refused_after_a_step_that_the_server_missed() {
    let browser = Browser::open("");
    for link in ["#/21", "#/22?deal=text&text=43+19%0A2+29+14"] {
        browser.visit(link);
        browser.paste("1 x");
        let refusal = browser.text(".problem pre");
        browser.with_server_away(|| browser.click("[data-move=step]"));
        browser.click(".offer button");
        browser.check(".problem pre", &refusal);
        assert_eq!(browser.map("textarea", "match.ariaInvalid"), "true");
    }
    browser.click("[data-variant=plain]");
    assert!(browser.text(".problem pre").contains("found `x`"));
    browser.link_ending("29+14&at=2");
}

#[test]
#[ignore = "needs a browser"]
fn a_choice_that_the_server_missed_is_taken_only_by_try_again() {
    let browser = Browser::open("");
    save(browser.server.folder.path(), "inputs/2021/21/input.txt", "1 2");
    for (link, choice, stepped, taken) in [
        ("#/22", "[data-variant=plain]", "#/22?at=2", "#/22?variant=plain"),
        ("#/22?deal=shuffle", "[data-source=example]", "shuffle&at=2", "#/22"),
        ("#/21", "[data-source=input]", "#/21?at=1", "#/21?start1=1&start2=2"),
    ] {
        browser.visit(link);
        let form = invariant::form(&browser);
        for (button, end) in [("[data-move=step]", stepped), (".offer button", taken)] {
            browser.with_server_away(|| browser.click(choice));
            assert_eq!(invariant::form(&browser), form);
            browser.click(button);
            browser.check(".problem", "");
            invariant::check(&browser);
            assert_eq!(invariant::form(&browser) == form, end == stepped, "{choice}, {button}");
            browser.link_ending(end);
        }
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_step_after_a_missed_choice_does_not_read_the_input_again() {
    let browser = Browser::open("#/22");
    let save = |text| save(browser.server.folder.path(), "inputs/2020/22/input.txt", text);
    save("9 8 7\n1 2 3");
    browser.click("[data-source=input]");
    browser.with_server_away(|| browser.click("[data-variant=plain]"));
    save("4 5 6\n1 2 3");
    browser.click("[data-move=step]");
    browser.check(".duel .card", "8|2");
    browser.check(".problem", "");
}

#[test]
#[ignore = "needs a browser"]
fn try_again_repeats_the_step_that_followed_a_missed_choice() {
    let browser = Browser::open("#/22");
    browser.with_server_away(|| {
        browser.click("[data-variant=plain]");
        browser.click("[data-move=step]");
    });
    browser.click(".offer button");
    browser.check(CRUMBS, "round 2");
    browser.check(".problem", "");
    browser.link_ending("#/22?at=2");
}

#[test]
#[ignore = "needs a browser"]
fn a_refused_choice_takes_the_one_that_it_overtook_out_of_the_form() {
    let browser = Browser::open("#/22");
    browser.with_slow_replies(|| {
        browser.click("[data-variant=plain]");
        browser.click("[data-source=input]");
    });
    browser.click("[data-move=step]");
    browser.check("[aria-pressed=true]", "Example|Recursive part 2");
    browser.check(".problem", "");
    browser.link_ending("#/22?at=2");
}

#[test]
#[ignore = "needs a browser"]
fn what_was_typed_before_a_refused_choice_is_pointed_out_until_it_is_played() {
    let browser = Browser::open("");
    for (link, field, text, played) in [
        ("#/22?deal=text&text=1+2%0A3", "textarea", "4 5\n6", "text=4+5%0A6"),
        ("#/22?deal=shuffle&seed=4", "[name=seed]", "7", "seed=7"),
        ("#/21?start1=2", "[name=start1]", "7", "start1=7"),
        ("#/21", "textarea", "7 2", "start1=7&start2=2"),
    ] {
        browser.visit(link);
        if browser.map(field, "true").is_empty() {
            browser.click("[data-source=text]");
        }
        browser.fill(field, text);
        browser.tap("[data-source=input]");
        assert!(browser.text(".problem pre").contains("no such file"), "{link}");
        browser.click("[data-move=step]");
        browser.check(".problem pre", UNPLAYED);
        assert_eq!(browser.map(field, "match.value"), text);
        browser.click(".offer button");
        browser.check(".problem", "");
        browser.link_ending(played);
    }
}

#[test]
#[ignore = "needs a browser"]
fn escape_calls_off_a_game_that_is_on_its_way() {
    let browser = Browser::open("");
    let pasted = "#/22?deal=text&text=1+2+3%0A4&at=2";
    let changes: [(&str, &dyn Fn()); 4] = [
        ("#/21?at=2", &|| browser.fill("[name=start1]", "5\n")),
        ("#/21?at=2", &|| browser.paste("7 2")),
        (pasted, &|| browser.paste("4 5\n6")),
        (pasted, &|| browser.click("[data-source=example]")),
    ];
    for (link, change) in changes {
        browser.visit(link);
        let shown = || (invariant::form(&browser), invariant::table(&browser));
        let before = shown();
        browser.with_slow_replies(|| {
            change();
            browser.press(key::ESCAPE);
        });
        assert_eq!(shown(), before);
        browser.link_ending(link);
    }
}

#[test]
#[ignore = "needs a browser"]
fn escape_lets_the_game_of_the_address_arrive() {
    let browser = Browser::open("#/21");
    for (turn, typed) in [(7, None), (9, Some("5\n"))] {
        browser.with_slow_replies(|| {
            browser.follow(&format!("#/21?at={turn}"));
            if let Some(typed) = typed {
                browser.fill("[name=start1]", typed);
            }
            browser.press(key::ESCAPE);
        });
        browser.check(".timeline span", &format!("Turn {turn} of 331"));
    }
}

#[test]
#[ignore = "needs a browser"]
fn an_input_that_is_off_the_board_is_quoted_and_not_called_damaged() {
    let browser = Browser::open("#/21?board=6&start1=1&start2=2");
    for second in ["9", "x"] {
        let text = format!("Player 1 starting position: 7\nPlayer 2 starting position: {second}\n");
        save(browser.server.folder.path(), "inputs/2021/21/input.txt", &text);
        browser.click("[data-source=input]");
        let message = browser.text(".problem pre");
        for words in ["input.txt: ", "1 to 6", "position: 7", "If the file is damaged, "] {
            assert!(message.contains(words), "{message}");
        }
    }
}
