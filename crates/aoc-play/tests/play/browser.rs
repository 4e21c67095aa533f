//! Headless Chromium, driven through chromedriver by the few WebDriver commands that tests need.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use serde_json::{Value, json};

use crate::server::{PATIENCE, Process, Server};

/// WebDriver's codes for keys.
pub mod key {
    pub const TAB: &str = "\u{E004}";
    pub const ESCAPE: &str = "\u{E00C}";
    pub const ENTER: &str = "\u{E007}";
    pub const END: &str = "\u{E010}";
    pub const HOME: &str = "\u{E011}";
    pub const LEFT: &str = "\u{E012}";
    pub const RIGHT: &str = "\u{E014}";
    pub const DOWN: &str = "\u{E015}";
    /// Control and A, and then Control let go.
    pub const SELECT_ALL: &str = "\u{E009}a\u{E000}";
}

/// The round of each open game of Crab Combat.
pub const CRUMBS: &str = ".breadcrumb small";

/// Every selector is taken to be within the game that is shown.
const SHOWN: &str = "main > section:not([hidden])";

#[track_caller]
pub fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !done() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

/// A browser with its own server. An error left in its console fails the test.
pub struct Browser {
    pub server: Server,
    agent: ureq::Agent,
    session: String,
    _driver: Process,
}

impl Browser {
    pub fn open(link: &str) -> Self {
        let (driver, port) = start_driver();
        let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
        let mut browser = Self {
            server: Server::start(),
            agent: config.timeout_global(Some(PATIENCE)).build().into(),
            session: format!("http://127.0.0.1:{port}/session"),
            _driver: driver,
        };
        let session = browser.post("", json!({"capabilities": {"alwaysMatch": capabilities()}}));
        browser.session += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser.visit(link);
        browser
    }

    /// Loads the page afresh, at the part of a link from `#` on.
    pub fn visit(&self, link: &str) {
        self.post("/url", json!({"url": "about:blank"}));
        self.post("/url", json!({"url": format!("{}{link}", self.server.address)}));
        self.settle();
    }

    /// Presses the browser's `back` or `forward` button, or `refresh`.
    pub fn navigate(&self, button: &str) {
        self.post(&format!("/{button}"), json!({}));
        self.settle();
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

    /// Types over what a field holds.
    pub fn fill(&self, selector: &str, text: &str) {
        let field = self.element(&format!("{SHOWN} {selector}"));
        self.post(&format!("{field}/value"), json!({"text": format!("{}{text}", key::SELECT_ALL)}));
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

    /// Drags from the middle of an element to so many pixels right of that.
    pub fn drag(&self, selector: &str, pixels: i32) {
        let to =
            |x| json!({"type": "pointerMove", "origin": self.in_view(selector), "x": x, "y": 0});
        let button = |kind| json!({"type": kind, "button": 0});
        self.point(&[to(0), button("pointerDown"), to(pixels), button("pointerUp")]);
    }

    /// A click that lasts until the page has dealt with the press.
    pub fn click_slowly(&self, selector: &str) {
        let to = json!({"type": "pointerMove", "origin": self.in_view(selector), "x": 0, "y": 0});
        self.point(&[to, json!({"type": "pointerDown", "button": 0})]);
        self.point(&[json!({"type": "pointerUp", "button": 0})]);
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
        self.devtools("Network.enable", json!({}));
        self.devtools("Network.setBlockedURLs", json!({"urls": ["*/api/*"]}));
        act();
        self.devtools("Network.setBlockedURLs", json!({"urls": []}));
        self.take_console();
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

    /// Sends a command of the DevTools protocol.
    pub fn devtools(&self, command: &str, parameters: Value) {
        self.post("/goog/cdp/execute", json!({"cmd": command, "params": parameters}));
    }

    pub fn be_a_phone(&self, width: u32, height: u32) {
        let phone =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": true});
        self.devtools("Emulation.setDeviceMetricsOverride", phone);
    }

    /// Chromium notes in its console each request that the server refuses.
    #[track_caller]
    pub fn check_refusals(&self, count: usize) {
        let console = self.take_console();
        assert!(
            console.len() == count && console.iter().all(|line| line.contains("422")),
            "{console:?}"
        );
    }

    /// The errors and warnings in the console since the last call.
    fn take_console(&self) -> Vec<String> {
        let entries = self.post("/se/log", json!({"type": "browser"}));
        entries.as_array().unwrap().iter().map(|entry| entry["message"].to_string()).collect()
    }

    fn settle(&self) {
        let busy = format!("document.querySelector('{SHOWN}')?.ariaBusy");
        let script = format!("return Boolean(window.release) || {busy} === 'false'");
        wait_until("the page has its reply", || self.run(&script) == true);
    }

    fn point(&self, actions: &[Value]) {
        self.post(
            "/actions",
            json!({"actions": [{"type": "pointer", "id": "p", "actions": actions}]}),
        );
        self.settle();
    }

    fn in_view(&self, selector: &str) -> Value {
        let element = self.find(&format!("{SHOWN} {selector}"));
        let script = "arguments[0].scrollIntoView({block: 'center'})";
        self.post("/execute/sync", json!({"script": script, "args": [element]}));
        element
    }

    fn find(&self, selector: &str) -> Value {
        self.post("/element", json!({"using": "css selector", "value": selector}))
    }

    fn element(&self, selector: &str) -> String {
        let id = &self.find(selector)["element-6066-11e4-a52e-4f735466cecf"];
        format!("/element/{}", id.as_str().unwrap())
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let request = self.agent.post(format!("{}{path}", self.session));
        let mut response = request.content_type("application/json").send(body.to_string()).unwrap();
        let text = response.body_mut().read_to_string().unwrap();
        assert!(response.status().is_success(), "{path} {body}: {text}");
        serde_json::from_str::<Value>(&text).unwrap()["value"].take()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let errors = if thread::panicking() { Vec::new() } else { self.take_console() };
        // This closes Chromium, which would outlive its driver.
        let _ = self.agent.delete(&self.session).call();
        assert!(errors.is_empty(), "the console has {errors:#?}");
    }
}

fn start_driver() -> (Process, u16) {
    let program = env::var_os("CHROMEDRIVER").unwrap_or("chromedriver".into());
    let child = Command::new(program).arg("--port=0").stdout(Stdio::piped()).spawn();
    let mut driver = Process(child.expect("chromedriver must be on PATH, or in CHROMEDRIVER"));
    let mut lines = BufReader::new(driver.0.stdout.take().unwrap()).lines().map_while(Result::ok);
    let port = lines.find_map(|line| {
        line.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok()
    });
    thread::spawn(move || lines.count());
    (driver, port.expect("chromedriver names its port"))
}

fn capabilities() -> Value {
    let mut flags = vec![
        "--headless",
        "--window-size=1280,1000",
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ];
    // Chromium will not start as root with its sandbox.
    if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0") {
        flags.push("--no-sandbox");
    }
    let mut options = json!({"args": flags});
    if let Ok(binary) = env::var("CHROMIUM") {
        options["binary"] = binary.into();
    }
    json!({"goog:chromeOptions": options, "goog:loggingPrefs": {"browser": "WARNING"}})
}
