//! What a site answers to one request.

use kapu::{FetchOutcome, Robots};
use kapu_messages::{Message, message};

pub const MEBIBYTE: usize = 1 << 20;

/// How much of a body is searched for a tag near its start, as in a browser.
const HEAD_BYTES: usize = 1024;

/// What a request asks for. That sets its limit on size, and whether redirects are followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResourceKind {
    /// A robots.txt.
    Robots,
    /// A sitemap.
    Sitemap,
    /// A page. Its redirect is not followed, since the target needs permission of its own.
    Page,
}

impl ResourceKind {
    pub(crate) const fn max_body_bytes(self) -> usize {
        match self {
            // The extra byte shows that a file is past the limit.
            Self::Robots => Robots::SIZE_LIMIT + 1,
            // Somewhat more than the 50 MiB of the protocol, so that breaking it can be reported.
            Self::Sitemap => 64 * MEBIBYTE,
            Self::Page => 5 * MEBIBYTE,
        }
    }
}

/// A response, or the lack of one.
#[derive(Clone, Debug)]
pub struct Resource {
    /// How the request ended.
    pub outcome: FetchOutcome,
    /// The same in words: `HTTP 404`, or the error.
    pub summary: Message,
    /// Names and values. The names are in lower case.
    pub headers: Vec<(String, String)>,
    /// Empty unless the status is 2xx.
    pub body: Vec<u8>,
}

impl Resource {
    /// A response that has no headers and no body yet.
    pub fn with_status(status: u16) -> Self {
        Self {
            outcome: FetchOutcome::Status(status),
            summary: message!(audit_http_status, status),
            headers: Vec::new(),
            body: Vec::new(),
        }
    }

    /// A request that failed. `cause` is what the network or the operating system said.
    pub(crate) fn failed(outcome: FetchOutcome, cause: String) -> Self {
        let summary = message!(audit_system_error, cause);
        Self { outcome, summary, headers: Vec::new(), body: Vec::new() }
    }

    /// Adds a header.
    #[must_use]
    pub fn with_header(mut self, name: &str, value: &str) -> Self {
        self.headers.push((name.to_ascii_lowercase(), value.to_owned()));
        self
    }

    /// The body of a 2xx response, or else a message with the status or the error.
    pub fn into_body(self) -> Result<Vec<u8>, Message> {
        if !self.is_success() {
            return Err(message!(audit_file_not_fetched, cause = self.summary));
        }
        Ok(self.body)
    }

    pub(crate) fn status(&self) -> Option<u16> {
        match self.outcome {
            FetchOutcome::Status(status) => Some(status),
            _ => None,
        }
    }

    pub(crate) fn is_success(&self) -> bool {
        matches!(self.status(), Some(200..300))
    }

    /// Whether the answer means "no such file", as a 404 does. A 503 or a timeout does not.
    pub(crate) fn is_absent(&self) -> bool {
        !self.is_success() && !self.outcome.is_failure()
    }

    /// The value of the first header of that name.
    pub(crate) fn header(&self, name: &'static str) -> Option<&str> {
        self.header_values(name).next()
    }

    pub(crate) fn header_values(&self, name: &'static str) -> impl Iterator<Item = &str> {
        let named = self.headers.iter().filter(move |(header, _)| header == name);
        named.map(|(_, value)| value.as_str())
    }

    pub(crate) fn start_of_body(&self) -> &[u8] {
        &self.body[..self.body.len().min(HEAD_BYTES)]
    }
}
