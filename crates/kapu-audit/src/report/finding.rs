//! One mistake, as a report gives it.

use std::iter;
use std::sync::Arc;

use kapu_author::lint::Severity;
use kapu_messages::Message;
use serde::Serialize;

/// One mistake.
#[derive(Debug, Serialize)]
pub struct AuditFinding {
    /// The name of an audit rule, or of a lint rule.
    pub rule: &'static str,
    /// How bad it is.
    pub severity: Severity,
    /// The page, asset or file that it is about.
    pub url: Arc<str>,
    /// What happens.
    pub message: Message,
    /// What to do.
    pub help: Message,
    /// Some of the pages that lead to its URLs. If no page does, the sitemap that lists the first.
    pub from: Vec<Arc<str>>,
    /// How many there are in all.
    pub from_count: usize,
    /// All other URLs that show the same mistake.
    pub also: Vec<Arc<str>>,
    /// What tells it from other findings of the rule at this URL, for a baseline.
    pub key: String,
    /// Whether the baseline lacks it. `None` without a baseline.
    #[serde(rename = "new", skip_serializing_if = "Option::is_none")]
    pub is_new: Option<bool>,
}

impl AuditFinding {
    /// `url`, and then `also`.
    pub fn urls(&self) -> impl Iterator<Item = &Arc<str>> {
        iter::once(&self.url).chain(&self.also)
    }

    /// Whether a baseline has it already, so that it does not make the site fail.
    pub fn is_known(&self) -> bool {
        self.is_new == Some(false)
    }
}
