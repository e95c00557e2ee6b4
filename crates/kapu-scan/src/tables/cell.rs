//! One value of a table, whatever its format, and the ways to read it.

use jiff::civil::DateTime;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use kapu::syntax::escape_invalid_utf8;

use crate::fields;

/// As seconds since 1970 this would be the year 5138, so a number above it is in milliseconds.
const MAX_EPOCH_SECONDS: f64 = 1e11;

/// Web archives write a time as `20260102030405`.
const ARCHIVE_TIME_DIGITS: usize = 14;

#[derive(Clone, Copy, Debug)]
pub(super) enum Cell<'a> {
    /// The row has no such column.
    Missing,
    Null,
    Text(&'a [u8]),
    Number(f64),
    Boolean(bool),
    /// Microseconds since 1970.
    Time(i64),
    /// A list, or the like.
    Other,
}

/// A cell holds something that its column cannot mean.
pub(super) struct WrongValue;

/// `None` for an empty cell.
type Reading<T> = Result<Option<T>, WrongValue>;

impl Cell<'_> {
    pub fn is_empty(self) -> bool {
        matches!(self, Self::Missing | Self::Null | Self::Text([]))
    }

    pub fn text(self) -> Reading<String> {
        match self {
            _ if self.is_empty() => Ok(None),
            Self::Text(text) => Ok(Some(escape_invalid_utf8(text.trim_ascii()))),
            _ => Err(WrongValue),
        }
    }

    /// pandas writes `200.0` in a column that has gaps.
    pub fn status(self) -> Reading<u16> {
        let number = match self {
            _ if self.is_empty() => return Ok(None),
            Self::Number(number) => number,
            Self::Text(text) => fields::parse(text.trim_ascii()).ok_or(WrongValue)?,
            _ => return Err(WrongValue),
        };
        let is_status = number == 0.0 || (100.0..1000.0).contains(&number);
        if is_status && number.fract() == 0.0 { Ok(Some(number as u16)) } else { Err(WrongValue) }
    }

    pub fn boolean(self) -> Reading<bool> {
        match self {
            _ if self.is_empty() => Ok(None),
            Self::Boolean(value) => Ok(Some(value)),
            Self::Number(0.0) | Self::Text(b"0") => Ok(Some(false)),
            Self::Number(1.0) | Self::Text(b"1") => Ok(Some(true)),
            Self::Text(text) => {
                fields::parse(&text.to_ascii_lowercase()).map(Some).ok_or(WrongValue)
            }
            _ => Err(WrongValue),
        }
    }

    /// In microseconds since 1970.
    pub fn time(self) -> Reading<i64> {
        let time = match self {
            _ if self.is_empty() => return Ok(None),
            Self::Time(microseconds) => return Ok(Some(microseconds)),
            Self::Number(number) => parse_time(&number.to_string()),
            Self::Text(text) => str::from_utf8(text.trim_ascii()).ok().and_then(parse_time),
            _ => None,
        };
        Ok(Some(time.ok_or(WrongValue)?.as_microsecond()))
    }
}

/// A time without a zone is taken for UTC.
fn parse_time(text: &str) -> Option<Timestamp> {
    // BigQuery adds the word.
    let text = text.strip_suffix(" UTC").unwrap_or(text);
    if let Ok(timestamp) = text.parse() {
        return Some(timestamp);
    }
    let is_archive_time =
        text.len() == ARCHIVE_TIME_DIGITS && text.bytes().all(|byte| byte.is_ascii_digit());
    let civil =
        if is_archive_time { DateTime::strptime("%Y%m%d%H%M%S", text) } else { text.parse() };
    match civil {
        Ok(civil) => Offset::UTC.to_timestamp(civil).ok(),
        Err(_) => since_1970(text.parse().ok()?),
    }
}

/// `number` is in seconds or milliseconds.
fn since_1970(number: f64) -> Option<Timestamp> {
    let seconds = if number < MAX_EPOCH_SECONDS { number } else { number / 1000.0 };
    let milliseconds = SignedDuration::try_from_secs_f64(seconds + 0.0005).ok()?.as_millis();
    Timestamp::from_millisecond(milliseconds.try_into().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_as_programs_write_it() {
        let cells = [
            Cell::Text(b"2026-01-02T03:04:05Z"),
            Cell::Text(b"2026-01-02 04:04:05+01"),
            Cell::Text(b"2026-01-02 03:04:05"),
            Cell::Text(b"2026-01-02 03:04:05.000 UTC"),
            Cell::Text(b"20260102030405"),
            Cell::Text(b"1767323045"),
            Cell::Number(20_260_102_030_405.0),
            Cell::Number(1_767_323_045.0),
            Cell::Number(1_767_323_045_000.0),
        ];
        for cell in cells {
            assert_eq!(cell.time().ok(), Some(Some(1_767_323_045_000_000)), "{cell:?}");
        }
        for day in ["2026-01-02", "20260102"] {
            assert_eq!(Cell::Text(day.as_bytes()).time().ok(), Some(Some(1_767_312_000_000_000)));
        }
    }

    #[test]
    fn a_time_that_could_mean_two_days_is_not_guessed() {
        for text in ["01/02/2026", "yesterday", "NaN", "1e300"] {
            assert!(Cell::Text(text.as_bytes()).time().is_err(), "{text}");
        }
    }
}
