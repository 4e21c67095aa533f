//! Both games, played to their answers.

use day21::{DiracDice, Rules};
use day22::{Deal, Variant};
use serde_json::json;

use crate::browser::{Browser, CRUMBS, key};
use crate::server::{save, wait_until};

fn dice_game(starts: [u32; 2], dirac_target: u64) -> DiracDice {
    DiracDice::new(starts, Rules { dirac_target, ..Rules::default() }).unwrap()
}

fn dirac_answer(game: &DiracDice) -> String {
    day21::fast::wins(game).unwrap().into_answer().to_string()
}

#[test]
#[ignore = "needs a browser"]
fn dice_roll_to_both_answers() {
    let browser = Browser::open("");
    (0..3).for_each(|_| browser.click("[data-move=step]"));
    browser.check(".score strong", "14|3");
    browser.click("[data-move=back]");
    browser.check(".dice span", "4|5|6");
    browser.check(".log b", "3|10");
    browser.click("[data-move=end]");
    browser.check(".verdict p", "Losing score 745 × 993 rolls =");
    browser.check(".answer", "739785|444356092776315");
    browser.check(".scale li", "0|10¹⁴|2×10¹⁴|3×10¹⁴");
    browser.click("summary");
    browser.wait_for(".universes tbody tr:nth-child(3) td", "3,359,232|26,079,750");
}

#[test]
#[ignore = "needs a browser"]
fn the_map_plays_a_pair_of_starts() {
    let browser = Browser::open("#/21");
    assert_eq!(browser.text(".map button").split('|').count(), 100);
    browser.click(".map [aria-label^='Starts 3 and 1: player 2']");
    browser.check(".totals .answer", &dirac_answer(&dice_game([3, 1], 21)));
    wait_until("a turn is played", || !browser.text(".log b").is_empty());
    browser.focus(".map [aria-current]");
    browser.press(&[key::DOWN, key::RIGHT, key::ENTER].concat());
    browser.click("[data-move=end]");
    let game = dice_game([4, 2], 21);
    let practice = day21::fast::practice(&game).unwrap().answer();
    browser.check(".answer", &format!("{practice}|{}", dirac_answer(&game)));
}

#[test]
#[ignore = "needs a browser"]
fn chosen_rules_give_exact_counts_and_a_link_restores_them() {
    let browser = Browser::open("#/21");
    browser.paste("7 2");
    browser.link_ending("start1=7&start2=2");
    browser.fill("[name=start2]", "5\n");
    browser.click("[data-action=rules]");
    browser.fill("[name=dirac-target]", "60\n");
    browser.click("[data-move=step]");
    browser.visit(&browser.link_ending("at=1"));
    browser.check(".totals .answer", &dirac_answer(&dice_game([7, 5], 60)));
    browser.check(".score strong", "3|0");

    browser.fill("[name=dirac-target]", "5000\n");
    assert!(browser.text(".problem pre").contains("from 1 to 200"));
    browser.click(".rules button");
    browser.check(".problem pre", "");
    browser.check(".totals .answer", &dirac_answer(&dice_game([7, 5], 21)));
}

#[test]
#[ignore = "needs a browser"]
fn combat_steps_and_autoplays_to_both_answers() {
    let browser = Browser::open("");
    browser.click_anywhere("nav [data-day='22']");
    wait_until("the cards are dealt", || browser.text(".duel .card") == "9|5");
    browser.click("[data-move=step]");
    browser.check("[data-player='1'] > .deck .card", "2|6|3|1|9|5");
    browser.click("option[value='60']");
    browser.click(".play");
    wait_until("autoplay ends", || browser.text(".play") == "Play");
    browser.check(".answer", "291");
    browser.click("[data-variant=plain]");
    browser.click("[data-move=end]");
    browser.check(".working", "3×10 + 2×9 + 10×8 + 6×7 + 8×6 + 5×5 + 9×4 + 4×3 + 7×2 + 1×1 = 306");
}

#[test]
#[ignore = "needs a browser"]
fn sub_games_are_entered_skipped_and_left() {
    let browser = Browser::open("#/22");
    browser.click("[data-move=find]");
    browser.check(".copied", "9|8|5|2|10|1|7");
    browser.click("[data-move=over]");
    browser.check(CRUMBS, "round 10");
    browser.click("[data-move=back]");
    browser.check(".verdict h3", "Player 2 wins the sub-game");
    browser.press("unini");
    browser.visit(&browser.link_ending("at=13.2.1"));
    browser.check(CRUMBS, "round 13|round 2|round 1");
    browser.check(".deck .card", "8|10|9|7|5");
    browser.click(".breadcrumb button");
    browser.click("[name=follow]");
    browser.click("[data-move=step]");
    browser.check(CRUMBS, "round 14");
}

