//! A seeded walk through the page on a phone's screen. After every action, the invariant holds, what
//! was typed is still there, and the form, the address and the history agree.

use std::collections::HashMap;

use super::invariant::{self, Params};
use crate::browser::{Browser, key};

#[derive(Clone, Copy, Debug)]
enum Action {
    TypeHalf,
    Enter,
    EnterRefused,
    EnterWithoutServer,
    EnterAndEscape,
    Choose,
    ChooseByTap,
    ChooseWithoutServer,
    ChooseSpeed,
    Step,
    StepWithoutServer,
    StepByKey,
    TryAgain,
    Tab,
    Escape,
    Dismiss,
    Back,
    BackWithoutServer,
    Forward,
    Follow,
    FollowRefused,
    Reload,
    LeaveAndReturn,
    SwitchGameAndReturn,
}

/// A walk takes each of these sequences twice, in a random order. Some faults show only when certain
/// actions follow each other, which a random order of single actions would seldom produce.
const SEQUENCES: &[&[Action]] = {
    use Action::*;
    &[
        &[TypeHalf],
        &[TypeHalf, Escape],
        &[TypeHalf, LeaveAndReturn, Choose],
        &[TypeHalf, Reload],
        &[TypeHalf, SwitchGameAndReturn, Step],
        &[TypeHalf, ChooseByTap, Step],
        &[TypeHalf, ChooseByTap, Dismiss],
        &[Enter, StepByKey],
        &[EnterAndEscape],
        &[EnterRefused],
        &[EnterRefused, SwitchGameAndReturn],
        &[EnterRefused, StepWithoutServer, TryAgain],
        &[EnterWithoutServer, Step, TryAgain],
        &[EnterWithoutServer, StepWithoutServer, TryAgain],
        &[Choose, Back],
        &[ChooseWithoutServer, Step],
        &[ChooseSpeed, LeaveAndReturn],
        &[Tab],
        &[Dismiss],
        &[Back, Forward],
        &[BackWithoutServer],
        &[Follow],
        &[FollowRefused],
    ]
};

/// Games that differ in one field, and in what some buttons choose.
struct Family {
    /// Decides the order of the walk's actions.
    seed: u64,
    /// A link up to the field's value.
    link: &'static str,
    name: &'static str,
    /// The field's value up to a number, and the keys that enter it.
    prefix: &'static str,
    enter: &'static [&'static str],
    /// Chooses another game without the field.
    choose: fn(&Browser, number: u64),
}

#[test]
#[ignore = "needs a browser"]
fn a_rule_of_dirac_dice_agrees_with_address_and_table() {
    walk(&Family {
        seed: 1,
        link: "#/21?rolls=2&practice-target=",
        name: "practice-target",
        prefix: "",
        enter: &[key::ENTER],
        choose: |browser, number| {
            if browser.text(".map").is_empty() {
                browser.click_slowly("[data-source=example]");
            } else {
                let arrow = if number % 3 == 0 { key::LEFT } else { key::UP };
                browser.focus("#dice .map [tabindex='0']");
                browser.press(&[arrow, key::ENTER].concat());
            }
        },
    });
}

#[test]
#[ignore = "needs a browser"]
fn the_paste_box_agrees_with_address_and_table() {
    walk(&Family {
        seed: 2,
        link: "#/22?deal=text&variant=plain&text=",
        name: "text",
        prefix: "1 3 5 7 9\n2 4 6 8 ",
        enter: &[key::CONTROL, key::ENTER],
        choose: choose_variant_or_missing_input,
    });
}

#[test]
#[ignore = "needs a browser"]
fn the_seed_agrees_with_address_and_table() {
    walk(&Family {
        seed: 3,
        link: "#/22?deal=shuffle&cards=12&seed=",
        name: "seed",
        prefix: "",
        enter: &[key::ENTER],
        choose: choose_variant_or_missing_input,
    });
}

fn choose_variant_or_missing_input(browser: &Browser, number: u64) {
    browser.click_slowly(match number % 3 {
        0 => "[data-source=input]",
        _ => "[data-variant][aria-pressed=false]",
    });
}

