//! What a response's headers say about time: how long to keep it, and when to ask again.

use std::time::{Duration, SystemTime};

use http::HeaderMap;
use http::header::{AGE, CACHE_CONTROL, DATE, EXPIRES, HeaderName, RETRY_AFTER, VARY};
use serde::{Deserialize, Serialize};

use crate::moment::{ClockShift, Moment};

/// Without a minimum, `max-age=0` would cost a fetch for each URL.
const MIN_LIFETIME: Duration = Duration::from_mins(5);
/// RFC 9309 §2.4.
const MAX_LIFETIME: Duration = Duration::from_hours(24);

/// What a response says about how long it may be used (RFC 9111 §4.2).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Freshness {
    max_age: Option<Duration>,
    expires: Option<Moment>,
    /// How long it had been in other caches.
    age: Duration,
}

impl Freshness {
    /// A 304 replaces only the headers that it repeats (RFC 9111 §4.3.4).
    pub fn updated_by(mut self, headers: &HeaderMap, date: SystemTime, now: Moment) -> Self {
        if headers.contains_key(CACHE_CONTROL) {
            let directives = members(headers, &CACHE_CONTROL);
            self.max_age = directives.iter().filter_map(|text| time_allowed_by(text)).min();
        }
        // Such a response fits no later request (RFC 9111 §4.1).
        if members(headers, &VARY).iter().any(|name| name == "*") {
            self.max_age = Some(Duration::ZERO);
        }
        if headers.contains_key(EXPIRES) {
            // An invalid date, such as `0`, is one in the past (RFC 9111 §5.3).
            let time_left = time_until(headers, &EXPIRES, date).unwrap_or_default();
            self.expires = Some(now + time_left);
        }
        let ages = members(headers, &AGE);
        self.age = ages.first().and_then(|age| parse_seconds(age)).unwrap_or_default();
        self
    }

    /// How long it may be used from `now`.
    pub fn lifetime(self, now: Moment) -> Duration {
        let until_expiry = self.expires.map(|expires| expires.since(now));
        let stated = self.max_age.or(until_expiry).unwrap_or(MAX_LIFETIME);
        stated.saturating_sub(self.age).clamp(MIN_LIFETIME, MAX_LIFETIME)
    }

    pub fn shifted(self, shift: ClockShift) -> Self {
        Self { expires: self.expires.map(|moment| moment.shifted(shift)), ..self }
    }
}

/// The members of a list, from all headers of that name, in lower case.
fn members(headers: &HeaderMap, name: &HeaderName) -> Vec<String> {
    let mut members = Vec::new();
    for value in headers.get_all(name) {
        let list = String::from_utf8_lossy(value.as_bytes());
        members.extend(list.split(',').map(|member| member.trim().to_ascii_lowercase()));
    }
    members
}

fn time_allowed_by(directive: &str) -> Option<Duration> {
    let (name, value) = directive.split_once('=').unwrap_or((directive, ""));
    match name.trim() {
        // With a value, as in `no-cache="Set-Cookie"`, it is about that header alone.
        "no-cache" if !value.is_empty() => None,
        "no-cache" | "no-store" => Some(Duration::ZERO),
        // An invalid number means stale (RFC 9111 §4.2.1).
        "max-age" => Some(parse_seconds(value.trim().trim_matches('"')).unwrap_or_default()),
        _ => None,
    }
}

/// The wait that Retry-After asks for, in seconds or by a date. It can be of any length.
/// `date` is when the response came.
pub fn retry_after(headers: &HeaderMap, date: SystemTime) -> Option<Duration> {
    let value = text(headers, &RETRY_AFTER)?;
    parse_seconds(value).or_else(|| time_until(headers, &RETRY_AFTER, date))
}

/// The time until the date in the header `name`: by the server's own clock, if it sends a Date.
fn time_until(headers: &HeaderMap, name: &HeaderName, own_date: SystemTime) -> Option<Duration> {
    let then = date_in(headers, name)?;
    let now = date_in(headers, &DATE).unwrap_or(own_date);
    Some(then.duration_since(now).unwrap_or_default())
}

fn date_in(headers: &HeaderMap, name: &HeaderName) -> Option<SystemTime> {
    httpdate::parse_http_date(text(headers, name)?).ok()
}

fn text<'a>(headers: &'a HeaderMap, name: &HeaderName) -> Option<&'a str> {
    headers.get(name)?.to_str().ok().map(str::trim)
}

/// A number that is too large counts as the largest (RFC 9111 §1.2.2).
fn parse_seconds(text: &str) -> Option<Duration> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(Duration::from_secs(text.parse().unwrap_or(u64::MAX)))
}
