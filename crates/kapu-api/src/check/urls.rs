//! Reads URLs as people type them.

use kapu::Profile;
use kapu_input::has_http_scheme;
use url::Url;

use crate::error::Error;

/// False for nothing at all, and for a scheme without a host, as in `mailto:a` and `https:/a`.
pub(super) fn could_be_a_url(text: &str) -> bool {
    if text.trim().is_empty() {
        return false;
    }
    let Some((before_colon, after_colon)) = text.split_once(':') else { return true };
    let has_scheme = before_colon.bytes().all(|byte| byte.is_ascii_alphabetic());
    let has_host = after_colon.starts_with("//");
    let has_port = after_colon.starts_with(|c: char| c.is_ascii_digit());
    !has_scheme || has_host || has_port
}

/// The full URL, to know which site to ask. Without a scheme, as in `example.com/a`, it is https.
pub fn site_url(typed: &str) -> Result<Url, Error> {
    let typed = typed.trim();
    let full = if has_http_scheme(typed) {
        typed.to_owned()
    } else if starts_with_a_host(typed) {
        format!("https://{typed}")
    } else {
        return Err(Error::NoSite { url: typed.to_owned() });
    };
    Url::parse(&full).map_err(|cause| Error::InvalidUrl { url: typed.to_owned(), cause })
}

/// True for `example.com/a`, and false for `cart/1` and `index.php`.
fn starts_with_a_host(text: &str) -> bool {
    let first_segment = text.split(['/', '?', '#']).next().unwrap_or(text);
    // The matcher must agree, so it is asked: of a host alone, it leaves only the root path.
    let is_host = Profile::Rfc9309.crawled_path(first_segment) == "/";
    is_host && !first_segment.is_empty() && !text.contains("://")
}
