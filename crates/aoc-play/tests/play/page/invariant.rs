//! What holds after every action: the table plays what the form shows, or a message says why not,
//! the keyboard's focus is in the window, and Play has the speed of its menu.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::browser::Browser;
use crate::server::wait_until;

/// A game, by the names that a link uses.
pub type Params = BTreeMap<String, String>;

/// The message for a form that is ahead of the table, although nothing in it was refused.
pub const UNPLAYED: &str =
    "Your last change to the form was not played. “Try again” plays it, and “Dismiss” undoes it.";

const TABLE: &str = ":is(.timeline span, .totals .answer, .deck .card, .sizes h2 small)";

#[track_caller]
pub fn check(browser: &Browser) {
    check_address(browser);
    check_form(browser);
    check_focus(browser);
    check_speed(browser);
}

#[track_caller]
fn check_form(browser: &Browser) {
    if browser.text(":is(.problem, .vacant)").is_empty() {
        let mut game = form(browser);
        game.extend(address(browser).remove_entry("at"));
        assert_eq!(table(browser), table_of(browser, &game), "the form shows {game:?}");
    }
}

#[track_caller]
pub fn check_focus(browser: &Browser) {
    browser.repaint();
    let outside = browser.run(
        "const focus = document.querySelector(':focus-visible');
        if (focus === null) return null;
        const { top, bottom } = focus.getBoundingClientRect();
        return top > -1 && bottom < innerHeight + 1 ? null : `${focus.outerHTML} at ${top}`",
    );
    assert_eq!(outside, Value::Null, "the focus is outside the window");
}

/// Play waits as long between steps as the menu says. Every request counts as called off meanwhile,
/// so no step is taken, and the game and its message stay as they were.
#[track_caller]
pub fn check_speed(browser: &Browser) {
    let delays = browser.run(
        "const game = document.querySelector('section:not([hidden])');
        const signals = window.AbortSignal.prototype;
        const aborted = Object.getOwnPropertyDescriptor(signals, 'aborted');
        Object.defineProperty(signals, 'aborted', { get: () => true });
        const [later, delays] = [window.setTimeout, []];
        window.setTimeout = (act, delay) => void delays.push(delay);
        // Unlike a key, a click of the pointer neither scrolls nor moves the focus.
        const click = new MouseEvent('click', { bubbles: true, detail: 1 });
        game.querySelector('.play').dispatchEvent(click);
        window.setTimeout = later;
        return new Promise((done) => setTimeout(done)).then(() => {
            Object.defineProperty(signals, 'aborted', aborted);
            return [delays[0], 1000 / game.querySelector('select').value] })",
    );
    assert_eq!(delays[0], delays[1], "the milliseconds between steps");
}

/// The address may lag a step behind for a moment.
#[track_caller]
pub fn check_address(browser: &Browser) {
    wait_until("the table shows the game of the address, or none", || {
        let shown = table(browser);
        shown.is_empty() || shown == table_of(browser, &address(browser))
    });
}

/// Enough of the table to tell one game or place from another.
pub fn table(browser: &Browser) -> String {
    // A count such as `1,000` has no comma in the server's reply.
    browser.text(TABLE).replace(',', "")
}

pub fn address(browser: &Browser) -> Params {
    let script = "return Object.fromEntries(new URLSearchParams(location.hash.split('?')[1]))";
    serde_json::from_value(browser.run(script)).unwrap()
}

/// What the user sees in the form. Text in an open paste box comes before all else.
pub fn form(browser: &Browser) -> Params {
    let params = browser.run(
        "const game = document.querySelector('section:not([hidden])');
        const inputs = [...game.querySelectorAll('form input')];
        const params = Object.fromEntries(inputs.map(({ name, value }) => [name, value]));
        params.deal = game.querySelector('[data-source][aria-pressed=true]')?.dataset.source;
        params.variant = game.querySelector('[data-variant][aria-pressed=true]')?.dataset.variant;
        const box = game.querySelector('textarea');
        if (box.checkVisibility() && box.value !== '') {
            if (game.id === 'dice') [params.start1, params.start2] = box.value.split(' ');
            else [params.deal, params.text] = ['text', box.value];
        }
        return JSON.stringify(params)",
    );
    serde_json::from_str(params.as_str().unwrap()).unwrap()
}

/// What the server says that the table should show.
fn table_of(browser: &Browser, game: &Params) -> String {
    let table = match browser.text("h1").as_str() {
        "Dirac Dice" => dice_table(browser, game),
        _ => combat_table(browser, game),
    };
    table.unwrap_or("a refusal".into())
}

fn dice_table(browser: &Browser, game: &Params) -> Option<String> {
    let rules: BTreeMap<String, u64> =
        ["board", "rolls", "practice-sides", "practice-target", "dirac-sides", "dirac-target"]
            .into_iter()
            .filter(|&name| game.contains_key(name))
            .map(|name| Some((name.replace('-', "_"), game[name].parse().ok()?)))
            .collect::<Option<_>>()?;
    let starts = [number(game, "start1", 4)?, number(game, "start2", 8)?];
    let mut query = json!({"starts": starts, "rules": rules});
    let universes = ask(browser, "dirac-dice/universes", query.clone())?;
    query["turn"] = number(game, "at", 0)?.into();
    let position = ask(browser, "dirac-dice/position", query)?;
    let answer = universes["answer"].as_str().unwrap();
    Some(format!("Turn {} of {}|{answer}", position["turn"], position["turns"]))
}

fn combat_table(browser: &Browser, game: &Params) -> Option<String> {
    let text = |name, default| game.get(name).map_or(default, String::as_str);
    let deal = match text("deal", "example") {
        "text" => json!({"source": "text", "text": text("text", "")}),
        "shuffle" => {
            let cards = number(game, "cards", 50)?;
            json!({"source": "shuffle", "seed": text("seed", "1"), "cards": cards})
        }
        source => json!({"source": source}),
    };
    let path: Vec<u64> = text("at", "1").split('.').map(|round| round.parse().unwrap()).collect();
    let query = json!({"deal": deal, "variant": text("variant", "recursive"), "path": path});
    let position = ask(browser, "crab-combat/position", query)?;
    let cards = [0, 1].into_iter().flat_map(|side| position["decks"][side].as_array().unwrap());
    let cards = Vec::from_iter(cards.map(Value::to_string)).join("|");
    let rounds = &position["rounds"];
    let noun = if rounds == 1 { "round" } else { "rounds" };
    Some(format!("{cards}|over the {rounds} {noun} of this game"))
}

fn number(game: &Params, name: &str, default: u64) -> Option<u64> {
    game.get(name).map_or(Some(default), |text| text.parse().ok())
}

fn ask(browser: &Browser, route: &str, query: Value) -> Option<Value> {
    let reply = browser.server.call(route, query);
    (reply.status == 200).then(|| reply.json())
}
