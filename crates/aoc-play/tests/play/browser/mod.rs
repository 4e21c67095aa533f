//! What a user does in a browser, and what they see there.

mod session;

use std::thread;

use serde_json::{Value, json};

use self::session::Session;
use crate::server::{Server, wait_until};

/// WebDriver's codes for keys.
pub mod key {
    pub const TAB: &str = "\u{E004}";
    pub const ESCAPE: &str = "\u{E00C}";
    pub const ENTER: &str = "\u{E007}";
    pub const END: &str = "\u{E010}";
    pub const HOME: &str = "\u{E011}";
    pub const LEFT: &str = "\u{E012}";
    pub const UP: &str = "\u{E013}";
    pub const RIGHT: &str = "\u{E014}";
    pub const DOWN: &str = "\u{E015}";
    pub const CONTROL: &str = "\u{E009}";
    pub const SELECT_ALL: &str = "\u{E009}a";
}

/// The round of each open game of Crab Combat.
pub const CRUMBS: &str = ".breadcrumb small";

/// Every selector is taken to be within the game that is shown.
const SHOWN: &str = "main > section:not([hidden])";

/// A browser with its own server. An error left in its console fails the test.
pub struct Browser {
    pub server: Server,
    pub session: Session,
}

impl Browser {
    pub fn open(link: &str) -> Self {
        let browser = Self { server: Server::start(), session: Session::start() };
        browser.visit(link);
        browser
    }

    pub fn with_size(width: u32, height: u32, link: &str) -> Self {
        let browser = Self::open("");
        browser.session.resize(width, height);
        browser.visit(link);
        browser
    }

    /// Loads the page afresh, at the part of a link from `#` on.
    pub fn visit(&self, link: &str) {
        self.post("/url", json!({"url": "about:blank"}));
        self.post("/url", json!({"url": format!("{}{link}", self.server.address)}));
        self.settle();
    }

    /// Goes to another link within the page that is loaded.
    pub fn follow(&self, link: &str) {
        self.run(&format!(
            "return new Promise((done) => {{ window.onhashchange = () => done(); location.hash = {link:?} }})"
        ));
        self.settle();
    }

    /// Presses the browser's `back` or `forward` button.
    pub fn navigate(&self, button: &str) {
        self.post(&format!("/{button}"), json!({}));
        self.settle();
    }

    pub fn reload(&self) {
        self.session.reload();
        self.settle();
    }

    /// Presses `back` or `forward` within the page, and waits until the page has dealt with it.
    pub fn traverse(&self, button: &str) {
        self.run("window.arrived = false; window.onhashchange = () => (window.arrived = true)");
        self.navigate(button);
        wait_until("the address has changed", || self.run("return arrived") == true);
        self.settle();
    }

    /// Goes to another page, and comes back with the browser's Back button.
    pub fn leave_and_return(&self) {
        self.post("/url", json!({"url": "about:blank"}));
        self.navigate("back");
    }

    /// Waits until the page has done what it puts off to the next repaint.
    pub fn repaint(&self) {
        self.run("return new Promise((done) => requestAnimationFrame(() => done()))");
    }

    /// The address from `#` on, once it ends as expected.
    #[track_caller]
    pub fn link_ending(&self, end: &str) -> String {
        let link = || self.run("return location.hash").as_str().unwrap().to_owned();
        wait_until(&format!("the link ends in {end}"), || link().ends_with(end));
        link()
    }

    pub fn click(&self, selector: &str) {
        self.click_anywhere(&format!("{SHOWN} {selector}"));
    }

    pub fn click_anywhere(&self, selector: &str) {
        self.post(&format!("{}/click", self.element(selector)), json!({}));
        self.settle();
    }

    pub fn focus(&self, selector: &str) {
        self.run(&format!("document.querySelector({selector:?}).focus()"));
    }

    /// Types over what a field holds, with Enter for each line break.
    pub fn fill(&self, selector: &str, text: &str) {
        let field = self.element(&format!("{SHOWN} {selector}"));
        // Control is let go at the end of each call.
        for keys in [key::SELECT_ALL, &text.replace('\n', key::ENTER)] {
            self.post(&format!("{field}/value"), json!({"text": keys}));
        }
        self.settle();
    }

    pub fn paste(&self, text: &str) {
        if self.text(".paste button").is_empty() {
            self.click("[data-source=text]");
        }
        self.fill("textarea", text);
        self.click(".paste button");
    }

