//! Checks the values of a request, so that none can break out of its line.

use kapu::Robots;
use kapu::syntax::{Key, is_well_formed};

use super::invalid_value::InvalidValue;
use super::path_guess::guess_path;
use crate::document::compared_spelling;

/// Some crawlers cut a line soon after this.
const MAX_PATTERN_BYTES: usize = 2_000;

const SCHEMES: [&str; 2] = ["https://", "http://"];

/// A sitemap's URL is likely to be over after one of these.
const SITEMAP_ENDINGS: [&str; 5] = [".xml", ".gz", ".txt", ".rss", ".php"];

/// A path or pattern, or a full URL, as a rule should spell it: `/%C3%A9` for `/é`.
pub fn parse_path(text: &str) -> Result<String, InvalidValue> {
    let text = text.trim();
    if has_forbidden_character(text) {
        return Err(InvalidValue::PathWithForbiddenCharacter);
    }
    if is_path_list(text) {
        return Err(InvalidValue::PathList);
    }
    let pattern = if text.starts_with('*') {
        path_as_crawled(&format!("/{text}"))
    } else if text.starts_with('/') || has_host(text) {
        path_as_crawled(text)
    } else {
        return Err(InvalidValue::PathWithoutSlash(guess_path(text)));
    };
    // In `https://example.com$`, the `$` went with the host, and the home page became the whole site.
    if pattern == "/" && text.ends_with('$') {
        return Ok("/$".to_owned());
    }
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

/// One full URL. Its scheme is put in lower case.
pub fn parse_sitemap(text: &str) -> Result<String, InvalidValue> {
    let url = text.trim();
    if !has_host(url) || has_forbidden_character(url) || url.contains('\\') {
        return Err(InvalidValue::Sitemap);
    }
    if is_sitemap_list(url) {
        return Err(InvalidValue::SitemapList);
    }
    let (scheme, rest) = url.split_once(':').unwrap_or_default();
    Ok(format!("{}:{}", scheme.to_ascii_lowercase(), rest.replace(' ', "%20")))
}

/// Whether `text` starts with `http://` or `https://`, in any letter case, and then a host.
pub fn has_host(text: &str) -> bool {
    // An IPv6 address starts with a bracket.
    let starts_host = |c: char| c.is_alphanumeric() || c == '[';
    strip_scheme(text).is_some_and(|rest| rest.starts_with(starts_host))
}

/// Whether people put it between the items of a list.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '|' | '，' | '、' | '،')
}

/// Each place at which `text` might be a list: what stands before a separator, that, and the rest.
fn splits(text: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    let separators = text.match_indices(is_separator);
    separators.map(|(at, separator)| (&text[..at], separator, &text[at + separator.len()..]))
}

/// True for `/a/, /b/` and `*.pdf *.doc`, but not for `/a,b`, `/my file` or `/*;jsessionid`.
fn is_path_list(text: &str) -> bool {
    splits(text).any(|(before, separator, after)| {
        // `Disallow: /a` is one rule, pasted with its key.
        let follows_key = before.trim_end().ends_with(':');
        // `/*;/` and `/find?in=/a,/b` are one rule each.
        let is_space = separator.trim().is_empty();
        let may_go_on = !is_space && (before.ends_with('*') || before.contains('?'));
        !follows_key && !may_go_on && (starts_path(after) || before.ends_with('$'))
    })
}

/// True for `/admin, login` and `/a?b,/c`, each of which could also be one path.
pub(super) fn may_be_path_list(text: &str) -> bool {
    splits(text).any(|(_, separator, after)| {
        let is_space = separator.trim().is_empty();
        !is_space && (after.starts_with(char::is_whitespace) || starts_path(after))
    })
}

fn starts_path(text: &str) -> bool {
    text.starts_with('/') || text.starts_with("*.") || has_host(text)
}

/// True for two URLs, whatever is between them. One URL may hold a comma, or another URL after a
/// `=` or a `/`.
fn is_sitemap_list(url: &str) -> bool {
    let url = url.to_ascii_lowercase();
    let mut schemes = SCHEMES.iter().flat_map(|scheme| url.match_indices(scheme));
    if schemes.any(|(at, _)| at > 0 && !url[..at].ends_with(['=', '/', '?'])) {
        return true;
    }
    splits(&url).any(|(before, separator, after)| {
        let is_space = separator.trim().is_empty();
        let follows_file = SITEMAP_ENDINGS.iter().any(|ending| before.ends_with(ending));
        let is_punctuation = !is_space && (after.is_empty() || after.starts_with(' '));
        // A semicolon after a file's name starts a parameter: `sitemap.xml;jsessionid=1`.
        let is_parameter = separator == ";" && after.contains('=');
        let starts_url = is_space && (after.starts_with('/') || after.starts_with("www."));
        is_punctuation || starts_url || (follows_file && !is_parameter && !before.contains('?'))
    })
}

fn has_forbidden_character(text: &str) -> bool {
    text.contains(|c: char| c.is_control() || c == '#')
}

fn strip_scheme(url: &str) -> Option<&str> {
    SCHEMES.iter().find_map(|scheme| {
        let (start, rest) = url.split_at_checked(scheme.len())?;
        if start.eq_ignore_ascii_case(scheme) { Some(rest) } else { None }
    })
}

/// The path and query of `url`, escaped as Google's matcher sees them.
fn path_as_crawled(url: &str) -> String {
    let policy = Robots::parse(b"").policy("Googlebot");
    compared_spelling(policy.explain(url).path().as_bytes()).into_owned()
}
