//! Checks the values of a request, so that none can break out of its line.

use kapu::Robots;
use kapu::syntax::{Key, is_well_formed};

use super::invalid_value::InvalidValue;

/// Some crawlers cut a line soon after this.
const MAX_PATTERN_BYTES: usize = 2_000;

/// A path or pattern, or a full URL, as a rule should spell it: `/%C3%A9` for `/é`.
pub fn parse_path(text: &str) -> Result<String, InvalidValue> {
    let text = text.trim();
    if has_forbidden_character(text) {
        return Err(InvalidValue::PathWithForbiddenCharacter);
    }
    let pattern = if text.starts_with('*') {
        path_as_crawled(&format!("/{text}"))
    } else if text.starts_with('/') || strip_scheme(text).is_some() {
        path_as_crawled(text)
    } else {
        return Err(InvalidValue::PathWithoutSlash(text.to_owned()));
    };
    if pattern.len() > MAX_PATTERN_BYTES {
        return Err(InvalidValue::PathTooLong);
    }
    Ok(pattern)
}

/// A number of seconds.
pub fn parse_delay(text: &str) -> Result<String, InvalidValue> {
    if !is_well_formed(Key::CrawlDelay, text) {
        return Err(InvalidValue::Delay);
    }
    Ok(text.to_owned())
}

/// `key=value`, or several with commas between.
pub fn parse_signal(text: &str) -> Result<String, InvalidValue> {
    let signals = text.to_ascii_lowercase().replace(' ', "").replace(',', ", ");
    // A file may limit signals to a path, but an edit sets them for the whole site.
    let has_path = signals.starts_with('/');
    if has_path
        || signals.contains(char::is_control)
        || !is_well_formed(Key::ContentSignal, &signals)
    {
        return Err(InvalidValue::Signal);
    }
    Ok(signals)
}

/// A full URL.
pub fn parse_sitemap(text: &str) -> Result<String, InvalidValue> {
    let url = text.trim();
    // An IPv6 address starts with a bracket.
    let starts_host = |c: char| c.is_alphanumeric() || c == '[';
    let has_host = strip_scheme(url).is_some_and(|rest| rest.starts_with(starts_host));
    if !has_host || has_forbidden_character(url) {
        return Err(InvalidValue::Sitemap);
    }
    Ok(url.replace(' ', "%20"))
}

fn has_forbidden_character(text: &str) -> bool {
    text.contains(|c: char| c.is_control() || c == '#')
}

fn strip_scheme(url: &str) -> Option<&str> {
    url.strip_prefix("https://").or_else(|| url.strip_prefix("http://"))
}

/// The path and query of `url`, escaped as Google's matcher sees them.
fn path_as_crawled(url: &str) -> String {
    let policy = Robots::parse(b"").policy("Googlebot");
    policy.explain(url).path().to_owned()
}
