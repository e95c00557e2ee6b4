//! How far apart a site and a crawler want their requests.

use std::num::NonZeroUsize;
use std::time::{Duration, SystemTime};

use http::HeaderMap;
use kapu::Policy;

use crate::freshness::retry_after;

/// The pause after a 429 or 503 that names no time.
const DEFAULT_PAUSE: Duration = Duration::from_secs(30);

/// How a crawler spaces its requests to one host.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// The time to leave before the next request.
    pub delay: Duration,
    /// Whether that runs from the end of the response, and not from the start of the request.
    pub delay_after_response: bool,
    /// How many requests may be under way at once.
    pub max_in_flight: Option<NonZeroUsize>,
}

/// The longest of the Crawl-delay and the Request-rates in force at the time of day of `date`.
pub fn delay_asked_by(policy: &Policy, date: SystemTime) -> Duration {
    let now = TimeOfDay::in_utc(date);
    let mut delay = policy.crawl_delay().unwrap_or_default();
    for rate in policy.request_rates() {
        if rate.window().is_none_or(|window| window.contains(now.hour, now.minute)) {
            delay = delay.max(rate.period() / rate.requests());
        }
    }
    delay
}

/// How long a host is to be left alone after this response, which came at `date`.
pub fn pause_asked_by(status: u16, headers: &HeaderMap, date: SystemTime) -> Option<Duration> {
    if !matches!(status, 429 | 503) {
        return None;
    }
    Some(retry_after(headers, date).unwrap_or(DEFAULT_PAUSE))
}

struct TimeOfDay {
    hour: u8,
    minute: u8,
}

impl TimeOfDay {
    fn in_utc(date: SystemTime) -> Self {
        let since_1970 = date.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let minutes = since_1970.as_secs() / 60;
        let hours = minutes / 60;
        Self { hour: (hours % 24) as u8, minute: (minutes % 60) as u8 }
    }
}
