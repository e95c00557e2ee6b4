//! Reads URLs as people type them.

use kapu::Profile;
use kapu_input::has_http_scheme;
use url::Url;

use crate::error::Error;

/// True for nothing at all, and for a scheme without a host, as in `mailto:a` and `https:/a`. The
/// matcher would take such text for an odd path, which no rule blocks.
pub(crate) fn is_malformed(text: &str) -> bool {
    if text.trim().is_empty() {
        return true;
    }
    let Some((before_colon, after_colon)) = text.split_once(':') else { return false };
    let has_scheme = before_colon.bytes().all(|byte| byte.is_ascii_alphabetic());
    let has_host = after_colon.starts_with("//");
    let has_port = after_colon.starts_with(|c: char| c.is_ascii_digit());
    has_scheme && !has_host && !has_port
}

/// True for `https:/a` and `http:example.com`, which were surely meant as full URLs. Other text
/// with a colon, such as `Special:Search/a`, can be a path in a list.
pub(crate) fn is_mistyped_http_url(text: &str) -> bool {
    let Some((scheme, _)) = text.split_once(':') else { return false };
    let is_http = scheme.eq_ignore_ascii_case("http") || scheme.eq_ignore_ascii_case("https");
    is_http && is_malformed(text)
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
    if !has_http_scheme(typed) && !starts_with_a_host(typed) {
        return Err(Error::NoSite { url: typed.to_owned() });
    }
    parse_with_https_by_default(typed)
}

fn parse_with_https_by_default(typed: &str) -> Result<Url, Error> {
    let full = if typed.contains("://") { typed.to_owned() } else { format!("https://{typed}") };
    Url::parse(&full).map_err(|cause| Error::InvalidUrl { url: typed.to_owned(), cause })
}

/// True for `example.com/a`, and false for `cart/1` and `index.php`.
fn starts_with_a_host(text: &str) -> bool {
    let first_segment = text.split(['/', '?', '#']).next().unwrap_or(text);
    // The matcher decides, so that both agree. It strips a host: `example.com` gives the path `/`,
    // while `cart` gives `/cart`.
    let is_host = Profile::Rfc9309.crawled_path(first_segment) == "/";
    is_host && !first_segment.is_empty() && !text.contains("://")
}
