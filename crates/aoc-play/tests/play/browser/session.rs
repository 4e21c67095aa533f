//! A WebDriver session, and all that differs between the browsers. It is with headless Chromium,
//! or with Firefox if `GECKODRIVER` is set.

use std::env;
use std::ffi::OsStr;
use std::net::{Ipv4Addr, TcpListener};
use std::process::Command;

use serde_json::{Value, json};

use crate::server::{PATIENCE, Process};

pub struct Session {
    agent: ureq::Agent,
    address: String,
    firefox: bool,
    _driver: Process,
}

impl Session {
    pub fn start() -> Self {
        let gecko = env::var_os("GECKODRIVER");
        let ((driver, port), mut capabilities) = match &gecko {
            Some(program) => (start_geckodriver(program), firefox()),
            None => (start_chromedriver(), chromium()),
        };
        capabilities["timeouts"] = json!({"script": PATIENCE.as_millis()});
        let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
        let mut session = Self {
            agent: config.timeout_global(Some(PATIENCE)).build().into(),
            address: format!("http://127.0.0.1:{}/session", port.trim_end_matches('.')),
            firefox: gecko.is_some(),
            _driver: driver,
        };
        let reply = session.post("", json!({"capabilities": {"alwaysMatch": capabilities}}));
        session.address += &format!("/{}", reply["sessionId"].as_str().unwrap());
        session
    }

    pub fn post(&self, path: &str, body: Value) -> Value {
        let request = self.agent.post(format!("{}{path}", self.address));
        let mut response = request.content_type("application/json").send(body.to_string()).unwrap();
        let text = response.body_mut().read_to_string().unwrap();
        assert!(response.status().is_success(), "{path} {body}: {text}");
        serde_json::from_str::<Value>(&text).unwrap()["value"].take()
    }

    /// A plain reload. In Firefox, WebDriver's own is a forced one, which never restores a form.
    pub fn reload(&self) {
        if self.firefox {
            self.in_firefox(
                "const { STATE_STOP, STATE_IS_WINDOW } = Ci.nsIWebProgressListener;
                const { promise: loaded, resolve } = Promise.withResolvers();
                const listener = {
                    onStateChange(progress, request, flags) {
                        if (flags & STATE_STOP && flags & STATE_IS_WINDOW) resolve();
                    },
                };
                gBrowser.addProgressListener(listener);
                BrowserCommands.reload();
                return loaded.then(() => gBrowser.removeProgressListener(listener))",
            );
        } else {
            self.post("/refresh", json!({}));
        }
    }

    /// Whether Back restores typed text. Firefox keeps none for a page that is sent with `no-store`.
    pub fn restores_forms(&self) -> bool {
        !self.firefox
    }

    /// Sets the size of the page's view, which can be less than the smallest window.
    pub fn resize(&self, width: u32, height: u32) {
        if self.firefox {
            self.in_firefox(&format!(
                "gBrowser.selectedBrowser.style.cssText =
                    'min-width: 0; min-height: 0; width: {width}px; height: {height}px'"
            ));
        } else {
            let mobile = width < height;
            let view =
                json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": mobile});
            self.devtools("Emulation.setDeviceMetricsOverride", view);
        }
    }

    /// Stands in for the system's settings of colours and motion.
    pub fn prefer(&self, scheme: &str, motion: &str) {
        if self.firefox {
            self.in_firefox(&format!(
                "Services.prefs.setIntPref('ui.systemUsesDarkTheme', +('{scheme}' === 'dark'));
                Services.prefs.setIntPref('ui.prefersReducedMotion', +('{motion}' === 'reduce'))"
            ));
        } else {
            let features = [("prefers-color-scheme", scheme), ("prefers-reduced-motion", motion)]
                .map(|(name, value)| json!({"name": name, "value": value}));
            self.devtools("Emulation.setEmulatedMedia", json!({"features": features}));
        }
    }

    /// The page's errors since the last call. A request that the server refuses is none.
    pub fn take_errors(&self) -> Vec<String> {
        let entries = if self.firefox {
            self.in_firefox(
                "const entries = Services.console.getMessageArray();
                Services.console.reset();
                return entries.map(({ message }) => ({ message }))
                    .filter(({ message }) => /^.JavaScript Error.*file: .http:/.test(message))",
            )
        } else {
            self.post("/se/log", json!({"type": "browser"}))
        };
        let messages = entries.as_array().unwrap().iter().map(|entry| entry["message"].to_string());
        messages.filter(|message| !message.contains("status of 422")).collect()
    }

    fn devtools(&self, command: &str, parameters: Value) {
        self.post("/goog/cdp/execute", json!({"cmd": command, "params": parameters}));
    }

    /// Runs a script in Firefox's own window, outside the page.
    fn in_firefox(&self, script: &str) -> Value {
        self.post("/moz/context", json!({"context": "chrome"}));
        let value = self.post("/execute/sync", json!({"script": script, "args": []}));
        self.post("/moz/context", json!({"context": "content"}));
        value
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // This closes the browser, which would outlive its driver.
        let _ = self.agent.delete(&self.address).call();
    }
}

fn start_chromedriver() -> (Process, String) {
    let program = env::var_os("CHROMEDRIVER").unwrap_or("chromedriver".into());
    // With `--port=0`, it takes a port that is free for IPv6, and exits if IPv4 has that in use.
    let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port();
    Process::start(Command::new(program).arg(format!("--port={port}")), "successfully on port ")
}

fn start_geckodriver(program: &OsStr) -> (Process, String) {
    let flags = ["--port=0", "--websocket-port=0", "--allow-system-access"];
    let mut command = Command::new(program);
    // Firefox then connects only to loopback, and lets `services.settings.server` be set.
    command.args(flags).env("MOZ_DISABLE_NONLOCAL_CONNECTIONS", "1");
    Process::start(&mut command, "Listening on 127.0.0.1:")
}

fn chromium() -> Value {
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

fn firefox() -> Value {
    let flags = ["--headless", "--width=1400", "--height=1000"];
    // These turn off Firefox's background networking.
    let prefs = json!({
        "app.normandy.enabled": false,
        "app.update.disabledForTesting": true,
        "browser.region.network.url": "",
        "browser.safebrowsing.blockedURIs.enabled": false,
        "browser.safebrowsing.downloads.enabled": false,
        "browser.safebrowsing.malware.enabled": false,
        "browser.safebrowsing.phishing.enabled": false,
        "datareporting.healthreport.uploadEnabled": false,
        "datareporting.policy.dataSubmissionEnabled": false,
        "datareporting.usage.uploadEnabled": false,
        "dom.push.connection.enabled": false,
        "extensions.systemAddon.update.enabled": false,
        "extensions.update.enabled": false,
        "media.gmp-manager.updateEnabled": false,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        "network.dns.disabled": true,
        "network.proxy.type": 0,
        "network.trr.mode": 5,
        "services.settings.server": "data:,#remote-settings-dummy/v1",
    });
    json!({"moz:firefoxOptions": {"args": flags, "prefs": prefs}})
}
