//! Suggests rules against query parameters that waste a crawler's time.

use kapu::Verdict;
use kapu_input::starts_with_any_case;

const DISALLOW: &str = "Disallow: ";

const ASSET_EXTENSIONS: [&str; 11] =
    ["css", "js", "mjs", "woff", "woff2", "svg", "png", "jpg", "jpeg", "gif", "webp"];

/// Parameters that evidently sort, filter, search or carry a session.
const WASTEFUL_NAMES: [&str; 12] = [
    "order",
    "orderby",
    "order_by",
    "dir",
    "sid",
    "sessid",
    "phpsessid",
    "jsessionid",
    "q",
    "s",
    "query",
    "search",
];
const WASTEFUL_PREFIXES: [&str; 4] = ["sort", "filter", "facet", "session"];

/// A name with one of these could not be written into a rule as it is.
const SPECIAL_IN_RULES: [char; 4] = ['*', '$', '#', ' '];

/// Whether `path` is a style sheet, a script, a font or an image. No rule is suggested against
/// those, since a crawler needs them to render a page.
pub(crate) fn is_asset(path: &str) -> bool {
    let Some(dot) = memchr::memrchr(b'.', path.as_bytes()) else { return false };
    let extension = &path[dot + 1..];
    ASSET_EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension))
}

/// The rule that would stop an allowed request with this parameter, if the parameter is wasteful:
/// `Disallow: /*?sort=` for `?` and `sort`.
pub(crate) fn rule_against(separator: &str, name: &str, verdict: &Verdict<'_>) -> Option<String> {
    if !is_wasteful(name) || name.contains(SPECIAL_IN_RULES) {
        return None;
    }
    let rule = [DISALLOW, "/*", separator, name, "="].concat();
    let pattern_length = rule.len() - DISALLOW.len();
    let allow_would_win =
        verdict.rule().is_some_and(|allow| allow.pattern().len() >= pattern_length);
    if allow_would_win { None } else { Some(rule) }
}

fn is_wasteful(name: &str) -> bool {
    WASTEFUL_PREFIXES.iter().any(|prefix| starts_with_any_case(name, prefix))
        || WASTEFUL_NAMES.iter().any(|wasteful| wasteful.eq_ignore_ascii_case(name))
}
