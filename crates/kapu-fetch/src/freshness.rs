//! What headers say about time.

use std::time::{Duration, SystemTime};

use http::HeaderMap;
use http::header::{
    AGE, CACHE_CONTROL, DATE, ETAG, EXPIRES, HeaderName, IF_MODIFIED_SINCE, IF_NONE_MATCH,
    LAST_MODIFIED, RETRY_AFTER,
};

/// Otherwise `max-age=0` would cost a fetch for each URL.
const SHORTEST_LIFE: Duration = Duration::from_mins(5);
/// RFC 9309 §2.4.
const LONGEST_LIFE: Duration = Duration::from_hours(24);

/// How long an answer may be used.
pub(crate) fn lifetime(headers: &HeaderMap) -> Duration {
    let values = headers.get_all(CACHE_CONTROL).iter().filter_map(|value| value.to_str().ok());
    let directives = values
        .flat_map(|value| value.split(','))
        .map(|directive| directive.trim().to_ascii_lowercase());
    let limits = directives.filter_map(|directive| match directive.split_once('=') {
        Some(("max-age", value)) => seconds(value.trim_matches('"')),
        // With a value, `no-cache` is about that header alone.
        None if directive == "no-cache" || directive == "no-store" => Some(Duration::ZERO),
        _ => None,
    });
    let stated = limits.min().or_else(|| time_until(headers, &EXPIRES));
    let age = text(headers, &AGE).and_then(seconds).unwrap_or_default();
    stated.map_or(LONGEST_LIFE, |life| life.saturating_sub(age)).clamp(SHORTEST_LIFE, LONGEST_LIFE)
}

pub(crate) fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    seconds(text(headers, &RETRY_AFTER)?).or_else(|| time_until(headers, &RETRY_AFTER))
}

/// The headers with which to ask whether a file has changed.
pub(crate) fn conditions(headers: &HeaderMap) -> HeaderMap {
    let pairs = [(ETAG, IF_NONE_MATCH), (LAST_MODIFIED, IF_MODIFIED_SINCE)].into_iter();
    // A copy, since the original shares the buffer of the whole response.
    let copy = |name| {
        http::HeaderValue::from_bytes(
            headers.get(name).filter(|value| value.len() <= 200)?.as_bytes(),
        )
        .ok()
    };
    pairs.filter_map(|(validator, condition)| Some((condition, copy(validator)?))).collect()
}

/// By the server's own clock, if it tells it.
fn time_until(headers: &HeaderMap, name: &HeaderName) -> Option<Duration> {
    let date = |name| httpdate::parse_http_date(text(headers, name)?).ok();
    Some(
        date(name)?.duration_since(date(&DATE).unwrap_or_else(SystemTime::now)).unwrap_or_default(),
    )
}

fn text<'a>(headers: &'a HeaderMap, name: &HeaderName) -> Option<&'a str> {
    headers.get(name)?.to_str().ok().map(str::trim)
}

fn seconds(text: &str) -> Option<Duration> {
    text.parse().ok().map(Duration::from_secs)
}