    /// Presses each of these keys, wherever the focus is.
    pub fn press(&self, keys: &str) {
        let stroke =
            |key: char| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key}));
        let actions: Vec<Value> = keys.chars().flat_map(stroke).collect();
        self.post("/actions", json!({"actions": [{"type": "key", "id": "k", "actions": actions}]}));
        self.settle();
    }

    /// Presses Shift+Tab.
    pub fn tab_back(&self) {
        let (shift, tab) = ("\u{E008}", key::TAB);
        let actions = [("keyDown", shift), ("keyDown", tab), ("keyUp", tab), ("keyUp", shift)]
            .map(|(kind, key)| json!({"type": kind, "value": key}));
        self.post("/actions", json!({"actions": [{"type": "key", "id": "k", "actions": actions}]}));
    }

    /// Drags a `mouse` or a `touch` from the middle of an element, by so many pixels.
    pub fn drag(&self, pointer: &str, selector: &str, [x, y]: [i32; 2]) {
        let by = json!({"type": "pointerMove", "origin": "pointer", "x": x / 5, "y": y / 5});
        let mut actions = vec![self.onto(selector), button("pointerDown")];
        actions.extend(vec![by; 5]);
        actions.push(button("pointerUp"));
        self.point(pointer, &actions);
    }

    /// A click that lasts until the page has dealt with the press.
    pub fn click_slowly(&self, selector: &str) {
        self.point("mouse", &[self.onto(selector), button("pointerDown")]);
        self.point("mouse", &[button("pointerUp")]);
    }

    /// A tap enters what was typed and makes its click at once, so no reply comes between them.
    pub fn tap(&self, selector: &str) {
        self.with_slow_replies(|| self.click(selector));
    }

    /// Taps the other game's tab, and comes back with the browser's Back button.
    pub fn switch_game_and_return(&self) {
        let title = self.text("h1");
        self.run("scrollTo(0, 0)");
        self.with_slow_replies(|| {
            self.click_anywhere(".masthead [aria-current=false]");
            wait_until("the other game is shown", || self.text("h1") != title);
        });
        wait_until("both games have their replies", || {
            self.run("return document.querySelector('[aria-busy=true]')").is_null()
        });
        self.traverse("back");
    }

    /// Clicks wherever the mouse is.
    pub fn click_again(&self) {
        self.point("mouse", &[button("pointerDown"), button("pointerUp")]);
    }

    /// Keeps every reply from the page while the user acts.
    pub fn with_slow_replies(&self, act: impl FnOnce()) {
        self.run(
            "const [fetchNow, gate] = [fetch, Promise.withResolvers()];
            window.release = () => { window.fetch = fetchNow; window.release = null; gate.resolve() };
            window.fetch = (...request) => gate.promise.then(() => fetchNow(...request))",
        );
        act();
        self.run("release()");
        self.settle();
    }

    /// Lets no request through to the server while the user acts.
    pub fn with_server_away(&self, act: impl FnOnce()) {
        self.run("window.realFetch = fetch; window.fetch = () => Promise.reject(new TypeError())");
        act();
        self.run("window.fetch = realFetch");
    }

    /// Does not wait for the page's replies while the user acts.
    #[cfg(unix)]
    pub fn without_waiting(&self, act: impl FnOnce()) {
        self.run("window.release = true");
        act();
        self.run("window.release = null");
        self.settle();
    }

    /// The text of every match that is visible, joined by `|`.
    pub fn text(&self, selector: &str) -> String {
        self.map(selector, "match.textContent")
    }

    /// A script's value for every `match` that is visible, joined by `|`.
    pub fn map(&self, selector: &str, expression: &str) -> String {
        let script = format!(
            "return [...document.querySelectorAll(arguments[0])]
                .filter((match) => match.checkVisibility()).map((match) => {expression}).join('|')"
        );
        let arguments = [format!("{SHOWN} {selector}")];
        let text = self.post("/execute/sync", json!({"script": script, "args": arguments}));
        text.as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn check(&self, selector: &str, expected: &str) {
        assert_eq!(self.text(selector), expected, "in {selector}");
    }

    /// For what follows an event that the browser sends in its own time.
    #[track_caller]
    pub fn wait_for(&self, selector: &str, expected: &str) {
        wait_until(&format!("{selector} is {expected}"), || self.text(selector) == expected);
    }

    pub fn run(&self, script: &str) -> Value {
        self.post("/execute/sync", json!({"script": script, "args": []}))
    }

    /// Whether there is a match, and each lies within the window with nothing over its middle.
    pub fn sees(&self, selector: &str) -> bool {
        let seen = self.map(
            selector,
            "{ const { top, bottom, left, right } = match.getBoundingClientRect();
            return top > -1 && left >= 0 && bottom <= innerHeight && right <= innerWidth
                && match.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2)) }",
        );
        seen.split('|').all(|seen| seen == "true")
    }

    fn settle(&self) {
        let busy = format!("document.querySelector('{SHOWN}')?.ariaBusy");
        let script = format!("return Boolean(window.release) || {busy} === 'false'");
        wait_until("the page has its reply", || self.run(&script) == true);
    }

    fn point(&self, pointer: &str, actions: &[Value]) {
        let kind = json!({"pointerType": pointer});
        let source =
            json!({"type": "pointer", "id": pointer, "parameters": kind, "actions": actions});
        self.post("/actions", json!({"actions": [source]}));
        self.settle();
    }

    /// The move to the middle of an element, which is scrolled into view if need be.
    fn onto(&self, selector: &str) -> Value {
        let element = self.find(&format!("{SHOWN} {selector}"));
        if !self.sees(selector) {
            let script = "arguments[0].scrollIntoView({block: 'center'})";
            self.post("/execute/sync", json!({"script": script, "args": [element]}));
        }
        json!({"type": "pointerMove", "origin": element, "x": 0, "y": 0})
    }

    fn find(&self, selector: &str) -> Value {
        self.post("/element", json!({"using": "css selector", "value": selector}))
    }

    fn element(&self, selector: &str) -> String {
        let id = &self.find(selector)["element-6066-11e4-a52e-4f735466cecf"];
        format!("/element/{}", id.as_str().unwrap())
    }

    fn post(&self, path: &str, body: Value) -> Value {
        self.session.post(path, body)
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        if !thread::panicking() {
            assert_eq!(self.session.take_errors(), [""; 0], "in the console");
        }
    }
}

fn button(action: &str) -> Value {
    json!({"type": action, "button": 0})
}
