//! The dates of `unavailable_after`: ISO 8601, RFC 822 and RFC 850. Without a zone, UTC.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::fmt::rfc2822::DateTimeParser;
use jiff::tz::Offset;

pub(super) fn parse(text: &str) -> Option<SystemTime> {
    let text = text.trim().to_ascii_uppercase();
    let iso = text.parse().or_else(|_| Offset::UTC.to_timestamp(text.parse::<DateTime>()?));
    iso.ok().or_else(|| parse_with_month_name(&text))?.try_into().ok()
}

fn parse_with_month_name(text: &str) -> Option<Timestamp> {
    let text =
        text.split_once(',').map_or(text, |(_weekday, rest)| rest).trim().replacen("UTC", "GMT", 1);
    let (date, rest) = text.split_once(' ').unwrap_or((&text, ""));
    let text = format!("{} {rest}", date.replace('-', " "));
    let endings = ["", " GMT", " 00:00 GMT"];
    endings.iter().find_map(|ending| {
        DateTimeParser::new().parse_timestamp(format!("{}{ending}", text.trim())).ok()
    })
}

pub(super) fn format(time: SystemTime) -> Timestamp {
    Timestamp::try_from(time).unwrap_or(Timestamp::MAX)
}