#[test]
#[ignore = "needs a browser"]
fn the_keyboard_and_the_chart_move_through_a_game() {
    let browser = Browser::open("#/22");
    browser.press(&[&key::RIGHT.repeat(5), key::LEFT].concat());
    browser.check(CRUMBS, "round 5");
    browser.press(key::END);
    browser.check(".answer", "291");
    browser.press(key::HOME);
    browser.check(CRUMBS, "round 1");
    let width = browser.run("return document.querySelector('.plot').clientWidth");
    // The middle is between rounds 9 and 10, of 17.
    browser.drag("mouse", ".plot", [(width.as_f64().unwrap() * 2.5 / 17.0) as i32, 0]);
    browser.check(CRUMBS, "round 12");
    browser.press(key::LEFT);
    browser.check(CRUMBS, "round 11");
}

#[test]
#[ignore = "needs a browser"]
fn a_repeat_leads_to_its_earlier_round_and_a_link_restores_pasted_text() {
    let browser = Browser::open("#/22");
    let text = "Player 1: 43 19\nPlayer 2: 2 29 14";
    browser.paste(text);
    browser.click("[data-move=end]");
    browser.visit(&browser.link_ending("at=7"));
    assert_eq!(browser.run("return document.querySelector('#combat textarea').value"), text);
    browser.check(".verdict h3", "Player 1 wins the game by repeat");
    browser.check(".answer", "105");
    browser.check(".verdict button", "Show round 1");
    browser.click(".verdict button");
    browser.check(CRUMBS, "round 1");
    browser.click("[data-variant=plain]");
    browser.click("[data-move=end]");
    browser.check(".verdict h3", "The game never ends");
}

#[test]
#[ignore = "needs a browser"]
fn the_own_input_and_a_seeded_shuffle_are_dealt() {
    let browser = Browser::open("#/22");
    let check_answer = |seed| {
        browser.click("[data-move=end]");
        let deal = Deal::shuffled(50, seed).unwrap();
        let outcome = day22::fast::play(&deal, Variant::Recursive, &Default::default()).unwrap();
        browser.check(".answer", &outcome.score.to_string());
    };
    let input = Deal::shuffled(50, 1).unwrap().to_string();
    save(browser.server.folder.path(), "inputs/2020/22/input.txt", &input);
    browser.click("[data-source=input]");
    check_answer(1);
    browser.click("[data-source=shuffle]");
    browser.fill("[name=seed]", &format!("{}\n", u64::MAX));
    check_answer(u64::MAX);
}

#[test]
#[ignore = "needs a browser"]
fn bad_text_shows_the_parsers_message_as_text() {
    let browser = Browser::open("#/22");
    let text = "Player 1:\n<img src=x onerror=alert(1)>\n";
    browser.paste(text);
    browser.check(".problem pre", &text.parse::<Deal>().unwrap_err().to_string());
    assert_eq!(browser.run("return document.querySelector('main img')"), json!(null));
    browser.click(".problem button");
    browser.check(".duel .card", "9|5");
}

#[test]
#[ignore = "needs a browser"]
fn an_address_opens_the_game_that_it_names() {
    let browser = Browser::open("#/22/");
    browser.check("h1", "Crab Combat");
    browser.visit("#/23");
    browser.check(".problem pre", "There is no game “23” here, so this is Dirac Dice.");
}

#[test]
#[ignore = "needs a browser"]
fn theme_and_motion_follow_the_users_settings() {
    let browser = Browser::open("#/22");
    let look = |scheme: &str, motion: &str| {
        browser.session.prefer(scheme, motion);
        browser.visit("#/22");
        browser
            .run("window.moved = false; Element.prototype.animate = () => (window.moved = true)");
        browser.click("[data-move=step]");
        let paper = browser.run("return getComputedStyle(document.documentElement).background");
        (paper, browser.run("return moved"))
    };
    let (light, dark) = (look("light", "no-preference"), look("dark", "reduce"));
    assert_ne!(light.0, dark.0);
    assert_eq!((light.1, dark.1), (json!(true), json!(false)));
    browser.click_anywhere("#theme");
    assert_eq!(look("dark", "reduce").0, light.0);
}

#[test]
#[ignore = "needs a browser"]
fn an_error_in_the_pages_script_is_noticed() {
    let browser = Browser::open("#/21");
    browser.run("document.querySelector('#dice .play use').remove()");
    browser.click(".play");
    wait_until("the error is in the console", || {
        browser.session.take_errors().iter().any(|error| error.contains("the page has no"))
    });
}

#[test]
#[ignore = "needs a browser"]
fn a_link_may_close_a_sentence() {
    let browser = Browser::open("#/22?at=13.2.");
    browser.check(CRUMBS, "round 13|round 2");
    browser.link_ending("#/22?at=13.2");
    for link in ["#/22.", "#/22?variant=plain?", "#/21?start1=3\"", "#/21>", "#/22?at=3”]"] {
        browser.visit(link);
        assert_eq!(browser.text(".problem pre"), "", "{link}");
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_keys_step_as_before_after_a_click_on_the_chart() {
    let browser = Browser::open("#/22");
    let width = browser.run("return document.querySelector('.plot').clientWidth");
    browser.drag("mouse", ".plot", [(width.as_f64().unwrap() * -0.5 / 17.0) as i32, 0]);
    browser.check(CRUMBS, "round 9");
    browser.press(key::RIGHT);
    browser.check(CRUMBS, "round 9|round 1");
    browser.press(key::HOME);
    browser.check(CRUMBS, "round 1");
}
