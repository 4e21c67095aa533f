//! Starts the server, and talks to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// The deadline of each wait. It only keeps a broken test from hanging.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// Replaces the server's limits of a few seconds.
pub const LIMIT_VARIABLE: &str = "AOC_MOCK_LIMIT_MS";

#[track_caller]
pub fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !done() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

/// A process that ends with its test.
pub struct Process(pub Child);

impl Process {
    /// Waits until the program prints these words, and returns the rest of that line too.
    pub fn start(command: &mut Command, words: &'static str) -> (Self, String) {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut process = Self(child.unwrap_or_else(|error| panic!("{command:?}: {error}")));
        let output = BufReader::new(process.0.stdout.take().unwrap());
        let (found, rests) = mpsc::channel();
        thread::spawn(move || {
            for line in output.lines().map_while(Result::ok) {
                if let Some((_, rest)) = line.split_once(words) {
                    let _ = found.send(rest.to_owned());
                }
            }
        });
        let rest = rests.recv_timeout(PATIENCE);
        (process, rest.unwrap_or_else(|_| panic!("{command:?} never printed {words:?}")))
    }

    /// Sends a signal, such as `STOP`.
    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let script = format!("kill -s {name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_aoc-play"));
    command.args(arguments).env_remove("AOC_WORKSPACE");
    command.env(LIMIT_VARIABLE, PATIENCE.as_millis().to_string());
    command
}

pub fn save(root: &Path, name: &str, text: &str) {
    let path = root.join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, text).unwrap();
}

pub struct Server {
    #[cfg_attr(not(unix), expect(dead_code, reason = "only signals need it"))]
    pub process: Process,
    /// What it printed.
    pub address: String,
    pub port: u16,
    /// The folder that it runs in.
    pub folder: TempDir,
}

impl Server {
    /// A server whose checkout is an empty folder.
    pub fn start() -> Self {
        Self::with(|command, folder| _ = command.arg("--no-open").env("AOC_WORKSPACE", folder))
    }

    pub fn with(prepare: impl FnOnce(&mut Command, &Path)) -> Self {
        const ORIGIN: &str = "http://127.0.0.1:";
        let folder = tempfile::tempdir().unwrap();
        let mut command = command(&["--port", "0"]);
        prepare(command.current_dir(&folder), folder.path());
        let (process, rest) = Process::start(&mut command, ORIGIN);
        let port = rest.split('/').next().unwrap().parse().unwrap();
        Self { process, address: format!("{ORIGIN}{rest}"), port, folder }
    }

    /// Opens a connection and sends these bytes, with the port in place of `PORT`.
    pub fn begin(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(request.replace("PORT", &self.port.to_string()).as_bytes()).unwrap();
        stream
    }

    pub fn send(&self, request: &str) -> Reply {
        Reply::read(self.begin(request))
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path} HTTP/1.1\r\nHost: 127.0.0.1:PORT\r\n\r\n"))
    }

    pub fn begin_call(&self, route: &str, query: &Value) -> TcpStream {
        let body = query.to_string();
        let head = format!("Host: 127.0.0.1:PORT\r\nContent-Length: {}", body.len());
        self.begin(&format!("POST /api/{route} HTTP/1.1\r\n{head}\r\n\r\n{body}"))
    }

    pub fn call(&self, route: &str, query: Value) -> Reply {
        Reply::read(self.begin_call(route, &query))
    }
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Reply {
    pub fn read(mut stream: TcpStream) -> Self {
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").expect("a whole response");
        Self { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    #[track_caller]
    pub fn check_refusal(&self, status: u16, words: &str) -> Value {
        assert_eq!(self.status, status, "{}", self.body);
        let body: Value = serde_json::from_str(&self.body).unwrap();
        assert!(body["error"].as_str().unwrap().contains(words), "{body}");
        body
    }
}
