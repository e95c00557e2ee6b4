//! What a scan is asked for, and so which columns it has.

use anyhow::{Result, ensure};
use kapu::Agent;
use serde::{Deserialize, Serialize};

const USUAL_AGENTS: [&str; 8] = [
    "*",
    "Googlebot",
    "Bingbot",
    "GPTBot",
    "ClaudeBot",
    "CCBot",
    "Google-Extended",
    "PerplexityBot",
];
const MOST_AGENTS: usize = 300;

/// The choices that shape the rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The tokens of the chosen crawlers.
    pub agents: Vec<String>,
    /// Whether there is a column of lint rules.
    pub lint: bool,
}

impl Settings {
    /// Takes tokens or User-Agent headers; with none, a usual few.
    pub fn new(names: &[String], lint: bool) -> Result<Self> {
        ensure!(names.len() <= MOST_AGENTS, "a scan takes at most {MOST_AGENTS} agents");
        let usual = USUAL_AGENTS.into_iter().filter(|_| names.is_empty());
        let mut agents: Vec<String> = Vec::new();
        for token in usual.chain(names.iter().map(|name| Agent::new(name).token())) {
            ensure!(!token.is_empty(), "an agent's name is empty");
            match agents.iter().find(|other| column_prefix(other) == column_prefix(token)) {
                None => agents.push(token.into()),
                Some(other) => ensure!(
                    other.eq_ignore_ascii_case(token),
                    "the agents `{other}` and `{token}` would share their columns; scan them apart"
                ),
            }
        }
        Ok(Self { agents, lint })
    }
}

/// How a crawler's columns begin. SQL takes it without quotes.
pub fn column_prefix(token: &str) -> String {
    match token.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_") {
        _ if token == "*" => "star".into(),
        name if name.starts_with(|c: char| c.is_ascii_digit()) => format!("_{name}"),
        name => name,
    }
}
