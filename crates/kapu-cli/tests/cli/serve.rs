//! The server's guards. `web/tests` has the page.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::json;

struct Served(Child, String);

impl Served {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kapu"));
        let mut child = command
            .args(["serve", "--port", "0"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self(child, line.trim_start_matches("http://").trim_end_matches('/').into())
    }

    fn post(&self, route: &str, headers: &str, body: &str) -> String {
        let mut socket = TcpStream::connect(&self.1).unwrap();
        let headers = headers.replace("OWN", &self.1);
        let request = format!(
            "POST /api/v1/{route} HTTP/1.1\r\n{headers}\r\nContent-Type: application/json\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{body}",
            body.len()
        );
        // The server may hang up on a body that it refuses.
        let (mut reply, _) = (String::new(), socket.write_all(request.as_bytes()));
        let _ = socket.read_to_string(&mut reply);
        reply
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn only_its_own_pages_are_answered() {
    let server = Served::start();
    assert!(server.1.starts_with("127.0.0.1:"));
    let cases = [
        ("Host: OWN", 200),
        ("Host: localhost:1\r\nOrigin: http://localhost:1", 200),
        ("Host: rebound.example", 403),
        ("Host: OWN\r\nOrigin: https://other.example", 403),
        ("Host: OWN\r\nOrigin: null", 403),
    ];
    for (headers, status) in cases {
        let reply = server.post("lint", headers, r#"{"text": ""}"#);
        assert!(
            reply.starts_with(&format!("HTTP/1.1 {status}"))
                && reply.contains("default-src 'none'"),
            "{headers}: {reply}"
        );
    }
}

#[test]
fn a_bad_or_huge_request_gets_its_cause() {
    let server = Served::start();
    let cases = [
        ("lint", "{".into(), 400, "JSON"),
        ("lint", json!({"txt": ""}).to_string(), 422, "unknown field"),
        ("lint", json!({"text": "a".repeat(4 << 20)}).to_string(), 413, "length limit"),
        (
            "check",
            json!({"text": "", "urls": vec!["/"; 101], "agents": ["a"]}).to_string(),
            422,
            "100 URLs",
        ),
        ("edit", json!({"text": "<html>", "block": ["a"]}).to_string(), 422, "web page"),
        (
            "fix",
            json!({"text": "", "rule": "dead-rule", "line": 1}).to_string(),
            422,
            "no such fix",
        ),
        ("fetch", json!({"url": "file:///a.txt"}).to_string(), 422, "refused"),
    ];
    for (route, body, status, cause) in cases {
        let reply = server.post(route, "Host: OWN", &body);
        assert!(
            reply.starts_with(&format!("HTTP/1.1 {status}")) && reply.contains(cause),
            "{route}: {reply}"
        );
    }
}
