//! One response, as it was stored.

use std::sync::Arc;

/// How much of one record is read, and how much of its body is unpacked.
pub(crate) const MAX_CAPTURE_BYTES: usize = 8 << 20;

/// The status of a request that got no answer at all.
pub(crate) const NO_ANSWER: u16 = 0;

pub(crate) const NOT_MODIFIED: u16 = 304;

/// A stored response. Each becomes one row.
#[derive(Debug, Default)]
pub struct Capture {
    /// The input that holds it.
    pub(crate) source: Option<Arc<str>>,
    /// What was asked for.
    pub(crate) url: Option<String>,
    /// Whether it was handed in as a robots.txt, whatever its `url`.
    pub(crate) is_given_as_robots_txt: bool,
    /// Microseconds since 1970.
    pub(crate) time: Option<i64>,
    /// What `bytes` are.
    pub(crate) content: Content,
    /// As stored, so possibly chunked or compressed.
    pub(crate) bytes: Vec<u8>,
    /// Whether the end of `bytes` is missing.
    pub(crate) is_truncated: bool,
    /// The archive's name for the record.
    pub(crate) record_id: Option<String>,
    /// The archive's digest of the body, before it was decoded.
    pub(crate) payload_digest: Option<String>,
    /// For a revisit, which has no body of its own.
    pub(crate) original: Option<Box<Original>>,
}

/// What a capture's bytes are.
#[derive(Debug, Default)]
pub(crate) enum Content {
    /// A status line, headers and a body. A revisit may have none of them.
    #[default]
    Message,
    /// Only the body, of a response with this head.
    Body(StoredHead),
    /// Nothing, since the body of a response with this head could not be decoded.
    Undecodable(StoredHead),
}

/// What is known of a response whose headers were not kept.
#[derive(Debug)]
pub(crate) struct StoredHead {
    /// `None` only for a revisit.
    pub status: Option<u16>,
    pub location: Option<String>,
}

/// What a revisit says of the capture that it repeats.
#[derive(Debug, Default)]
pub(crate) struct Original {
    pub record_id: Option<String>,
    pub url: Option<String>,
    pub time: Option<i64>,
    /// The server said that nothing had changed, and sent no body.
    pub is_not_modified: bool,
}

impl Capture {
    /// A decoded body, with its status and its time in microseconds since 1970.
    pub fn of_body(url: Option<String>, status: u16, time: Option<i64>, body: Vec<u8>) -> Self {
        let content = Content::Body(StoredHead { status: Some(status), location: None });
        let is_given_as_robots_txt =
            url.as_deref().is_none_or(crate::address::stands_for_robots_txt);
        Self { url, is_given_as_robots_txt, time, content, bytes: body, ..Self::default() }
    }
}
