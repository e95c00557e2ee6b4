//! The dates of `unavailable_after`: ISO 8601, RFC 822 and RFC 850. Without a zone, UTC.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::fmt::rfc2822::DateTimeParser;
use jiff::tz::Offset;

/// What a date with a month's name may lack: nothing, its zone, or its time and zone.
const COMPLETIONS: [&str; 3] = ["", " GMT", " 00:00 GMT"];

pub(super) fn parse(text: &str) -> Option<SystemTime> {
    let text = text.trim().to_ascii_uppercase();
    let timestamp = parse_iso(&text).or_else(|| parse_with_month_name(&text))?;
    to_system_time(timestamp)
}

pub(super) fn to_timestamp(time: SystemTime) -> Timestamp {
    Timestamp::try_from(time).unwrap_or(Timestamp::MAX)
}

/// `2031-03-03T09:30:00+02:00`, or just `2031-03-03`.
fn parse_iso(text: &str) -> Option<Timestamp> {
    if let Ok(with_zone) = text.parse() {
        return Some(with_zone);
    }
    let without_zone: DateTime = text.parse().ok()?;
    Offset::UTC.to_timestamp(without_zone).ok()
}

/// `25 JUN 2010`, or `FRIDAY, 25-JUN-10 15:00:00 UTC`. Each is rewritten in the form of RFC 2822.
fn parse_with_month_name(text: &str) -> Option<Timestamp> {
    let (_weekday, text) = text.split_once(',').unwrap_or(("", text));
    let text = text.trim().replacen("UTC", "GMT", 1);
    let (first_word, rest) = text.split_once(' ').unwrap_or((&text, ""));
    let text = format!("{} {rest}", first_word.replace('-', " "));

    let parser = DateTimeParser::new();
    COMPLETIONS.iter().find_map(|completion| {
        let completed = format!("{}{completion}", text.trim());
        parser.parse_timestamp(completed).ok()
    })
}

/// jiff's own conversion panics on a time that the target cannot hold, and on WebAssembly that is
/// any before 1970. Such a time has passed, so 1970 stands in for it.
fn to_system_time(timestamp: Timestamp) -> Option<SystemTime> {
    let epoch = SystemTime::UNIX_EPOCH;
    let distance = timestamp.as_duration().unsigned_abs();
    if timestamp < Timestamp::UNIX_EPOCH {
        Some(epoch.checked_sub(distance).unwrap_or(epoch))
    } else {
        epoch.checked_add(distance)
    }
}
