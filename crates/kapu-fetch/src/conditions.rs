//! How to ask whether a file has changed.

use http::header::{ETAG, IF_MODIFIED_SINCE, IF_NONE_MATCH, LAST_MODIFIED};
use http::{HeaderMap, HeaderValue};
use url::Url;

/// Real ETags and dates are far shorter, and the cache budgets a fixed size for them.
const MAX_VALIDATOR_BYTES: usize = 200;

/// The request headers with which to ask whether a file has changed.
#[derive(Clone, Debug)]
pub(crate) struct Conditions {
    /// Where the file came from. The headers mean nothing at any other URL.
    pub url: Url,
    pub headers: HeaderMap,
}

impl Conditions {
    /// `None` if the response from `url` has neither an ETag nor a Last-Modified.
    pub fn of(url: &Url, response_headers: &HeaderMap) -> Option<Self> {
        let mut headers = HeaderMap::new();
        for (validator, condition) in [(ETAG, IF_NONE_MATCH), (LAST_MODIFIED, IF_MODIFIED_SINCE)] {
            if let Some(value) = response_headers.get(validator)
                && value.len() <= MAX_VALIDATOR_BYTES
                // A clone would keep the buffer of the whole response alive.
                && let Ok(copy) = HeaderValue::from_bytes(value.as_bytes())
            {
                headers.insert(condition, copy);
            }
        }
        if headers.is_empty() {
            return None;
        }
        Some(Self { url: url.clone(), headers })
    }
}
