//! A stand-in for the site. It writes HTTP by hand, so that it can also break the rules of it.

use std::collections::{HashMap, VecDeque};
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use crate::pages;

pub const TOKEN: &str = "c0ffee01c0ffee01c0ffee01";
/// Another token of the same account.
pub const RENEWED: &str = "c0ffee02c0ffee02c0ffee02";
/// A token of another account.
pub const OTHER: &str = "c0ffee03c0ffee03c0ffee03";
pub const EXPIRED: &str = "c0ffee04c0ffee04c0ffee04";

#[derive(Clone, Debug)]
pub struct Request {
    /// Such as `GET /settings`.
    pub line: String,
    /// By their names in lower case.
    pub headers: HashMap<String, String>,
    pub form: HashMap<String, String>,
}

#[derive(Clone)]
pub enum Reply {
    /// These bytes, and then the connection is closed.
    Raw(String),
    /// These bytes, and then nothing until the client gives up.
    Stall(String),
}

impl Reply {
    pub fn new(status: u16, body: &str) -> Self {
        Self::Raw(format!("HTTP/1.1 {status} X\r\nContent-Length: {}\r\n\r\n{body}", body.len()))
    }

    pub fn redirect(status: u16, to: &str) -> Self {
        Self::Raw(format!("HTTP/1.1 {status} X\r\nLocation: {to}\r\nContent-Length: 0\r\n\r\n"))
    }

    pub fn verdict(words: &str) -> Self {
        Self::new(200, &pages::verdict(words))
    }
}

#[derive(Default)]
struct State {
    requests: Vec<Request>,
    scripts: HashMap<String, VecDeque<Reply>>,
    /// The parts that each account has solved.
    solved: [usize; 2],
}

#[derive(Clone)]
pub struct Mock {
    pub url: String,
    shared: Arc<(Mutex<State>, Condvar)>,
    hold: Arc<Mutex<()>>,
}

impl Mock {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let mock = Self { url, shared: Arc::default(), hold: Arc::default() };
        let server = mock.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let server = server.clone();
                std::thread::spawn(move || server.serve(stream));
            }
        });
        mock
    }

    /// Gives this reply, once, to the next request whose path ends so.
    pub fn next(&self, ending: &str, reply: Reply) {
        self.state().scripts.entry(ending.to_owned()).or_default().push_back(reply);
    }

    /// No reply leaves while the result lives.
    #[cfg(unix)]
    pub fn hold_replies(&self) -> std::sync::MutexGuard<'_, ()> {
        self.hold.lock().unwrap()
    }

    pub fn solve_in_browser(&self, parts: usize) {
        self.state().solved[0] = parts;
    }

    /// The requests since the last call.
    pub fn take(&self) -> Vec<Request> {
        std::mem::take(&mut self.state().requests)
    }

    /// Asserts which requests came since the last call.
    #[track_caller]
    pub fn saw(&self, expected: &[&str]) {
        assert_eq!(self.take().iter().map(|request| &request.line).collect::<Vec<_>>(), expected);
    }

    /// The answers sent since the last call, as `LEVEL:ANSWER`.
    pub fn posts(&self) -> Vec<String> {
        let posts = self.take().into_iter().filter(|request| request.line.starts_with("POST"));
        posts.map(|post| format!("{}:{}", post.form["level"], post.form["answer"])).collect()
    }

    pub fn await_request(&self, ending: &str) {
        let missing = |state: &mut State| !state.requests.iter().any(|r| r.line.ends_with(ending));
        let waited =
            self.shared.1.wait_timeout_while(self.state(), Duration::from_secs(300), missing);
        assert!(!waited.unwrap().1.timed_out(), "no request for {ending}");
    }

    fn state(&self) -> std::sync::MutexGuard<'_, State> {
        self.shared.0.lock().unwrap()
    }

    fn serve(&self, mut stream: TcpStream) {
        let Some(request) = receive(&mut stream) else { return };
        let reply = self.state().reply_to(request);
        self.shared.1.notify_all();
        drop(self.hold.lock());
        let (Reply::Raw(bytes) | Reply::Stall(bytes)) = &reply;
        let _ = stream.write_all(bytes.as_bytes());
        if matches!(reply, Reply::Stall(_)) {
            let _ = stream.read(&mut [0]);
        }
    }
}

impl State {
    fn reply_to(&mut self, request: Request) -> Reply {
        self.requests.push(request.clone());
        let mut scripts = self.scripts.iter_mut().filter(|(end, _)| request.line.ends_with(*end));
        if let Some(reply) = scripts.find_map(|(_, replies)| replies.pop_front()) {
            return reply;
        }
        let account = match request.headers.get("cookie").and_then(|c| c.strip_prefix("session=")) {
            Some(TOKEN | RENEWED) => Some(0),
            Some(OTHER) => Some(1),
            _ => None,
        };
        match (request.line.rsplit('/').next().unwrap(), account) {
            ("settings", Some(account)) => {
                let proof = format!("<code>ownerproof-70{account}-1-abc</code>");
                Reply::new(200, &pages::page(true, &proof))
            }
            ("input", Some(_)) => Reply::new(200, pages::INPUT),
            ("input", None) => Reply::new(400, pages::LOG_IN),
            ("answer", Some(account)) => Reply::verdict(&self.judge(account, &request.form)),
            ("settings" | "answer", None) => Reply::redirect(302, "/"),
            _ => Reply::new(200, &pages::puzzle(account.map(|account| self.solved[account]))),
        }
    }

    fn judge(&mut self, account: usize, form: &HashMap<String, String>) -> String {
        let solved = &mut self.solved[account];
        if form["level"] != (*solved + 1).to_string() {
            return pages::WRONG_LEVEL.to_owned();
        }
        let right: i64 = pages::ANSWERS[*solved].parse().unwrap();
        match form["answer"].parse::<i64>() {
            Ok(guess) if guess > right => pages::wrong("; your answer is too high"),
            Ok(guess) if guess < right => pages::wrong("; your answer is too low"),
            Ok(_) => {
                *solved += 1;
                pages::RIGHT.to_owned()
            }
            Err(_) => pages::wrong(""),
        }
    }
}

fn receive(stream: &mut TcpStream) -> Option<Request> {
    let mut bytes = Vec::new();
    loop {
        let mut chunk = [0; 4096];
        let count = stream.read(&mut chunk).ok().filter(|&count| count > 0)?;
        bytes.extend(&chunk[..count]);
        let mut slots = [httparse::EMPTY_HEADER; 32];
        let mut head = httparse::Request::new(&mut slots);
        let httparse::Status::Complete(end) = head.parse(&bytes).ok()? else { continue };
        let headers: HashMap<String, String> = (head.headers.iter())
            .map(|h| (h.name.to_lowercase(), String::from_utf8_lossy(h.value).into()))
            .collect();
        let length = headers.get("content-length").map_or(0, |length| length.parse().unwrap());
        if bytes.len() >= end + length {
            let form = form_urlencoded::parse(&bytes[end..]).into_owned().collect();
            return Some(Request {
                line: format!("{} {}", head.method?, head.path?),
                headers,
                form,
            });
        }
    }
}
