//! One response, as it was stored.

use std::sync::Arc;

/// How much of one record is read, and how much of its body is unpacked.
pub(crate) const MAX_CAPTURE_BYTES: usize = 8 << 20;

/// A stored response. Each becomes one row.
#[derive(Debug, Default)]
pub struct Capture {
    /// The input that holds it.
    pub source: Option<Arc<str>>,
    /// What was asked for.
    pub url: Option<String>,
    /// Microseconds since 1970.
    pub time: Option<i64>,
    /// What `bytes` are.
    pub content: Content,
    /// As stored, so possibly chunked or compressed.
    pub bytes: Vec<u8>,
    /// Whether the end of `bytes` is missing.
    pub is_truncated: bool,
}

/// What a capture's bytes are.
#[derive(Clone, Copy, Debug, Default)]
pub enum Content {
    /// A status line, headers and a body.
    #[default]
    Message,
    /// Only the body, of a response with this status.
    Body(u16),
}
