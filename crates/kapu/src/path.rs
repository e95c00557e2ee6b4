//! Finds the part of a URL that rules are matched against: its path and query.

use std::borrow::Cow;

use wide::u8x16;

use crate::escape::{self, Escapes};
use crate::{Profile, vector};

pub(crate) const ROBOTS_TXT: &[u8] = b"/robots.txt";

impl Profile {
    /// The path and query of `url` in the spelling in which this profile compares them with rules.
    ///
    /// ```
    /// assert_eq!(kapu::Profile::Google.crawled_path("https://example.com/café#top"), "/caf%C3%A9");
    /// ```
    pub fn crawled_path(self, url: &str) -> String {
        let path = for_matching(url, false, self.quirks().escapes);
        String::from_utf8_lossy(&path).into_owned()
    }
}

/// The path and query of `url` in the spelling in which they are compared. It starts with `/`.
#[inline(always)]
pub(crate) fn for_matching(url: &str, raw: bool, escapes: Escapes) -> Cow<'_, [u8]> {
    match plain(url) {
        Some(path) if !raw => Cow::Borrowed(path),
        _ => unusual_path(url, raw, escapes),
    }
}

/// The same, if `url` is so plain that it is the same for every profile.
#[inline(always)]
pub(crate) fn plain(url: &str) -> Option<&[u8]> {
    usual_path(url.as_bytes()).filter(|path| is_plain(path))
}

/// A shortcut for the two forms that nearly all URLs have.
#[inline(always)]
fn usual_path(url: &[u8]) -> Option<&[u8]> {
    if url.starts_with(b"/") {
        return Some(url);
    }
    let host = url.strip_prefix(b"https://").or_else(|| url.strip_prefix(b"http://"))?;
    Some(&host[vector::find_any(host, *b"/?#")?..]).filter(|path| path.starts_with(b"/"))
}

/// The same, if it is not.
#[cold]
pub(crate) fn unusual_path(url: &str, raw: bool, escapes: Escapes) -> Cow<'_, [u8]> {
    let path = rooted(if raw { as_google_splits(url) } else { as_typed(url) });
    let is_sendable = path.iter().all(|&byte| escape::is_sendable(byte));
    match escapes {
        Escapes::Kept if raw || is_sendable => path,
        Escapes::Kept => escape::make_sendable(&path).into(),
        Escapes::Decoded if is_sendable && escape::has_canonical_escapes(&path) => path,
        Escapes::Decoded => {
            let mut normal = Vec::with_capacity(path.len() + 16);
            escape::normalise(&path, escapes, &mut normal);
            normal.into()
        }
    }
}

/// Whether all bytes are from `&` to `~`, which rules out a fragment, an escape and the need for one.
#[inline]
fn is_plain(text: &[u8]) -> bool {
    let mut highest = u8x16::ZERO;
    vector::for_each([text], |[bytes]| highest = highest.max(bytes - u8x16::splat(b'&')));
    let limit = u8x16::splat(b'~' - b'&');
    highest.max(limit) == limit
}

fn rooted(path: &str) -> Cow<'_, [u8]> {
    let path = path.as_bytes();
    match &path[..memchr::memchr(b'#', path).unwrap_or(path.len())] {
        [] => Cow::Borrowed(b"/"),
        path @ [b'/', ..] => Cow::Borrowed(path),
        relative => [b"/", relative].concat().into(),
    }
}

/// As Google's matcher has it: whatever comes first is a host, even in `//a/b` or `a/b`.
fn as_google_splits(url: &str) -> &str {
    let rest = url.strip_prefix("//").unwrap_or(url);
    let first_delimiter = rest.find(['/', '?', ';']).unwrap_or(rest.len());
    let host = match rest.find("://") {
        Some(colon) if colon < first_delimiter => &rest[colon + 3..],
        _ => rest,
    };
    let fragment = url.find('#').unwrap_or(url.len());
    let start = host.find(['/', '?', ';']).map_or(url.len(), |at| url.len() - host.len() + at);
    url.get(start..fragment).unwrap_or_default()
}

/// As a person means it: `//a/b` and `cart/1` are paths, `example.com/a` has a host.
fn as_typed(url: &str) -> &str {
    let url = url.trim_ascii();
    let (first, rest) = split_at_path(url);
    match rest.strip_prefix("//") {
        Some(authority) if first.ends_with(':') => split_at_path(authority).1,
        _ if looks_like_host(first) => rest,
        _ => url,
    }
}

fn split_at_path(text: &str) -> (&str, &str) {
    let at = text.bytes().position(|byte| matches!(byte, b'/' | b'?' | b'#'));
    text.split_at(at.unwrap_or(text.len()))
}

fn looks_like_host(segment: &str) -> bool {
    const FILE_ENDINGS: [&str; 20] = [
        "asp", "aspx", "cgi", "css", "csv", "gif", "htm", "html", "ico", "jpeg", "jpg", "js",
        "json", "jsp", "pdf", "php", "png", "svg", "txt", "xml",
    ];
    let has_port = segment.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    let has_domain = segment.rsplit_once('.').is_some_and(|(name, ending)| {
        !name.is_empty()
            && !ending.is_empty()
            && !FILE_ENDINGS.iter().any(|known| known.eq_ignore_ascii_case(ending))
    });
    has_port || has_domain || segment == "localhost"
}
