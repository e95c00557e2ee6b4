//! One spelling for each URL, so that a redirect or a revisit finds the row that it means.

use std::fmt::Write;

use percent_encoding::percent_encode_byte;
use url::{Position, Url};

/// An escape of one of these means something else than the character does (RFC 3986 §2.2).
const RESERVED: &[u8] = b":/?#[]@!$&'()*+,;=";

/// `HTTP://user@Example.com.:80/%7Ea%2fb?#top` becomes `http://example.com/~a%2Fb`.
pub(super) fn key_of(url: &Url) -> String {
    let mut key = String::with_capacity(url.as_str().len());
    key.push_str(url.scheme());
    key.push_str("://");
    key.push_str(without_last_dot(url.host_str().unwrap_or_default()));
    if let Some(port) = url.port() {
        write!(key, ":{port}").expect("a string takes any text");
    }
    let has_query = url.query().is_some_and(|query| !query.is_empty());
    let end = if has_query { Position::AfterQuery } else { Position::AfterPath };
    push_with_plain_escapes(&mut key, &url[Position::BeforePath..end]);
    key
}

/// `None` unless `url` is a URL with a host.
pub(crate) fn key_of_text(url: &str) -> Option<String> {
    let url = Url::parse(url).ok()?;
    if url.has_host() { Some(key_of(&url)) } else { None }
}

pub(super) fn without_last_dot(host: &str) -> &str {
    host.strip_suffix('.').unwrap_or(host)
}

/// Escapes exactly the bytes that need it, in upper case.
fn push_with_plain_escapes(key: &mut String, text: &str) {
    let mut rest = text.as_bytes();
    while let Some((byte, is_escaped)) = take_byte(&mut rest) {
        let is_unreserved =
            byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'.' | b'_' | b'~');
        if is_unreserved || (!is_escaped && RESERVED.contains(&byte)) {
            key.push(char::from(byte));
        } else {
            key.push_str(percent_encode_byte(byte));
        }
    }
}

/// The first byte of `text`, and whether it was written as an escape such as `%2F`.
fn take_byte(text: &mut &[u8]) -> Option<(u8, bool)> {
    let mut decoded = [0];
    if let [b'%', high, low, rest @ ..] = *text
        && hex::decode_to_slice([*high, *low], &mut decoded).is_ok()
    {
        *text = rest;
        return Some((decoded[0], true));
    }
    let byte = *text.split_off_first()?;
    Some((byte, false))
}