fn walk(family: &Family) {
    let browser = Browser::with_size(360, 640, &family.link_to("90"));
    // The map would otherwise start autoplay, and the table would never stand still.
    browser.session.prefer("light", "reduce");
    let mut walker =
        Walker { family, browser, draft: None, typed: None, vacant: false, games: HashMap::new() };
    walker.check();
    for (count, action) in (0..).zip(shuffled_actions(family.seed)) {
        println!("{count}: {action:?}");
        walker.act(action, 100 + 20 * count);
        walker.check();
    }
}

fn shuffled_actions(mut random: u64) -> Vec<Action> {
    let mut sequences = SEQUENCES.repeat(2);
    sequences.sort_by_cached_key(|_| {
        random = random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        random
    });
    sequences.concat()
}

impl Family {
    fn link_to(&self, number: &str) -> String {
        format!("{}{}{number}", self.link, self.prefix.replace(' ', "+").replace('\n', "%0A"))
    }
}

struct Walker<'a> {
    family: &'a Family,
    browser: Browser,
    /// What the user is still typing. It does not count until they enter it or leave the field.
    draft: Option<String>,
    /// What the user has typed and not given up, until the address has it. The field must hold it.
    typed: Option<String>,
    /// Whether the game of the address could not be loaded.
    vacant: bool,
    /// The game in each entry of the history, by the browser's key for that entry.
    games: HashMap<String, Params>,
}

