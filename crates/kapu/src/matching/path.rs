//! Finds the part of a URL that rules are matched against: its path and query.
//!
//! Every path returned here starts with `/`, and has the spelling in which it is compared.

use std::borrow::Cow;

use wide::u8x16;

use super::typed_url;
use crate::base::escape::{self, Escapes};
use crate::base::vector;
use crate::profile::Profile;

pub(crate) const ROBOTS_TXT: &[u8] = b"/robots.txt";

/// Spare bytes for the escapes that a path may gain.
const ROOM_FOR_ESCAPES: usize = 16;

impl Profile {
    /// The path and query of `url` in the spelling in which this profile compares them with rules.
    ///
    /// ```
    /// let path = kapu::Profile::Google.crawled_path("https://example.com/café#top");
    /// assert_eq!(path, "/caf%C3%A9");
    /// ```
    pub fn crawled_path(self, url: &str) -> String {
        let path = of_url(url, self.quirks().escapes);
        String::from_utf8_lossy(&path).into_owned()
    }
}

/// The path of `url` for an agent that is [raw](crate::Agent::raw), or not.
#[inline]
pub(super) fn for_agent(url: &str, escapes: Escapes, is_raw: bool) -> Cow<'_, [u8]> {
    if is_raw { of_raw_url(url, escapes) } else { of_url(url, escapes) }
}

/// The path of any URL.
#[inline]
pub(crate) fn of_url(url: &str, escapes: Escapes) -> Cow<'_, [u8]> {
    match of_plain_url(url, escapes) {
        Some(path) => Cow::Borrowed(path),
        None => of_typed_url(url, escapes),
    }
}

/// A shortcut for nearly all URLs: `/a`, `http://host/a` or `https://host/a`, with nothing to
/// escape, decode or resolve.
#[inline]
pub(super) fn of_plain_url(url: &str, escapes: Escapes) -> Option<&[u8]> {
    let url = url.as_bytes();
    if !url.starts_with(b"/") {
        return of_plain_full_url(url);
    }
    // A request has no segments to resolve, so only its bytes matter.
    let is_plain = match escapes {
        Escapes::Kept => has_none(url, |bytes| vector::lanes_outside(bytes, b'$'..=b'~')),
        Escapes::Decoded => has_none(url, escape::lanes_that_may_be_respelled),
    };
    if is_plain { Some(url) } else { None }
}

#[inline(never)] // Keeps the check of a bare path small.
fn of_plain_full_url(url: &[u8]) -> Option<&[u8]> {
    let path = strip_origin(url)?;
    if is_plain(path, b'&') { Some(path) } else { None }
}

/// Whether `mark` marks no byte of `path`.
#[inline(always)]
fn has_none(path: &[u8], mark: impl Fn(u8x16) -> u8x16) -> bool {
    let mut marked = u8x16::ZERO;
    vector::for_each([path], |[bytes]| marked |= mark(bytes));
    !marked.any()
}

/// The path of a URL in whatever form a person may type it.
#[cold]
fn of_typed_url(url: &str, escapes: Escapes) -> Cow<'_, [u8]> {
    // Most URLs that come here have escapes, and are otherwise plain. `%2E` is not canonical.
    if let Some(path) = strip_origin(url.as_bytes())
        && is_plain(path, b'%')
        && escape::is_canonical(path)
    {
        return path.into();
    }
    let path = match typed_url::path_and_query(url) {
        Cow::Borrowed(path) => Cow::Borrowed(path.as_bytes()),
        Cow::Owned(path) => Cow::Owned(path.into_bytes()),
    };
    match escapes {
        Escapes::Decoded => to_canonical(path),
        Escapes::Kept if is_sendable(&path) => path,
        Escapes::Kept => escape::make_sendable(&path).into_owned().into_bytes().into(),
    }
}

/// The path of a URL as Google's matcher takes it, for [`Agent::raw`](crate::Agent::raw).
#[cold]
fn of_raw_url(url: &str, escapes: Escapes) -> Cow<'_, [u8]> {
    let path = root_and_drop_fragment(strip_host_as_google_does(url));
    match escapes {
        Escapes::Decoded => to_canonical(path),
        Escapes::Kept => path,
    }
}

#[inline]
fn strip_origin(url: &[u8]) -> Option<&[u8]> {
    if url.starts_with(b"/") {
        return Some(url);
    }
    let from_host = url.strip_prefix(b"https://").or_else(|| url.strip_prefix(b"http://"))?;
    // In `https:///host/a`, the host is yet to come.
    if *from_host.first()? <= b'/' {
        return None;
    }
    let host_length = vector::find_any(from_host, *b"/?#\\")?;
    let path = &from_host[host_length..];
    if path.starts_with(b"/") { Some(path) } else { None }
}

/// Whether `path`, which starts with `/`, has no `/.` and only bytes from `lowest` to `z` that a URL
/// may hold. That rules out `#`, `..` segments, backslashes and anything to be escaped. `%` lies
/// just below `&`.
#[inline]
fn is_plain(path: &[u8], lowest: u8) -> bool {
    // The subtraction wraps around, so that a byte below `lowest` ends up above the limit too.
    let limit = u8x16::splat(b'z' - lowest);
    let lowest = u8x16::splat(lowest);
    let mut highest = u8x16::ZERO;
    let pairs = [&path[..path.len() - 1], &path[1..]];
    vector::for_each(pairs, |[previous, bytes]| {
        let is_slash_dot = previous.simd_eq(u8x16::splat(b'/')) & bytes.simd_eq(u8x16::splat(b'.'));
        // A marked lane is 0xFF, which is above the limit.
        highest = highest.max(bytes - lowest) | is_slash_dot | escape::excluded_lanes(bytes);
    });
    highest.max(limit) == limit
}

#[inline]
fn is_sendable(path: &[u8]) -> bool {
    path.iter().all(|&byte| escape::is_sendable(byte))
}

#[inline]
fn to_canonical(path: Cow<'_, [u8]>) -> Cow<'_, [u8]> {
    if escape::is_canonical(&path) {
        return path;
    }
    let mut canonical = Vec::with_capacity(path.len() + ROOM_FOR_ESCAPES);
    escape::normalise(&path, Escapes::Decoded, &mut canonical);
    canonical.into()
}

/// `a?b#c` becomes `/a?b`.
#[inline]
fn root_and_drop_fragment(path: &str) -> Cow<'_, [u8]> {
    let path = path.as_bytes();
    let end = memchr::memchr(b'#', path).unwrap_or(path.len());
    match &path[..end] {
        [] => Cow::Borrowed(b"/"),
        rooted @ [b'/', ..] => Cow::Borrowed(rooted),
        relative => [b"/", relative].concat().into(),
    }
}

/// To Google's matcher, whatever comes first is a host, even in `//a/b` or `a/b`.
fn strip_host_as_google_does(url: &str) -> &str {
    const HOST_ENDS: [char; 3] = ['/', '?', ';'];
    let rest = url.strip_prefix("//").unwrap_or(url);
    let first_delimiter = rest.find(HOST_ENDS).unwrap_or(rest.len());
    let from_host = match rest.find("://") {
        Some(scheme_end) if scheme_end < first_delimiter => &rest[scheme_end + "://".len()..],
        _ => rest,
    };
    let Some(host_length) = from_host.find(HOST_ENDS) else { return "" };
    let path_start = url.len() - from_host.len() + host_length;
    let path_end = url.find('#').unwrap_or(url.len());
    // A `#` before the path leaves none.
    url.get(path_start..path_end).unwrap_or_default()
}
