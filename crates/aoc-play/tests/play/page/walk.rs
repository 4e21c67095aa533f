//! Whatever the user does, the form, the address and the table show one game.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::browser::{Browser, key};
use crate::server::wait_until;

const SEEDS: [u64; 3] = [1, 2, 3];
const ACTIONS_IN_A_WALK: u64 = 40;

#[derive(Clone, Copy, Debug)]
enum Action {
    TypeHalf,
    Enter,
    EnterRefused,
    Step,
    Escape,
    Dismiss,
    Back,
    BackWithoutServer,
    Forward,
    Follow,
    FollowRefused,
}

const ACTIONS: [Action; 12] = {
    use Action::*;
    [
        TypeHalf,
        TypeHalf,
        Enter,
        EnterRefused,
        Step,
        Escape,
        Dismiss,
        Back,
        BackWithoutServer,
        Forward,
        Follow,
        FollowRefused,
    ]
};

/// Games that differ in one field.
struct Family {
    /// A link up to the field's value.
    link: &'static str,
    name: &'static str,
    /// The field's value up to a number, and the keys that enter it.
    prefix: &'static str,
    enter: &'static [&'static str],
    /// What the table shows of a game, and what the server says that it should show at a place.
    table: &'static str,
    expected: fn(&Browser, &str, Option<u64>) -> String,
}

#[test]
#[ignore = "needs a browser"]
fn a_rule_of_dirac_dice_agrees_with_address_and_table() {
    walk(&Family {
        link: "#/21?rolls=2&practice-target=",
        name: "practice-target",
        prefix: "",
        enter: &[key::ENTER],
        table: ".timeline span",
        expected: |browser, target, at| {
            let rules = json!({"rolls": 2, "practice_target": target.parse::<u64>().unwrap()});
            let query = json!({"rules": rules, "turn": at.unwrap_or(0)});
            let position = browser.server.call("dirac-dice/position", query).json();
            format!("Turn {} of {}", position["turn"], position["turns"])
        },
    });
}

#[test]
#[ignore = "needs a browser"]
fn the_paste_box_agrees_with_address_and_table() {
    walk(&Family {
        link: "#/22?deal=text&variant=plain&text=",
        name: "text",
        prefix: "1 3 5 7 9\n2 4 6 8 ",
        enter: &[key::CONTROL, key::ENTER],
        table: ".deck .card",
        expected: |browser, text, at| {
            let deal = json!({"source": "text", "text": text});
            let query = json!({"deal": deal, "variant": "plain", "path": [at.unwrap_or(1)]});
            let decks = browser.server.call("crab-combat/position", query).json()["decks"].take();
            let cards = [0, 1].into_iter().flat_map(|side| decks[side].as_array().unwrap());
            Vec::from_iter(cards.map(Value::to_string)).join("|")
        },
    });
}

fn walk(family: &Family) {
    for mut random in SEEDS {
        let browser = Browser::open(&family.link_to("90"));
        let mut walker =
            Walker { family, browser, unentered: false, vacant: false, games: HashMap::new() };
        walker.check();
        for count in 0..ACTIONS_IN_A_WALK {
            random = random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let action = ACTIONS[(random >> 33) as usize % ACTIONS.len()];
            println!("{count}: {action:?}");
            walker.act(action, 100 + 20 * count);
            walker.check();
        }
    }
}

impl Family {
    fn link_to(&self, number: &str) -> String {
        format!("{}{}{number}", self.link, self.prefix.replace(' ', "+").replace('\n', "%0A"))
    }
}

struct Walker<'a> {
    family: &'a Family,
    browser: Browser,
    /// Whether the field may differ from the address, as its value is half typed or refused.
    unentered: bool,
    /// Whether the game of the address could not be loaded.
    vacant: bool,
    /// The field's value in each entry of the history, by the browser's key for that entry.
    games: HashMap<String, String>,
}

impl Walker<'_> {
    /// `number` is new to this walk, and so makes a game of its own.
    fn act(&mut self, action: Action, number: u64) {
        let (browser, family) = (&self.browser, self.family);
        let field = format!("[name={}]", family.name);
        let type_in = |number: &str, keys: &[&str]| {
            browser.fill(&field, &format!("{}{number}{}", family.prefix, keys.concat()));
        };
        let can = |way: &str| browser.run(&format!("return navigation.canGo{way}")) == true;
        let (good, bad) = (number.to_string(), format!("{number}.5"));
        (self.unentered, self.vacant) = match action {
            Action::TypeHalf => {
                type_in(&good, &[]);
                (true, self.vacant)
            }
            Action::Enter => {
                type_in(&good, family.enter);
                (false, false)
            }
            Action::EnterRefused => {
                type_in(&bad, family.enter);
                (true, self.vacant)
            }
            Action::Step if !self.vacant => {
                browser.click("[data-move=step]");
                (self.unentered, false)
            }
            Action::Escape => {
                browser.press(key::ESCAPE);
                (false, self.vacant)
            }
            Action::Dismiss if browser.sees(".problem") => {
                browser.click(".problem [aria-keyshortcuts=Escape]");
                // The click leaves the field, which enters a half-typed value.
                (false, self.vacant && browser.text(family.table).is_empty())
            }
            Action::Back | Action::Forward if can(&format!("{action:?}")) => {
                browser.traverse(&format!("{action:?}").to_lowercase());
                (false, self.param(family.name).is_some_and(|value| value.ends_with(".5")))
            }
            Action::BackWithoutServer if can("Back") => {
                browser.with_server_away(|| browser.traverse("back"));
                (false, true)
            }
            Action::Follow => {
                browser.follow(&family.link_to(&good));
                (false, false)
            }
            Action::FollowRefused => {
                browser.follow(&family.link_to(&bad));
                (false, true)
            }
            _ => return,
        };
    }

    fn check(&mut self) {
        let (browser, family) = (&self.browser, self.family);
        let value = self.param(family.name).unwrap();
        if !self.unentered {
            assert_eq!(browser.map(&format!("[name={}]", family.name), "match.value"), value);
        }
        if self.vacant {
            browser.check(family.table, "");
        } else {
            // The address may lag a step behind for a moment.
            wait_until("the table shows the game of the address", || {
                let at = self.param("at").map(|at| at.parse().unwrap());
                browser.text(family.table) == (family.expected)(browser, &value, at)
            });
        }

        let entries = browser.run(&format!(
            "return navigation.entries().map(({{ key, url }}) =>
                [key, new URLSearchParams(url.split('?')[1]).get('{}')])",
            family.name
        ));
        let entries: Vec<(String, String)> = serde_json::from_value(entries).unwrap();
        assert!(entries.windows(2).all(|two| two[0].1 != two[1].1), "Back does nothing somewhere");
        for (key, game) in entries {
            assert_eq!(*self.games.entry(key).or_insert(game.clone()), game, "a game is lost");
        }
    }

    fn param(&self, name: &str) -> Option<String> {
        let script =
            format!("return new URLSearchParams(location.hash.split('?')[1]).get('{name}')");
        self.browser.run(&script).as_str().map(str::to_owned)
    }
}
