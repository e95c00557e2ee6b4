//! Google's own matcher, in a child process.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::json;

use crate::environment::setting;

/// A Python interpreter running `google_oracle.py`.
pub struct Google {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Google {
    /// Starts the interpreter named by `KAPU_PYTHON`, which must have `jwm-robotstxt`.
    /// `None`, and a note that the test is skipped, if the variable is not set.
    pub fn from_env() -> Option<Self> {
        let python = setting("KAPU_PYTHON")?;
        let mut child = Command::new(python)
            .args(["-c", include_str!("../google_oracle.py")])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("KAPU_PYTHON names a program");
        let output = BufReader::new(child.stdout.take().unwrap());
        Some(Self { child, output })
    }

    /// The verdict and the line (0 for none) for each agent and URL.
    pub fn check(&mut self, robots: &[u8], checks: &[(&str, String)]) -> Vec<(bool, u32)> {
        let request = json!({ "robots": hex::encode(robots), "checks": checks });
        let response = self.exchange_lines(&request.to_string());
        let answers: Vec<_> = serde_json::from_str(&response).expect("the oracle answers");
        assert_eq!(answers.len(), checks.len());
        answers
    }

    /// Sends one line, and waits for the line that answers it.
    fn exchange_lines(&mut self, request: &str) -> String {
        let input = self.child.stdin.as_mut().unwrap();
        writeln!(input, "{request}").unwrap();
        let mut response = String::new();
        self.output.read_line(&mut response).unwrap();
        response
    }
}

impl Drop for Google {
    fn drop(&mut self) {
        // `wait` first closes the script's input, which makes it exit.
        let _ = self.child.wait();
    }
}
