//! A real mail server on loopback: aiosmtpd, in a child process.

use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Mutex;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tempfile::NamedTempFile;

use crate::environment::setting;

/// How an [`SmtpServer`] behaves. By default it takes any mail, without TLS or a login.
#[derive(Clone, Copy, Debug, Default)]
pub struct SmtpSetup<'a> {
    /// The TLS that it requires.
    pub tls: Option<SmtpTls>,
    /// The user and the password that it requires.
    pub login: Option<(&'a str, &'a str)>,
    /// Its answer to the content of every mail, such as `554 Spam`.
    pub refusal: Option<&'a str>,
}

/// When TLS begins.
#[derive(Clone, Copy, Debug, Serialize)]
pub enum SmtpTls {
    /// After the greeting.
    StartTls,
    /// With the first byte.
    AtOnce,
}

/// A mail that the server took, decoded by Python's `email` package.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Mail {
    /// From the envelope.
    pub sender: String,
    /// From the envelope.
    pub recipients: Vec<String>,
    /// Names, in lower case, and values.
    pub headers: Vec<(String, String)>,
    /// Its lines end with `\n`.
    pub body: String,
}

impl Mail {
    /// The value of a header, by its name in lower case.
    pub fn header(&self, name: &str) -> Option<&str> {
        let (_, value) = self.headers.iter().find(|(sent_name, _)| sent_name == name)?;
        Some(value)
    }
}

/// A server that listens until it is dropped. It refuses the recipient `unknown@…` with 550, and
/// `busy@…` with 450.
pub struct SmtpServer {
    address: SocketAddr,
    certificate: String,
    script: Mutex<Script>,
}

impl SmtpServer {
    /// Starts the interpreter named by `KAPU_PYTHON`, which must have `aiosmtpd`.
    /// `None`, and a note that the test is skipped, if the variable is not set.
    pub fn from_env() -> Option<Self> {
        Self::with(SmtpSetup::default())
    }

    /// Like [`from_env`](Self::from_env), for a server that asks more of its clients.
    pub fn with(setup: SmtpSetup<'_>) -> Option<Self> {
        let python = setting("KAPU_PYTHON")?;
        let identity = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
        let certificate = identity.cert.pem();
        let mut identity_file = NamedTempFile::new().unwrap();
        write!(identity_file, "{}{certificate}", identity.signing_key.serialize_pem()).unwrap();

        let argument = json!({
            "identity": identity_file.path(),
            "tls": setup.tls,
            "login": setup.login,
            "refusal": setup.refusal,
        });
        let mut child = Command::new(python)
            .args(["-c", include_str!("../smtp_server.py"), &argument.to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("KAPU_PYTHON names a program");
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut script = Script { child, output };

        let port = script.read_line().trim().parse().expect("KAPU_PYTHON has aiosmtpd");
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
        Some(Self { address, certificate, script: Mutex::new(script) })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Its self-signed certificate, as PEM.
    pub fn certificate(&self) -> &str {
        &self.certificate
    }

    /// The mails so far. Each is here before its client is told that it was taken.
    pub fn mails(&self) -> Vec<Mail> {
        let mut script = self.script.lock().unwrap();
        writeln!(script.child.stdin.as_mut().unwrap()).unwrap();
        serde_json::from_str(&script.read_line()).expect("the server answers")
    }
}

/// A Python interpreter running `smtp_server.py`.
struct Script {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Script {
    fn read_line(&mut self) -> String {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        line
    }
}

impl Drop for Script {
    fn drop(&mut self) {
        // `wait` first closes the script's input, which makes it exit.
        let _ = self.child.wait();
    }
}
