//! What a scan is asked for, and so which columns it has.

use kapu::Agent;
use serde::{Deserialize, Serialize};

const DEFAULT_AGENTS: [&str; 8] = [
    "*",
    "Googlebot",
    "Bingbot",
    "GPTBot",
    "ClaudeBot",
    "CCBot",
    "Google-Extended",
    "PerplexityBot",
];

/// Each agent costs six columns, and each column a buffer in every thread.
const MAX_AGENTS: usize = 300;

/// The choices that shape the rows. Each part of a table stores them as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The tokens of the chosen crawlers.
    pub agents: Vec<String>,
    /// Whether there is a column of lint rules.
    pub lint: bool,
    /// Whether there is a column of bodies.
    #[serde(default)]
    pub bodies: bool,
}

/// Why some agents cannot be scanned for together.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingsError {
    /// There are more than 300.
    #[error("a scan takes at most {MAX_AGENTS} agents")]
    TooManyAgents,
    /// A name holds no token.
    #[error("an agent's name is empty")]
    EmptyAgent,
    /// Two tokens differ only in punctuation, as `a-bot` and `a_bot` do.
    #[error("the agents `{0}` and `{1}` would share their columns; scan them apart")]
    SameColumns(String, String),
}

impl Settings {
    /// With no `agents`, a few well-known crawlers are chosen. The optional columns are left out.
    pub fn new(agents: &[Agent<'_>]) -> Result<Self, SettingsError> {
        if agents.len() > MAX_AGENTS {
            return Err(SettingsError::TooManyAgents);
        }
        let mut settings = Self { agents: Vec::new(), lint: false, bodies: false };
        if agents.is_empty() {
            settings.agents = DEFAULT_AGENTS.map(String::from).into();
        }
        for agent in agents {
            settings.add_agent(agent.token())?;
        }
        Ok(settings)
    }

    fn add_agent(&mut self, token: &str) -> Result<(), SettingsError> {
        if token.is_empty() {
            return Err(SettingsError::EmptyAgent);
        }
        let prefix = column_prefix(token);
        match self.agents.iter().find(|other| column_prefix(other) == prefix) {
            None => self.agents.push(token.to_owned()),
            Some(repeated) if repeated.eq_ignore_ascii_case(token) => {}
            Some(other) => return Err(SettingsError::SameColumns(other.clone(), token.to_owned())),
        }
        Ok(())
    }
}

/// How a crawler's columns begin, such as `google_extended`. SQL takes it without quotes.
pub(crate) fn column_prefix(token: &str) -> String {
    if token == "*" {
        return "star".to_owned();
    }
    let mut prefix = token.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    if prefix.starts_with(|c: char| c.is_ascii_digit()) {
        prefix.insert(0, '_');
    }
    prefix
}
