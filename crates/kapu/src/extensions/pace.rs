//! Crawl-delay, Request-rate and Visit-time.

use std::fmt;
use std::time::Duration;

/// A plain decimal number. Rust's own parser would also take `inf`, `NaN`, `-3` and `1e200`.
pub(crate) fn parse_seconds(text: &str) -> Option<Duration> {
    let is_decimal = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    Duration::try_from_secs_f64(text.parse().ok().filter(|_| is_decimal)?).ok()
}

/// A Request-rate line: at most so many requests in a period, as in `1/10s 1800-2100`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RequestRate {
    requests: u32,
    period: Duration,
    window: Option<TimeWindow>,
}

impl RequestRate {
    pub(crate) fn parse(value: &str) -> Option<Self> {
        let (requests, rest) = value.split_once('/')?;
        let rest = rest.trim_start();
        let (period, window) = rest.split_once([' ', '\t']).unwrap_or((rest, ""));
        let number = period.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let unit = match &period.as_bytes()[number.len()..] {
            b"" | b"s" | b"S" => 1,
            b"m" | b"M" => 60,
            b"h" | b"H" => 60 * 60,
            b"d" | b"D" => 24 * 60 * 60,
            _ => return None,
        };
        Some(Self {
            requests: requests.trim_end().parse().ok().filter(|&requests| requests > 0)?,
            period: parse_seconds(number)?.checked_mul(unit).filter(|period| !period.is_zero())?,
            window: if window.is_empty() { None } else { Some(TimeWindow::parse(window)?) },
        })
    }

    /// How many requests a period may hold. Never zero.
    pub fn requests(&self) -> u32 {
        self.requests
    }

    /// The length of the period. Never zero.
    pub fn period(&self) -> Duration {
        self.period
    }

    /// The hours in which the rate applies, if not always.
    pub fn window(&self) -> Option<TimeWindow> {
        self.window
    }
}

/// A part of each day, in UTC. It may span midnight, and displays as `0130-0500`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeWindow {
    start: (u8, u8),
    end: (u8, u8),
}

impl TimeWindow {
    pub(crate) fn parse(value: &str) -> Option<Self> {
        let (start, end) = value.split_once('-')?;
        Some(Self { start: parse_time(start)?, end: parse_time(end)? })
    }

    /// The hour and minute at which it opens.
    pub fn start(&self) -> (u8, u8) {
        self.start
    }

    /// The hour and minute at which it closes.
    pub fn end(&self) -> (u8, u8) {
        self.end
    }

    /// Whether that time of day lies in the window, ends included.
    pub fn contains(&self, hour: u8, minute: u8) -> bool {
        let (opened, not_closed) = (self.start <= (hour, minute), (hour, minute) <= self.end);
        if self.start <= self.end { opened && not_closed } else { opened || not_closed }
    }
}

impl fmt::Display for TimeWindow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { start, end } = self;
        write!(f, "{:02}{:02}-{:02}{:02}", start.0, start.1, end.0, end.1)
    }
}

/// `HHMM` or `HH:MM`.
fn parse_time(text: &str) -> Option<(u8, u8)> {
    let ([h1, h2, m1, m2] | [h1, h2, b':', m1, m2]) = *text.trim().as_bytes() else { return None };
    let number = |tens: u8, ones: u8| {
        (tens.is_ascii_digit() && ones.is_ascii_digit()).then(|| (tens - b'0') * 10 + (ones - b'0'))
    };
    match (number(h1, h2)?, number(m1, m2)?) {
        (24, 0) => Some((23, 59)),
        time @ (..24, ..60) => Some(time),
        _ => None,
    }
}
