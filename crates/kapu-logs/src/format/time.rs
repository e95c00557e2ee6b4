//! Reads the ways in which logs write time. Without a zone, it is UTC.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

/// The plausible times, in seconds since 1970. They tell the unit of a bare number: `1767310200000`
/// lies between them only if it is read as milliseconds.
const YEAR_1973: i64 = 100_000_000;
const YEAR_2286: i64 = 10_000_000_000;

/// For seconds, milliseconds, microseconds and nanoseconds.
const UNITS_PER_SECOND: [f64; 4] = [1.0, 1e3, 1e6, 1e9];

/// Seconds since 1970, from `10/Oct/2026:13:55:36 +0200`, from ISO 8601, or from a count of seconds
/// or a finer unit.
pub fn parse_time(text: &str) -> Option<i64> {
    let text = text.trim_matches(['[', ']']);
    if let Ok(count) = text.parse::<f64>() {
        let mut candidates = UNITS_PER_SECOND.iter().map(|units| (count / units) as i64);
        return candidates.find(|seconds| (YEAR_1973..YEAR_2286).contains(seconds));
    }
    let seconds = parse_date_and_time(text).ok()?.as_second();
    if (0..YEAR_2286).contains(&seconds) { Some(seconds) } else { None }
}

fn parse_date_and_time(text: &str) -> Result<Timestamp, jiff::Error> {
    if text.contains('/') {
        return Timestamp::strptime("%d/%b/%Y:%H:%M:%S %z", text);
    }
    if let Ok(with_zone) = text.parse::<Timestamp>() {
        return Ok(with_zone);
    }
    Offset::UTC.to_timestamp(text.parse::<DateTime>()?)
}

/// Remembers the last time that it parsed, since neighbouring lines mostly share it.
#[derive(Default)]
pub(super) struct TimeCache {
    text: String,
    time: Option<i64>,
}

impl TimeCache {
    pub fn parse(&mut self, text: &str) -> Option<i64> {
        if self.text != text {
            self.time = parse_time(text);
            text.clone_into(&mut self.text);
        }
        self.time
    }
}
