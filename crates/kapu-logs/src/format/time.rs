//! The ways in which logs write time. Without a zone, UTC.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

/// Seconds since 1970, from `10/Oct/2026:13:55:36 +0200`, ISO 8601, or a count of seconds,
/// milliseconds or nanoseconds.
pub fn parse_time(text: &str) -> Option<i64> {
    const YEAR_2286: f64 = 1e10;
    let text = text.trim_matches(['[', ']']);
    if let Ok(number) = text.parse::<f64>() {
        let mut scaled = (0..4).map(|thousands| number / 1000_f64.powi(thousands));
        return scaled
            .find(|&seconds| (1e8..YEAR_2286).contains(&seconds))
            .map(|seconds| seconds as i64);
    }
    let time = match text.contains('/') {
        true => Timestamp::strptime("%d/%b/%Y:%H:%M:%S %z", text),
        false => text.parse().or_else(|_| Offset::UTC.to_timestamp(text.parse::<DateTime>()?)),
    };
    time.ok()
        .map(Timestamp::as_second)
        .filter(|&seconds| (0.0..YEAR_2286).contains(&(seconds as f64)))
}

/// Remembers the last time that it read, since neighbouring lines mostly share it.
#[derive(Default)]
pub(super) struct Clock {
    text: String,
    time: Option<i64>,
}

impl Clock {
    pub fn read(&mut self, text: &str) -> Option<i64> {
        if self.text != text {
            self.time = parse_time(text);
            text.clone_into(&mut self.text);
        }
        self.time
    }
}