impl Walker<'_> {
    /// `number` is new to this walk, and so makes a game of its own.
    fn act(&mut self, action: Action, number: u64) {
        let (browser, family) = (&self.browser, self.family);
        let field = format!("[name={}]", family.name);
        let type_in = |number: &str, keys: &[&str]| {
            browser.fill(&field, &format!("{}{number}{}", family.prefix, keys.concat()));
            Some(format!("{}{number}", family.prefix))
        };
        // Any visit replaces a number. Only an address with other cards replaces pasted ones.
        let is_number = family.name != "text";
        let linked = invariant::address(browser).remove(family.name);
        let is_replaced = || is_number || invariant::address(browser).remove(family.name) != linked;
        // Cards that have been entered outlast a message that is not about them.
        let message = browser.text(".problem pre");
        let is_aside = message.contains("no such file") || message.contains("does not answer");
        let is_given_up = is_number || self.draft.is_some() || !is_aside;
        let can = |way: &str| browser.run(&format!("return navigation.canGo{way}")) == true;
        let game = || {
            let mut game = invariant::address(browser);
            game.remove("at");
            game
        };
        let step = || {
            let (form, before) = (invariant::form(browser), game());
            browser.click_slowly("[data-move=step]");
            assert_eq!(invariant::form(browser), form, "a step has changed the form");
            // The click enters a half-typed value.
            assert!(self.draft.is_some() || game() == before, "a step has changed the game");
        };
        // For an action that may enter a value or ask for a game, and so fill an empty table.
        let still_vacant = || self.vacant && invariant::table(browser).is_empty();
        let link_is_refused = || invariant::address(browser)[family.name].ends_with(".5");
        let (good, bad) = (number.to_string(), format!("{number}.5"));
        self.vacant = match action {
            Action::TypeHalf => {
                self.typed = type_in(&good, &[]);
                self.draft = self.typed.clone();
                self.vacant
            }
            Action::Enter => {
                self.typed = type_in(&good, family.enter);
                assert_eq!(invariant::address(browser).remove(family.name), self.typed);
                false
            }
            Action::EnterRefused => {
                self.typed = type_in(&bad, family.enter);
                self.vacant
            }
            Action::EnterWithoutServer => {
                browser.with_server_away(|| self.typed = type_in(&good, family.enter));
                self.vacant
            }
            Action::EnterAndEscape => {
                let before = invariant::table(browser);
                browser.with_slow_replies(|| {
                    type_in(&good, family.enter);
                    browser.press(key::ESCAPE);
                });
                assert_eq!(invariant::table(browser), before, "the game has arrived after Esc");
                self.typed = None;
                self.vacant
            }
            Action::Choose => {
                (family.choose)(browser, number);
                still_vacant()
            }
            Action::ChooseByTap => {
                browser.with_slow_replies(|| (family.choose)(browser, number));
                still_vacant()
            }
            Action::ChooseWithoutServer => {
                browser.with_server_away(|| (family.choose)(browser, number));
                self.vacant
            }
            Action::ChooseSpeed if !self.vacant => {
                browser.click("option:is([value='5'], [value='15']):not(:checked)");
                false
            }
            Action::Step if !self.vacant => {
                step();
                false
            }
            Action::StepWithoutServer if !self.vacant => {
                browser.with_server_away(step);
                false
            }
            Action::StepByKey if !self.vacant => {
                browser.focus("section:not([hidden]) .scrubber");
                browser.press(key::RIGHT);
                assert_eq!(browser.map(":focus", "match.type"), "range", "the slider's focus");
                false
            }
            Action::TryAgain if browser.text(".offer") == "Try again" => {
                browser.click_slowly(".offer button");
                still_vacant()
            }
            Action::Tab => {
                // From the page's last control, Tab would leave the page for the browser's toolbar.
                browser.focus(&format!("section:not([hidden]) {field}"));
                browser.press(key::TAB);
                still_vacant()
            }
            Action::Escape => {
                browser.press(key::ESCAPE);
                self.typed.take_if(|_| is_given_up);
                self.vacant
            }
            Action::Dismiss if browser.sees(".problem") => {
                browser.click(".problem [aria-keyshortcuts=Escape]");
                self.typed.take_if(|_| is_given_up);
                // The click leaves the field, which enters a half-typed value.
                still_vacant()
            }
            Action::Back | Action::Forward if can(&format!("{action:?}")) => {
                browser.traverse(&format!("{action:?}").to_lowercase());
                self.typed.take_if(|_| is_replaced());
                link_is_refused()
            }
            Action::BackWithoutServer if can("Back") => {
                browser.with_server_away(|| browser.traverse("back"));
                self.typed.take_if(|_| is_replaced());
                true
            }
            Action::Follow => {
                browser.follow(&family.link_to(&good));
                self.typed.take_if(|_| is_replaced());
                false
            }
            Action::FollowRefused => {
                browser.follow(&family.link_to(&bad));
                self.typed.take_if(|_| is_replaced());
                true
            }
            Action::SwitchGameAndReturn => {
                browser.switch_game_and_return();
                self.typed.take_if(|_| is_replaced());
                link_is_refused()
            }
            // After these two, only the browser can restore what was typed.
            Action::Reload => {
                browser.reload();
                self.typed.take_if(|typed| *typed != browser.map(&field, "match.value"));
                link_is_refused()
            }
            Action::LeaveAndReturn => {
                browser.leave_and_return();
                self.typed.take_if(|_| is_number || !browser.session.restores_forms());
                link_is_refused()
            }
            _ => return,
        };
    }

    fn check(&mut self) {
        let (browser, family) = (&self.browser, self.family);
        self.draft.take_if(|draft| *draft != browser.map(":focus", "match.value"));
        if self.draft.is_none() {
            invariant::check(browser);
        } else {
            invariant::check_address(browser);
            invariant::check_focus(browser);
            invariant::check_speed(browser);
        }

        let linked = &invariant::address(browser)[family.name];
        self.typed.take_if(|typed| typed == linked);
        let value = browser.map(&format!("[name={}]", family.name), "match.value");
        assert_eq!(&value, self.typed.as_ref().unwrap_or(linked), "the text in the field");
        assert_eq!(invariant::table(browser).is_empty(), self.vacant, "the table is empty");

        let entries = browser.run(
            "return navigation.entries().map(({ key, url }) => {
                const { at, ...game } = Object.fromEntries(new URLSearchParams(url.split('?')[1]));
                return [key, game] })",
        );
        let entries: Vec<(String, Params)> = serde_json::from_value(entries).unwrap();
        assert!(entries.windows(2).all(|two| two[0].1 != two[1].1), "Back does nothing somewhere");
        for (key, game) in entries {
            assert_eq!(*self.games.entry(key).or_insert(game.clone()), game, "a game is lost");
        }
    }
}
