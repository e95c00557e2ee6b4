//! Resolves and compares the URLs of an audit. They are kept as text, since a large site has
//! millions of links, and only the first link to each page needs more.

use std::borrow::Cow;

pub use kapu_api::indexing::are_equivalent;
use kapu_fetch::Url;
use percent_encoding::percent_decode_str;
use url::Position;

/// Twice what a sitemap may list. A longer URL is almost never a page.
pub const MAX_URL_BYTES: usize = 4_096;

/// Each URL of a page may take in all of its base, so a few bytes can stand for thousands.
const MAX_BYTES_OF_BASES: usize = 16 << 20;

/// How many URLs of one kind are resolved against `base`: 167,772 if it has 100 bytes.
pub fn max_urls_under(base: &Url) -> usize {
    MAX_BYTES_OF_BASES / base.as_str().len()
}

/// The URL that `written` means on a page at `base`, without fragment or password. `None` unless it
/// is http(s), and within [`MAX_URL_BYTES`].
pub fn resolve(base: &Url, written: &str) -> Option<String> {
    let is_plain_base =
        is_web_address(base) && base.username().is_empty() && base.password().is_none();
    let resolved = if is_plain_base && is_plain_path(written) {
        [&base[..Position::BeforePath], written].concat()
    } else {
        resolve_in_full(base, written)?
    };
    (resolved.len() <= MAX_URL_BYTES).then_some(resolved)
}

/// Whether [`resolve`] refuses it for nothing but its length.
pub fn is_overlong(base: &Url, written: &str) -> bool {
    resolve_in_full(base, written).is_some_and(|url| url.len() > MAX_URL_BYTES)
}

fn resolve_in_full(base: &Url, written: &str) -> Option<String> {
    let mut url = base.join(written).ok()?;
    if !is_web_address(&url) {
        return None;
    }
    url.set_fragment(None);
    url.set_username("").ok()?;
    url.set_password(None).ok()?;
    Some(url.into())
}

fn is_web_address(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https")
}

/// True for `/docs/a-1.html`: a path from the root that a URL parser would leave as it is.
fn is_plain_path(written: &str) -> bool {
    let is_plain =
        |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'/' | b'-' | b'_' | b'.');
    let is_from_root = written.starts_with('/') && !written.starts_with("//");
    is_from_root && written.bytes().all(is_plain) && !written.contains("/.")
}

/// What tells one page from another. `%c3%a9` and `%C3%A9` are the same.
pub fn key_of(url: &str) -> Cow<'_, str> {
    if !url.contains('%') {
        return Cow::Borrowed(url);
    }
    let mut pieces = url.split('%');
    let mut key = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        key.push('%');
        match piece.split_at_checked(2) {
            Some((hex, rest)) if hex.bytes().all(|byte| byte.is_ascii_hexdigit()) => {
                key.extend([&hex.to_ascii_uppercase(), rest]);
            }
            _ => key.push_str(piece),
        }
    }
    Cow::Owned(key)
}

/// `https://example.com` for any URL of that site.
pub fn origin_of(url: &str) -> &str {
    let host_start = url.find("://").map_or(0, |scheme_end| scheme_end + "://".len());
    let path_start = url[host_start..].find('/').map_or(url.len(), |length| host_start + length);
    &url[..path_start]
}

/// The path and the query.
pub fn path_of(url: &str) -> &str {
    &url[origin_of(url).len()..]
}

/// The host and the port, without any `www.`. All twins of a site have the same.
pub fn site_name_of(url: &str) -> &str {
    let (_, host) = origin_of(url).split_once("://").unwrap_or_default();
    host.trim_start_matches("www.")
}

/// The same for the URLs under which a server commonly gives one file: `/a`, `/a/`, `/a.html`,
/// `/a/index.html` and `/a/?from=mail`.
pub fn stem_of(url: &str) -> String {
    let path = path_of(url).split('?').next().unwrap_or_default();
    let path = percent_decode_str(path).decode_utf8_lossy();
    let mut segments: Vec<&str> = path.split('/').filter(|segment| !segment.is_empty()).collect();
    segments.pop_if(|last| matches!(*last, "index.html" | "index.htm" | "index.php" | "index"));
    segments.join("/").trim_end_matches(".html").to_owned()
}

/// Whether they are two ways to write one page of one site, such as `/a` and `/a/`.
pub fn differ_in_spelling(first: &str, second: &str) -> bool {
    let have_no_query = !first.contains('?') && !second.contains('?');
    have_no_query
        && site_name_of(first) == site_name_of(second)
        && stem_of(first) == stem_of(second)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcut_for_plain_paths_agrees_with_the_parser() {
        let bases = ["https://example.com:8443/a/b?c", "https://me:pw@example.com/", "about:blank"];
        let bases = bases.map(|base| Url::parse(base).unwrap());
        let mut random = fastrand::Rng::with_seed(18);
        for _ in 0..20_000 {
            let base = random.choice(&bases).unwrap();
            let length = random.usize(0..8);
            let bytes = (0..length).filter_map(|_| random.choice(*b"//..aZ0-_%?# \\"));
            let tail: String = bytes.map(char::from).collect();
            let written = format!("/{tail}");
            assert_eq!(resolve(base, &written), resolve_in_full(base, &written), "{written}");
        }
    }

    #[test]
    fn only_the_case_of_escapes_is_evened_out() {
        assert_eq!(key_of("/%c3%A9ab/%zz%é%a"), "/%C3%A9ab/%zz%é%a");
    }
}
