//! Finds the part of a URL that rules are matched against: its path and query.

use std::borrow::Cow;

use wide::u8x16;

use crate::escape::{self, Escapes};

pub(crate) const ROBOTS_TXT: &[u8] = b"/robots.txt";

/// The path and query of `url` in the spelling in which they are compared. It starts with `/`.
#[inline]
pub(crate) fn for_matching(url: &str, raw: bool, escapes: Escapes) -> Cow<'_, [u8]> {
    match usual_path(url.as_bytes()) {
        Some(path) if !raw && is_plain(path) => Cow::Borrowed(path),
        _ => unusual_path(url, raw, escapes),
    }
}

/// A shortcut for the two forms that nearly all URLs have.
#[inline]
fn usual_path(url: &[u8]) -> Option<&[u8]> {
    let path = match url.strip_prefix(b"https://") {
        Some(host) => &host[memchr::memchr3(b'/', b'?', b'#', host)?..],
        None => url,
    };
    path.starts_with(b"/").then_some(path)
}

fn unusual_path(url: &str, raw: bool, escapes: Escapes) -> Cow<'_, [u8]> {
    let path = rooted(if raw { as_google_splits(url) } else { as_typed(url) });
    if is_plain(&path) {
        return path;
    }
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

/// Whether `text` has no fragment, no escape and nothing to escape.
#[inline]
fn is_plain(text: &[u8]) -> bool {
    let any_odd = |bytes: [u8; 16]| {
        let (bytes, splat) = (u8x16::from_array(bytes), u8x16::splat);
        let is_sendable = bytes.max(splat(b'!')).min(splat(b'~')).simd_eq(bytes);
        (!is_sendable | bytes.simd_eq(splat(b'#')) | bytes.simd_eq(splat(b'%'))).any()
    };
    if let Some(&last) = text.last_chunk() {
        !any_odd(last) && !text.as_chunks().0.iter().copied().any(any_odd)
    } else if let Some((&first, &last)) = text.first_chunk().zip(text.last_chunk()) {
        let ends =
            u128::from(u64::from_le_bytes(first)) << 64 | u128::from(u64::from_le_bytes(last));
        !any_odd(ends.to_le_bytes())
    } else {
        text.iter().all(|&byte| escape::is_sendable(byte) & (byte != b'#') & (byte != b'%'))
    }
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
