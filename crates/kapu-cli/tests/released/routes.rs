//! Sends the requests in `routes.toml` to `kapu serve`.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::compare::compare;
use crate::formats::{Expected, parse_json};
use crate::recorded::{self, assert_all_passed};
use crate::sandbox::{DEFAULT_SITE, Sandbox};

const JSON: &str = "application/json";

/// One request, and what must hold of its response.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Case {
    name: String,
    /// The arguments that start the server, if they are not `serve --port 0`.
    pub serve: Option<String>,
    /// The method and the path.
    request: String,
    /// These are sent besides Host and Content-Type, or in their place.
    headers: BTreeMap<String, String>,
    body: String,
    /// A file in `inputs/` to send in place of `body`.
    body_file: Option<String>,
    /// Spaces are added to the body until it has this many bytes.
    pad_to: Option<usize>,

    status: u16,
    /// The type of the response, if it is not JSON.
    content_type: Option<String>,
    json: Option<String>,
    /// What the `text` field of the response means.
    robots_txt: Option<String>,
    /// The User-Agent with which the server fetches the site.
    user_agent: Option<String>,
}

impl Case {
    fn check(&self) -> Result<()> {
        let sandbox = Sandbox::with_inputs(DEFAULT_SITE);
        let server = KapuServer::start(&sandbox, self.serve.as_deref().unwrap_or("serve --port 0"));
        let address = server.address()?;
        let response = exchange(address, &self.request_bytes(&sandbox, address))?;
        let response = sandbox.mask_origin(&response);
        let (head, body) = response.split_once("\r\n\r\n").context("the response is not HTTP")?;

        self.check_head(head)?;
        self.check_body(body)?;
        if let Some(prefix) = &self.user_agent {
            sandbox.check_user_agent(prefix)?;
        }
        Ok(())
    }

    fn request_bytes(&self, sandbox: &Sandbox, address: &str) -> Vec<u8> {
        let mut body = match &self.body_file {
            Some(name) => recorded::input(name),
            None => sandbox.fill_in_origin(&self.body).into_bytes(),
        };
        if let Some(length) = self.pad_to {
            body.resize(length, b' ');
        }

        let mut headers = self.headers.clone();
        headers.entry("Host".into()).or_insert(address.into());
        headers.entry("Content-Type".into()).or_insert(JSON.into());
        headers.insert("Content-Length".into(), body.len().to_string());

        // An HTTP/1.0 response is never chunked, and ends with its connection.
        let mut head = format!("{} HTTP/1.0\r\n", self.request);
        for (name, value) in headers {
            head += &format!("{name}: {value}\r\n");
        }
        [head.as_bytes(), b"\r\n", &body].concat()
    }

    fn check_head(&self, head: &str) -> Result<()> {
        let status: u16 = head.split(' ').nth(1).context("there is no status")?.parse()?;
        ensure!(
            status == self.status,
            "the status is {status}, but the release gave {}",
            self.status
        );

        let content_type = self.content_type.as_deref().unwrap_or(JSON);
        let header = format!("\r\ncontent-type: {content_type}");
        ensure!(head.to_lowercase().contains(&header), "the response is not {content_type}");
        Ok(())
    }

    fn check_body(&self, body: &str) -> Result<()> {
        ensure!(!body.is_empty(), "the response is empty");
        let Some(expected) = &self.json else { return Ok(()) };
        let actual = parse_json(body)?;
        compare("json", &parse_json(expected)?, &actual)?;
        if let Some(robots_txt) = &self.robots_txt {
            let text = actual["text"].as_str().context("json.text is no string")?;
            Expected::RobotsTxt(robots_txt.clone()).check(text)?;
        }
        Ok(())
    }
}

/// A running `kapu serve`, which is stopped when this is dropped.
struct KapuServer {
    process: Child,
    first_line: String,
}

impl KapuServer {
    fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        let mut command = sandbox.command(arguments);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut first_line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut first_line).unwrap();
        Self { process, first_line }
    }

    /// The host and port of the URL that the server prints first.
    fn address(&self) -> Result<&str> {
        let url = self.first_line.trim_end();
        let address = url.strip_prefix("http://").and_then(|rest| rest.strip_suffix('/'));
        address.with_context(|| format!("the server's first line is {url:?}, not its URL"))
    }
}

impl Drop for KapuServer {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

fn exchange(address: &str, request: &[u8]) -> Result<String> {
    let mut socket = TcpStream::connect(address)?;
    let mut response = Vec::new();
    // The server may hang up on a body that it refuses. What it sent before that still counts.
    let _ = socket.write_all(request);
    let _ = socket.read_to_end(&mut response);
    Ok(String::from_utf8(response)?)
}

pub fn cases() -> Vec<Case> {
    recorded::cases("routes.toml")
}

#[test]
fn each_route_answers_as_it_did() {
    let results = cases().into_iter().map(|case| {
        case.check().with_context(|| format!("routes.toml: {}\n{}", case.name, case.request))
    });
    assert_all_passed(results);
}
