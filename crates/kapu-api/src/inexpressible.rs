//! The patterns that a server's configuration cannot hold.

use kapu_messages::{Message, code, count, message};

/// Why a server has no way to match the URLs of a pattern, and no others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inexpressible {
    /// Its regular expression would not fit on a server's line.
    TooLong,
    /// `_headers` does not look at the query.
    Query,
    /// Cloudflare Pages takes one `*` in a path.
    SeveralWildcards,
    /// The same, where the second one comes from a missing `$`. This is the pattern with it.
    OpenEnd(String),
    /// One of the two hosts gives this text a meaning of its own.
    SpecialText(String),
    /// With this pattern, `_headers` would have more than this many rules.
    TooManyRules(usize),
}

impl Inexpressible {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::TooLong => message!(noindex_refusal_too_long),
            Self::Query => message!(noindex_refusal_query),
            Self::SeveralWildcards => message!(noindex_refusal_wildcards),
            Self::OpenEnd(anchored) => message!(noindex_refusal_open_end, pattern = code(anchored)),
            Self::SpecialText(text) => message!(noindex_refusal_special_text, text = code(text)),
            Self::TooManyRules(max) => message!(noindex_refusal_too_many, max = count(*max)),
        }
    }
}
