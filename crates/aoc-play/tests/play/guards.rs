//! What the server refuses.

use std::io::Write;
use std::path::Path;
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::server::{LIMIT_VARIABLE, Reply, Server, save};

fn with_headers(server: &Server, headers: &str) -> Reply {
    server.send(&format!("GET / HTTP/1.1\r\n{headers}\r\n\r\n"))
}

#[test]
fn only_its_own_host_is_answered() {
    let server = Server::start();
    for host in ["127.0.0.1:PORT", "localhost:PORT", "LOCALHOST:PORT"] {
        assert_eq!(with_headers(&server, &format!("Host: {host}")).status, 200);
    }
    for host in ["example.test:PORT", "localhost.example.test:PORT", "localhost:1", "localhost", ""]
    {
        with_headers(&server, &format!("Host: {host}")).check_refusal(403, "foreign Host");
    }
    with_headers(&server, "Accept: */*").check_refusal(403, "foreign Host");
    with_headers(&server, "Host: localhost:PORT\r\nHost: example.test").check_refusal(400, "twice");
}

#[test]
fn only_its_own_origin_is_answered() {
    let server = Server::start();
    let from = |origin| with_headers(&server, &format!("Host: localhost:PORT\r\nOrigin: {origin}"));
    assert_eq!(from("http://localhost:PORT").status, 200);
    for origin in ["http://example.test", "null", "http://localhost:1", "https://localhost:PORT"] {
        from(origin).check_refusal(403, "foreign Origin");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn it_listens_on_loopback_only() {
    let server = Server::start();
    let sockets = std::fs::read_to_string("/proc/net/tcp").unwrap();
    let loopback = u32::from_ne_bytes([127, 0, 0, 1]);
    assert!(sockets.contains(&format!("{loopback:08X}:{:04X} 00000000:0000 0A", server.port)));
}

#[test]
fn no_path_reaches_a_file() {
    let server = Server::start();
    save(server.folder.path(), "inputs/2020/22/input.txt", "1\n\n2\n");
    let absolute = server.folder.path().join("inputs/2020/22/input.txt");
    let paths = ["/inputs/2020/22/input.txt", "/dice/../main.js", "/%2e%2e/Cargo.toml", "/dice"];
    // One that starts with a drive letter is no address at all.
    for path in paths.into_iter().chain(absolute.to_str().filter(|_| cfg!(unix))) {
        server.get(path).check_refusal(404, "no such page");
    }
}

#[test]
fn every_file_of_the_page_is_embedded() {
    fn check(server: &Server, folder: &Path, route: &str) {
        for entry in folder.read_dir().unwrap().map(Result::unwrap) {
            let route = format!("{route}/{}", entry.file_name().display());
            match entry.path() {
                _ if route.contains("/.") => {}
                path if path.is_dir() => check(server, &path, &route),
                path => {
                    let text = std::fs::read_to_string(path).unwrap();
                    assert!(server.get(&route).body == text, "{route} is not in assets.rs");
                }
            }
        }
    }
    let server = Server::start();
    check(&server, &Path::new(env!("CARGO_MANIFEST_DIR")).join("web"), "");
    assert!(server.get("/?from=link").head.contains("Content-Security-Policy: default-src 'self'"));
}

#[test]
fn each_path_takes_its_own_methods() {
    let server = Server::start();
    let send = |line| server.send(&format!("{line} HTTP/1.1\r\nHost: localhost:PORT\r\n\r\n"));
    send("DELETE /").check_refusal(405, "GET, HEAD");
    assert!(send("GET /api/dirac-dice/position").head.contains("Allow: POST"));
    let head = send("HEAD /");
    assert_eq!((head.status, &*head.body), (200, ""));
}

#[test]
fn a_request_is_bounded_in_size() {
    let server = Server::start();
    let with = |more: &str| with_headers(&server, &format!("Host: localhost:PORT\r\n{more}"));
    let cookie = |bytes| with(&format!("Cookie: {}", "x".repeat(bytes))).status;
    assert_eq!([32_000, 33_000, 100_000].map(cookie), [200, 431, 431]);
    let headers = |more| with(&vec!["A: b"; more].join("\r\n")).status;
    assert_eq!([99, 100].map(headers), [200, 431]);
    with("Content-Length: 65537").check_refusal(413, "64 KiB");
    with("Content-Length: 9999999999999999999").check_refusal(413, "64 KiB");
    with("Transfer-Encoding: chunked").check_refusal(411, "Content-Length");
    let text = "1 ".repeat(100_000);
    server.call("dirac-dice/starts", json!({"text": text})).check_refusal(413, "64 KiB");
}

#[test]
fn a_malformed_request_is_refused() {
    let server = Server::start();
    assert_eq!(server.send("hello\r\n\r\n").status, 400);
    assert_eq!(with_headers(&server, "Host: localhost:PORT\r\nContent-Length: -1").status, 400);
    server.call("dirac-dice/position", json!({"tunr": 1})).check_refusal(400, "unknown field");
    server.call("dirac-dice/position", json!({"turn": -1})).check_refusal(400, "whole number");
}

#[test]
fn slow_clients_are_sent_away() {
    let server = Server::with(|command, _| _ = command.arg("--no-open").env_remove(LIMIT_VARIABLE));
    let silent_body = "POST / HTTP/1.1\r\nHost: localhost:PORT\r\nContent-Length: 9\r\n\r\n";
    let mut slow: Vec<_> = (0..20).map(|_| server.begin(silent_body)).collect();
    let mut trickle = server.begin("GET / HTTP/1.1\r\nCookie: ");
    slow.push(trickle.try_clone().unwrap());
    thread::spawn(move || {
        while trickle.write_all(b"x").is_ok() {
            thread::sleep(Duration::from_millis(200));
        }
    });
    for stream in slow {
        Reply::read(stream).check_refusal(408, "too long");
    }
}

#[test]
fn a_slow_client_holds_up_nobody() {
    let server = Server::start();
    let mut slow = server.begin("GET / HTTP/1.1\r\nHost: localhost:PORT\r\n");
    assert_eq!(server.get("/").status, 200);
    slow.write_all(b"\r\n").unwrap();
    assert_eq!(Reply::read(slow).status, 200);
}

#[test]
fn connections_are_bounded_and_come_free_again() {
    let server = Server::start();
    let idle: Vec<_> = (0..128).map(|_| server.begin("")).collect();
    Reply::read(server.begin("")).check_refusal(503, "too many open connections");
    // The server ends each of them once it has seen the client's end.
    for mut stream in idle {
        stream.shutdown(std::net::Shutdown::Write).unwrap();
        std::io::copy(&mut stream, &mut std::io::sink()).unwrap();
    }
    assert_eq!(server.get("/").status, 200);
}
