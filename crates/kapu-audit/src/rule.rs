//! What an audit rule is.

use std::sync::Arc;

use kapu_author::lint::Severity;
use kapu_messages::Message;

use crate::survey::{PageId, Survey};

/// A kind of mistake that shows only in a site, not in its robots.txt alone.
pub struct AuditRule {
    /// The name that reports give its findings.
    pub name: &'static str,
    /// The usual severity.
    pub severity: Severity,
    /// One line.
    pub summary: Message,
    /// What goes wrong, and what to do.
    pub explanation: Message,
    /// The page of an engine or a standard that says how crawlers behave here.
    pub source: &'static str,
    pub(crate) repeats: Repeats,
    pub(crate) check: fn(&Survey<'_>) -> Vec<Violation>,
}

/// What becomes of a rule's violations that have the same cause.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeats {
    /// Each is a finding.
    Listed,
    /// They are one finding, which speaks of the first URL and lists the others.
    Merged,
    /// Likewise, but the cause may change from run to run, so a baseline goes by the URLs alone.
    MergedLoosely,
}

/// A mistake as a rule's check returns it.
pub struct Violation {
    pub url: Arc<str>,
    pub message: Message,
    pub help: Message,
    /// Set if it is not the rule's usual one.
    pub severity: Option<Severity>,
    /// What tells it from the rule's other violations, besides its URL. It is the same in every
    /// language and from run to run, since a baseline goes by it.
    pub cause: String,
    /// The pages that lead to `url`, if that is no page.
    pub from: Vec<PageId>,
}

impl Violation {
    pub fn new(url: &str, message: Message, help: Message) -> Self {
        Self {
            url: url.into(),
            message,
            help,
            severity: None,
            cause: String::new(),
            from: Vec::new(),
        }
    }

    pub fn with_severity(self, severity: Severity) -> Self {
        Self { severity: Some(severity), ..self }
    }

    pub fn with_cause(self, cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), ..self }
    }
}
