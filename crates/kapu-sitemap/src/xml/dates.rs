//! The dates of sitemaps and feeds.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::fmt::rfc2822::DateTimeParser;

/// Whether `text` is some ISO 8601 date or time, or a year or a month alone.
pub fn is_readable_date(text: &str) -> bool {
    const YEAR_LENGTH: usize = "2026".len();
    const MONTH_LENGTH: usize = "2026-01".len();
    let with_day = match text.len() {
        YEAR_LENGTH => &format!("{text}-01-01"),
        MONTH_LENGTH => &format!("{text}-01"),
        _ => text,
    };
    with_day.parse::<Timestamp>().is_ok() || with_day.parse::<Date>().is_ok()
}

/// Whether `text` is written in one of the W3C's few forms. A time needs its `T` and its zone.
pub fn has_w3c_form(text: &str) -> bool {
    let Some((day, time)) = text.split_once('T') else {
        return ["0000", "0000-00", "0000-00-00"].iter().any(|form| has_form(text, form));
    };
    let Some(zone_start) = time.find(['Z', '+', '-']) else { return false };
    let (clock, zone) = time.split_at(zone_start);
    let is_clock = match clock.split_once('.') {
        Some((whole_seconds, _fraction)) => has_form(whole_seconds, "00:00:00"),
        None => has_form(clock, "00:00:00") || has_form(clock, "00:00"),
    };
    let is_zone = ["Z", "+00:00", "-00:00"].iter().any(|form| has_form(zone, form));
    has_form(day, "0000-00-00") && is_clock && is_zone
}

/// A `0` in `form` stands for any digit.
fn has_form(text: &str, form: &str) -> bool {
    let without_digits = text.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
    without_digits.eq(form.bytes())
}

/// `Sat, 31 Jan 2026 08:15:00 GMT` becomes `2026-01-31T08:15:00Z`.
pub fn iso_date_from_rss(text: &str) -> Option<String> {
    let parser = DateTimeParser::new().relaxed_weekday(true);
    let time = parser.parse_timestamp(text).ok()?;
    Some(time.to_string())
}
