//! Crawl-delay, Request-rate and Visit-time.

use std::fmt;
use std::iter::repeat;
use std::time::Duration;

/// The decimal places of a second that a [`Duration`] holds.
const NANOSECOND_PLACES: usize = 9;

/// A plain decimal number, such as `2`, `0.5` or `.5`.
///
/// Rust's parser of floats would also take `inf` and `1e200`, and its tables would be an eighth of
/// the npm package's matcher.
pub(crate) fn parse_seconds(text: &str) -> Option<Duration> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let is_decimal = whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
    if !is_decimal || (whole.is_empty() && fraction.is_empty()) {
        return None;
    }
    let seconds = if whole.is_empty() { 0 } else { whole.parse().ok()? };

    let mut digits = fraction.bytes().chain(repeat(b'0'));
    let mut nanoseconds = 0;
    for digit in digits.by_ref().take(NANOSECOND_PLACES) {
        nanoseconds = 10 * nanoseconds + u64::from(digit - b'0');
    }
    let rounds_up = digits.next() >= Some(b'5');
    if rounds_up {
        nanoseconds += 1;
    }
    Duration::from_secs(seconds).checked_add(Duration::from_nanos(nanoseconds))
}

/// A Request-rate line: at most so many requests in a period, as in `1/10s 1800-2100`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RequestRate {
    requests: u32,
    period: Duration,
    window: Option<TimeWindow>,
}

impl RequestRate {
    pub(super) fn parse(value: &str) -> Option<Self> {
        let (requests, rest) = value.split_once('/')?;
        let rest = rest.trim_start();
        let (period, window) = rest.split_once([' ', '\t']).unwrap_or((rest, ""));

        let requests = requests.trim_end().parse().ok()?;
        let period = parse_period(period)?;
        if requests == 0 || period.is_zero() {
            return None;
        }
        let window = if window.is_empty() { None } else { Some(TimeWindow::parse(window)?) };
        Some(Self { requests, period, window })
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
    /// `0200-0630`, or `0200 0630`, which Protego also reads.
    pub(super) fn parse(value: &str) -> Option<Self> {
        let value = value.trim();
        let (start, end) = value.split_once('-').or_else(|| value.split_once([' ', '\t']))?;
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
        let has_opened = self.start <= (hour, minute);
        let has_not_closed = (hour, minute) <= self.end;
        let spans_midnight = self.start > self.end;
        if spans_midnight { has_opened || has_not_closed } else { has_opened && has_not_closed }
    }
}

impl fmt::Display for TimeWindow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (start_hour, start_minute) = self.start;
        let (end_hour, end_minute) = self.end;
        write!(f, "{start_hour:02}{start_minute:02}-{end_hour:02}{end_minute:02}")
    }
}

/// A number with an optional unit, such as `20` or `10m`.
fn parse_period(text: &str) -> Option<Duration> {
    let number = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let seconds_per_unit = match &text[number.len()..] {
        "" | "s" | "S" => 1,
        "m" | "M" => 60,
        "h" | "H" => 60 * 60,
        "d" | "D" => 24 * 60 * 60,
        _ => return None,
    };
    parse_seconds(number)?.checked_mul(seconds_per_unit)
}

/// The hour and minute of `HHMM` or `HH:MM`.
fn parse_time(text: &str) -> Option<(u8, u8)> {
    let (hour, rest) = text.trim().split_at_checked(2)?;
    let minute = rest.strip_prefix(':').unwrap_or(rest);
    match (parse_two_digits(hour)?, parse_two_digits(minute)?) {
        // `2400` means the end of the day.
        (24, 0) => Some((23, 59)),
        time @ (0..24, 0..60) => Some(time),
        _ => None,
    }
}

fn parse_two_digits(text: &str) -> Option<u8> {
    match text.as_bytes() {
        [b'0'..=b'9', b'0'..=b'9'] => text.parse().ok(),
        _ => None,
    }
}
