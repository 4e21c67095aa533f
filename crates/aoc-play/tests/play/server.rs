//! Starts the server, and talks to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

/// Only keeps a broken test from hanging.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// A process that ends with its test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_aoc-play"));
    command.args(arguments).env_remove("AOC_WORKSPACE");
    command
}

pub fn save(root: &Path, name: &str, text: &str) {
    let path = root.join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, text).unwrap();
}

pub struct Server {
    _process: Process,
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
        let folder = tempfile::tempdir().unwrap();
        let mut command = command(&["--port", "0"]);
        prepare(command.current_dir(&folder), folder.path());
        let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut process = Process(child);
        let output = BufReader::new(process.0.stdout.take().unwrap());
        let address = output.lines().next().expect("the server prints its address").unwrap();
        let rest = address.strip_prefix("http://127.0.0.1:").unwrap();
        let port = rest.split('/').next().unwrap().parse().unwrap();
        Self { _process: process, address, port, folder }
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
