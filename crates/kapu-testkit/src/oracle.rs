//! Google's own matcher, in a child process.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::json;

/// A Python interpreter running `google_oracle.py`.
pub struct Google {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Google {
    /// Starts the interpreter named by `KAPU_PYTHON`, which must have `jwm-robotstxt`.
    /// `None`, and a note that the test is skipped, if the variable is not set.
    pub fn from_env() -> Option<Self> {
        let mut child = Command::new(crate::setting("KAPU_PYTHON")?)
            .args(["-c", include_str!("../google_oracle.py")])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("KAPU_PYTHON names a program");
        let answers = BufReader::new(child.stdout.take().unwrap());
        Some(Self { child, answers })
    }

    /// The verdict and the line (0 for none) for each agent and URL.
    pub fn check(&mut self, robots: &[u8], checks: &[(&str, String)]) -> Vec<(bool, u32)> {
        let hex: String = robots
            .iter()
            .flat_map(|byte| [byte >> 4, byte & 15])
            .filter_map(|half| char::from_digit(half.into(), 16))
            .collect();
        let request = json!({ "robots": hex, "checks": checks }).to_string() + "\n";
        self.child.stdin.as_mut().unwrap().write_all(request.as_bytes()).unwrap();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        let answers: Vec<_> = serde_json::from_str(&answer).expect("the oracle answers");
        assert_eq!(answers.len(), checks.len());
        answers
    }
}

impl Drop for Google {
    fn drop(&mut self) {
        // Waiting closes its input first, which ends it.
        let _ = self.child.wait();
    }
}
