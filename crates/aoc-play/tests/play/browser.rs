//! Headless Chromium, driven through chromedriver by the few WebDriver commands that tests need.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use serde_json::{Value, json};

use crate::server::{PATIENCE, Process, Server};

/// WebDriver's codes for keys.
pub mod key {
    pub const ENTER: &str = "\u{E007}";
    pub const END: &str = "\u{E010}";
    pub const HOME: &str = "\u{E011}";
    pub const LEFT: &str = "\u{E012}";
    pub const RIGHT: &str = "\u{E014}";
    pub const DOWN: &str = "\u{E015}";
    /// Control and A, and then Control let go.
    pub const SELECT_ALL: &str = "\u{E009}a\u{E000}";
}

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
        let origin = self.find(&format!("{SHOWN} {selector}"));
        self.post(
            "/execute/sync",
            json!({"script": "arguments[0].scrollIntoView()", "args": [origin]}),
        );
        let to = |x| json!({"type": "pointerMove", "origin": origin, "x": x, "y": 0});
        let button = |kind| json!({"type": kind, "button": 0});
        let actions = [to(0), button("pointerDown"), to(pixels), button("pointerUp")];
        self.post(
            "/actions",
            json!({"actions": [{"type": "pointer", "id": "p", "actions": actions}]}),
        );
        self.settle();
    }

    /// The text of every match that is visible, joined by `|`.
    pub fn text(&self, selector: &str) -> String {
        let script = "return [...document.querySelectorAll(arguments[0])]
            .filter((match) => match.checkVisibility()).map((match) => match.textContent).join('|')";
        let arguments = [format!("{SHOWN} {selector}")];
        let text = self.post("/execute/sync", json!({"script": script, "args": arguments}));
        text.as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn check(&self, selector: &str, expected: &str) {
        assert_eq!(self.text(selector), expected, "in {selector}");
    }

    pub fn run(&self, script: &str) -> Value {
        self.post("/execute/sync", json!({"script": script, "args": []}))
    }

    /// Sends a command of the DevTools protocol's `Emulation` domain.
    pub fn emulate(&self, command: &str, parameters: Value) {
        let command = format!("Emulation.{command}");
        self.post("/goog/cdp/execute", json!({"cmd": command, "params": parameters}));
    }

    /// The errors and warnings in the console since the last call.
    pub fn take_console(&self) -> Vec<String> {
        let entries = self.post("/se/log", json!({"type": "browser"}));
        entries.as_array().unwrap().iter().map(|entry| entry["message"].to_string()).collect()
    }

    fn settle(&self) {
        let script = format!("return document.querySelector('{SHOWN}')?.ariaBusy");
        wait_until("the page has its reply", || self.run(&script) == "false");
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
