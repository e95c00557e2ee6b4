//! What an audit rule is.

use kapu_author::lint::Severity;
use kapu_messages::Message;

use crate::observation::Observation;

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
    pub(crate) repeats: Repeats,
    pub(crate) check: fn(&Observation<'_>) -> Option<Violation>,
}

/// What becomes of a rule's further violations at a URL that it has reported already.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeats {
    /// One is enough: a blocked stylesheet is the same mistake for every page that needs it.
    Dropped,
    /// Each is a mistake of its own.
    Listed,
}

/// A mistake as a rule's check returns it.
pub struct Violation {
    pub url: String,
    pub message: Message,
    pub help: Message,
    /// Set if it is not the rule's usual one.
    pub severity: Option<Severity>,
}

impl Violation {
    pub fn new(url: impl AsRef<str>, message: Message, help: Message) -> Self {
        Self { url: url.as_ref().to_owned(), message, help, severity: None }
    }

    pub fn with_severity(self, severity: Severity) -> Self {
        Self { severity: Some(severity), ..self }
    }
}
