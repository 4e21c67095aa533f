//! What the page says is true.

use crate::browser::Browser;

#[cfg(unix)]
#[test]
#[ignore = "needs a browser"]
fn a_suspended_server_is_announced_until_it_resumes() {
    let browser = Browser::open("#/21");
    browser.without_waiting(|| {
        browser.server.process.signal("STOP");
        browser.click("[data-move=step]");
        let announced = || browser.text(".problem").contains("Ctrl-Z");
        crate::server::wait_until("it is announced", announced);
        // In one script, as the warning might be back before a second could look.
        let dismiss = "(match.click(), match.checkVisibility())";
        assert_eq!(browser.map(".problem button", dismiss), "false");
        crate::server::wait_until("it is announced again", announced);
        browser.server.process.signal("CONT");
    });
    browser.check(".timeline span", "Turn 1 of 331");
    browser.check(".problem pre", "");
}

#[cfg(unix)]
#[test]
#[ignore = "needs a browser"]
fn dismissing_the_warning_of_a_suspended_server_calls_nothing_off() {
    let browser = Browser::open("#/22?deal=text&text=1+5+9%0A2+6+8");
    browser.without_waiting(|| {
        browser.server.process.signal("STOP");
        browser.paste("3 4\n7 10");
        let announced = || browser.text(".problem").contains("Ctrl-Z");
        crate::server::wait_until("it is announced", announced);
        browser.click(".dismiss");
        browser.server.process.signal("CONT");
    });
    assert_eq!(browser.map("textarea", "match.value"), "3 4\n7 10");
    browser.check(".duel .card", "3|7");
}

#[test]
#[ignore = "needs a browser"]
fn a_cell_that_one_player_always_wins_says_so() {
    // Every turn moves one square, so the start decides the game.
    let browser = Browser::open("#/21?rolls=1&dirac-sides=1&dirac-target=9");
    let labels = browser.map(".map button", "match.ariaLabel.split(': ')[1]");
    assert_eq!(
        std::collections::BTreeSet::from_iter(labels.split('|')),
        ["player 1 wins 100%", "player 2 wins 100%"].into()
    );
}

#[test]
#[ignore = "needs a browser"]
fn a_sub_game_names_its_cards_and_the_round_that_it_decides() {
    let browser = Browser::open("#/22?at=9");
    assert!(browser.text(".verdict p").contains("4 of player 1’s and 3 of player 2’s"));
    browser.visit("#/22?at=9.end");
    assert!(browser.text(".verdict p").ends_with("wins round 9 of the game around it."));
}

#[test]
#[ignore = "needs a browser"]
fn each_part_of_dirac_dice_states_its_die_and_its_target() {
    let browser = Browser::open("#/21?practice-sides=50&dirac-sides=4&dirac-target=12");
    browser.check(
        ".terms",
        "The die counts from 1 to 50, and then starts again. The first to 1,000 wins.\
         |The die has 4 sides, and the first to 12 wins.",
    );
}

#[test]
#[ignore = "needs a browser"]
fn an_apostrophe_is_quoted_as_it_was_pasted() {
    let browser = Browser::open("#/22");
    browser.paste("1 2's\n3");
    let message = browser.text(".problem pre");
    assert!(message.contains("found `2's`"), "{message}");
}
