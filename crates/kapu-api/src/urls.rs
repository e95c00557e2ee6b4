//! Reads URLs as people type them.

use kapu::Profile;
use kapu_input::starts_with_any_case;
use url::Url;

use crate::error::Error;

/// True for nothing at all, and for a scheme without a host, as in `mailto:a` and `https:/a`. The
/// matcher would take such text for some other path, which no rule blocks.
pub(crate) fn is_malformed(text: &str) -> bool {
    let text = text.trim();
    if text.is_empty() || is_mistyped_http_url(text) {
        return true;
    }
    let Some((before_colon, after_colon)) = text.split_once(':') else { return false };
    let has_scheme = before_colon.bytes().all(|byte| byte.is_ascii_alphabetic());
    let has_port = after_colon.starts_with(|c: char| c.is_ascii_digit());
    has_scheme && leading_slashes(after_colon) < 2 && !has_port
}

/// True for `https:/a`, `https:///a`, `https//example.com` and `https://https://a`, which were
/// surely meant as full URLs. Other text with a colon, such as `Special:Search/a`, can be a path in
/// a list.
pub(crate) fn is_mistyped_http_url(text: &str) -> bool {
    let Some(rest) = after_http(text.trim()) else { return false };
    let Some(after_colon) = rest.strip_prefix(':') else {
        return leading_slashes(rest.trim_start_matches(';')) >= 2;
    };
    if leading_slashes(after_colon) != 2 {
        return true;
    }
    let host_and_path = &after_colon["//".len()..];
    host_and_path.is_empty() || is_full_http_url(host_and_path)
}

/// What follows `https` or `http` at the start of `text`.
fn after_http(text: &str) -> Option<&str> {
    let scheme = ["https", "http"].into_iter().find(|scheme| starts_with_any_case(text, scheme))?;
    Some(&text[scheme.len()..])
}

/// Browsers take a backslash for a slash.
fn leading_slashes(text: &str) -> usize {
    text.len() - text.trim_start_matches(['/', '\\']).len()
}

/// Whether it begins with `https://` or `http://`, or the same with backslashes.
pub(crate) fn is_full_http_url(text: &str) -> bool {
    let after_colon = after_http(text).and_then(|rest| rest.strip_prefix(':'));
    after_colon.is_some_and(|rest| leading_slashes(rest) >= 2)
}

/// Where to fetch a robots.txt. A site alone, such as `example.com`, means its `/robots.txt`. Any
/// other URL is meant as it is, so that a draft can have another name.
pub fn robots_file_url(typed: &str) -> Result<Url, Error> {
    let mut url = parse_with_https_by_default(typed.trim())?;
    if url.path() == "/" && url.query().is_none() {
        url.set_path("/robots.txt");
    }
    Ok(url)
}

/// The full URL, to know which site to ask. Without a scheme, as in `example.com/a`, it is https.
pub fn site_url(typed: &str) -> Result<Url, Error> {
    let typed = typed.trim();
    if !is_full_http_url(typed) && host_without_scheme(typed).is_none() {
        return Err(Error::NoSite { url: typed.to_owned() });
    }
    parse_with_https_by_default(typed)
}

fn parse_with_https_by_default(typed: &str) -> Result<Url, Error> {
    let has_scheme = is_full_http_url(typed) || first_segment(typed).ends_with(':');
    let full = if has_scheme { typed.to_owned() } else { format!("https://{typed}") };
    Url::parse(&full).map_err(|cause| Error::InvalidUrl { url: typed.to_owned(), cause })
}

/// `example.com` for `example.com/a`. `None` for `cart/1`, `index.php` and any full URL.
pub(crate) fn host_without_scheme(text: &str) -> Option<&str> {
    let segment = first_segment(text);
    let is_name = segment.contains(char::is_alphanumeric) && !segment.ends_with(':');
    // The matcher decides, so that both agree. It strips a host: `example.com` gives the path `/`,
    // while `cart` gives `/cart`.
    if is_name && Profile::Rfc9309.crawled_path(segment) == "/" { Some(segment) } else { None }
}

fn first_segment(text: &str) -> &str {
    text.split(['/', '\\', '?', '#']).next().unwrap_or(text)
}
