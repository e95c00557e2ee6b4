//! One value of a table, whatever its format, and the ways to read it.

use std::ops::Range;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use kapu::syntax::escape_invalid_utf8;

use crate::capture::NO_ANSWER;
use crate::fields;

/// From 1994, when robots.txt began, to 2100. Another number is something else, such as the count
/// of days that a spreadsheet keeps for a date.
const LIKELY_EPOCH_SECONDS: Range<f64> = 7.5e8..4.1e9;

/// What R, pandas and databases write for a gap in CSV.
const WORDS_FOR_NULL: [&[u8]; 6] = [b"", b"NA", b"NaN", b"NaT", b"NULL", br"\N"];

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
    fn is_empty(self) -> bool {
        match self {
            Self::Missing | Self::Null => true,
            Self::Text(text) => WORDS_FOR_NULL.contains(&text.trim_ascii()),
            Self::Number(number) => number.is_nan(),
            _ => false,
        }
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
        // Heritrix, among others, has negative codes for its failures.
        if number <= 0.0 {
            return Ok(Some(NO_ANSWER));
        }
        let is_status = (100.0..1000.0).contains(&number);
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
    let readings = [number, number / 1000.0];
    let seconds = readings.into_iter().find(|seconds| LIKELY_EPOCH_SECONDS.contains(seconds))?;
    Timestamp::from_millisecond((seconds * 1000.0).round() as i64).ok()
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
        for text in ["01/02/2026", "yesterday", "46023", "2025", "202507011200", "1e300"] {
            assert!(Cell::Text(text.as_bytes()).time().is_err(), "{text}");
        }
    }
}
