//! Where a redirect leads.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use url::Url;

use super::key::key_of;

pub(crate) struct Redirect {
    /// The full URL. A Location that is no valid URL is given as it stands.
    pub target: String,
    /// `None` if it leads to no host.
    pub key: Option<String>,
}

impl Redirect {
    /// `location` is the header of the response to `url`.
    pub fn of(url: Option<&str>, location: &str) -> Self {
        let base = url.and_then(|url| Url::parse(url).ok());
        let parser = Url::options().base_url(base.as_ref());
        let Ok(target) = parser.parse(&unescape_whole_url(location)) else {
            return Self { target: location.to_owned(), key: None };
        };
        let key = if target.has_host() { Some(key_of(&target)) } else { None };
        Self { target: target.into(), key }
    }
}

/// warcio escapes all of a header that is not ASCII, as in `https%3A//b%C3%BCcher.example/`.
fn unescape_whole_url(location: &str) -> Cow<'_, str> {
    if location.starts_with("http%3A//") || location.starts_with("https%3A//") {
        return percent_decode_str(location).decode_utf8_lossy();
    }
    Cow::Borrowed(location)
}
