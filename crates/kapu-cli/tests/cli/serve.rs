//! The server's guards. `web/tests` has the page.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

/// A running `kapu serve`.
struct Served {
    process: Child,
    /// Such as `127.0.0.1:40000`.
    address: String,
}

struct Response {
    status: u16,
    /// The headers and the body.
    text: String,
}

impl Served {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kapu"));
        command.args(["serve", "--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn().unwrap();
        let mut url = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut url).unwrap();
        let address = url.trim().trim_start_matches("http://").trim_end_matches('/').to_owned();
        Self { process, address }
    }

    fn post(&self, route: &str, request: &Value) -> Response {
        self.send(route, &[&format!("Host: {}", self.address)], &request.to_string())
    }

    /// Written by hand, since an HTTP client would choose the Host itself.
    fn send(&self, route: &str, headers: &[&str], body: &str) -> Response {
        let request_line = format!("POST /api/v1/{route} HTTP/1.1");
        let length = format!("Content-Length: {}", body.len());
        let mut lines = vec![&request_line, "Content-Type: application/json", &length];
        lines.extend(headers);
        lines.extend(["Connection: close", "", body]);

        // The server may hang up on a body that it refuses, so neither step needs to succeed.
        let mut socket = TcpStream::connect(&self.address).unwrap();
        let mut text = String::new();
        let _ = socket.write_all(lines.join("\r\n").as_bytes());
        let _ = socket.read_to_string(&mut text);

        let status = text.split(' ').nth(1).unwrap().parse().unwrap();
        Response { status, text }
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Response {
    #[track_caller]
    fn refused(&self, status: u16, cause: &str) {
        assert_eq!(self.status, status, "{}", self.text);
        assert!(self.text.contains(cause), "{}", self.text);
    }
}

#[test]
fn only_its_own_pages_are_answered() {
    let server = Served::start();
    assert!(server.address.starts_with("127.0.0.1:"));
    let own_host = &format!("Host: {}", server.address);
    let cases: [(&[&str], u16); 5] = [
        (&[own_host], 200),
        (&["Host: localhost:1", "Origin: http://localhost:1"], 200),
        (&["Host: rebound.example"], 403),
        (&[own_host, "Origin: https://other.example"], 403),
        (&[own_host, "Origin: null"], 403),
    ];
    for (headers, status) in cases {
        let response = server.send("lint", headers, r#"{"text": ""}"#);
        assert_eq!(response.status, status, "{headers:?}");
        assert!(response.text.contains("default-src 'none'"), "{headers:?}");
    }
}

#[test]
fn a_malformed_request_gets_its_cause() {
    let server = Served::start();
    server.send("lint", &["Host: localhost"], "{").refused(400, "JSON");
    server.post("lint", &json!({"txt": ""})).refused(422, "missing field `text`");
    server.post("lint", &json!({"text": "", "txt": ""})).refused(422, "unknown field `txt`");
}

#[test]
fn a_huge_request_gets_its_cause() {
    let server = Served::start();
    server.post("lint", &json!({"text": "a".repeat(4 << 20)})).refused(413, "length limit");
    let many_urls = json!({"text": "", "urls": vec!["/"; 101], "agents": ["a"]});
    server.post("check", &many_urls).refused(422, "100 URLs");
}

#[test]
fn a_request_that_cannot_be_met_gets_its_cause() {
    let server = Served::start();
    server.post("edit", &json!({"text": "<html>", "block": ["a"]})).refused(422, "web page");
    let fix = json!({"text": "", "rule": "dead-rule", "line": 1});
    server.post("fix", &fix).refused(422, "no such fix");
    server.post("fetch", &json!({"url": "file:///a.txt"})).refused(422, "refused");
}
