//! What a response's headers say about time: how long to keep it, and when and how to ask again.

use std::time::{Duration, SystemTime};

use http::header::{
    AGE, CACHE_CONTROL, DATE, ETAG, EXPIRES, HeaderName, IF_MODIFIED_SINCE, IF_NONE_MATCH,
    LAST_MODIFIED, RETRY_AFTER,
};
use http::{HeaderMap, HeaderValue};
use tokio::time::Instant;
use url::Url;

/// Without a minimum, `max-age=0` would cost a fetch for each URL.
const MIN_LIFETIME: Duration = Duration::from_mins(5);
/// RFC 9309 §2.4.
const MAX_LIFETIME: Duration = Duration::from_hours(24);

/// Thirty years. A server can name any time at all, and adding too much to an `Instant` panics.
const MAX_WAIT: Duration = Duration::from_hours(30 * 365 * 24);

/// Real ETags and dates are far shorter, and the cache budgets a fixed size for them.
const MAX_VALIDATOR_BYTES: usize = 200;

/// How long an answer may be used.
pub(crate) fn lifetime(headers: &HeaderMap) -> Duration {
    let Some(stated) = max_age(headers).or_else(|| time_until(headers, &EXPIRES)) else {
        return MAX_LIFETIME;
    };
    let age = text(headers, &AGE).and_then(parse_seconds).unwrap_or_default();
    stated.saturating_sub(age).clamp(MIN_LIFETIME, MAX_LIFETIME)
}

/// The shortest time that any Cache-Control directive allows.
fn max_age(headers: &HeaderMap) -> Option<Duration> {
    let values = headers.get_all(CACHE_CONTROL).iter().filter_map(|value| value.to_str().ok());
    let directives = values.flat_map(|value| value.split(','));
    directives.filter_map(time_allowed_by).min()
}

fn time_allowed_by(directive: &str) -> Option<Duration> {
    let directive = directive.trim().to_ascii_lowercase();
    // With a value, as in `no-cache="Set-Cookie"`, it would be about that header alone.
    if directive == "no-cache" || directive == "no-store" {
        return Some(Duration::ZERO);
    }
    let seconds = directive.strip_prefix("max-age=")?;
    parse_seconds(seconds.trim_matches('"'))
}

/// The wait that Retry-After asks for, in seconds or by a date.
pub(crate) fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let value = text(headers, &RETRY_AFTER)?;
    parse_seconds(value).or_else(|| time_until(headers, &RETRY_AFTER))
}

/// `start + wait`, but it cannot panic, however long a wait the server has chosen.
pub(crate) fn later(start: Instant, wait: Duration) -> Instant {
    start + wait.min(MAX_WAIT)
}

/// The request headers with which to ask whether a file has changed.
#[derive(Clone, Debug)]
pub(crate) struct Conditions {
    /// Where the file came from. The headers mean nothing at any other URL.
    pub url: Url,
    pub headers: HeaderMap,
}

impl Conditions {
    /// `None` if the response from `url` has neither an ETag nor a Last-Modified.
    pub fn of(url: &Url, response_headers: &HeaderMap) -> Option<Self> {
        let mut headers = HeaderMap::new();
        for (validator, condition) in [(ETAG, IF_NONE_MATCH), (LAST_MODIFIED, IF_MODIFIED_SINCE)] {
            if let Some(value) = response_headers.get(validator)
                && value.len() <= MAX_VALIDATOR_BYTES
                // A clone would keep the buffer of the whole response alive.
                && let Ok(copy) = HeaderValue::from_bytes(value.as_bytes())
            {
                headers.insert(condition, copy);
            }
        }
        if headers.is_empty() {
            return None;
        }
        Some(Self { url: url.clone(), headers })
    }
}

/// The time until the date in the header `name`: by the server's own clock, if it sends a Date.
fn time_until(headers: &HeaderMap, name: &HeaderName) -> Option<Duration> {
    let then = date(headers, name)?;
    let now = date(headers, &DATE).unwrap_or_else(SystemTime::now);
    Some(then.duration_since(now).unwrap_or_default())
}

fn date(headers: &HeaderMap, name: &HeaderName) -> Option<SystemTime> {
    httpdate::parse_http_date(text(headers, name)?).ok()
}

fn text<'a>(headers: &'a HeaderMap, name: &HeaderName) -> Option<&'a str> {
    headers.get(name)?.to_str().ok().map(str::trim)
}

fn parse_seconds(text: &str) -> Option<Duration> {
    text.parse().ok().map(Duration::from_secs)
}
