//! An open incident, and the problems that it consists of.

use std::collections::HashSet;

use jiff::Timestamp;
use kapu_api::crawler_list;
use kapu_messages::{Message, count, message};
use serde::{Deserialize, Serialize};

use super::accepted::Change;
use crate::event::{Kind, Severity};

/// As many as a chat message has room for.
const MAX_DESCRIBED_PROBLEMS: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Incident {
    /// That of its first event.
    pub id: String,
    pub since: Timestamp,
    /// At least one, the worst first. People have been told of each.
    pub problems: Vec<Problem>,
}

/// One thing that is wrong, such as one page with a noindex.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Problem {
    /// Tells it from the other problems of its kind, such as the URL of the page.
    pub subject: String,
    /// What accepting it would do.
    pub change: Change,
    pub severity: Severity,
    /// Whole sentences.
    pub text: String,
    /// The tokens of the crawlers that are affected.
    pub agents: Vec<String>,
    /// A URL that shows it.
    pub url: Option<String>,
}

impl Incident {
    pub fn severity(&self) -> Severity {
        self.problems.iter().map(|problem| problem.severity).min().unwrap_or(Severity::Warning)
    }
}

/// Tells of the first few of `problems`, and of who is affected.
pub fn describe(kind: Kind, problems: &[Problem]) -> Message {
    let described = problems.iter().take(MAX_DESCRIBED_PROBLEMS);
    let texts: Vec<&str> = described.map(|problem| problem.text.as_str()).collect();
    let mut description = message!(watch_stored_text, text = texts.join(" "));

    if problems.len() > texts.len() {
        let more = message!(watch_more_problems, number = count(problems.len() - texts.len()));
        description = message!(two_sentences, first = description, second = more);
    }
    // The text of the other kinds names the crawlers itself.
    if matches!(kind, Kind::PageChanged | Kind::SitemapBroken | Kind::SitemapShrank) {
        let who = message!(watch_who_is_affected, agents = crawler_list(&agents_of(problems)));
        description = message!(two_sentences, first = description, second = who);
    }
    description
}

/// Each token once.
pub fn agents_of(problems: &[Problem]) -> Vec<String> {
    let mut seen = HashSet::new();
    let tokens = problems.iter().flat_map(|problem| &problem.agents);
    tokens.filter(|token| seen.insert(*token)).cloned().collect()
}
