//! What the head of a WARC record says.

use std::sync::LazyLock;

use jiff::Timestamp;
use kapu::syntax::escape_invalid_utf8;
use memchr::memmem::Finder;

use crate::capture::{Capture, Original};
use crate::fields;
use crate::window::RECORD_START;

/// How the profile of a revisit ends, in WARC 1.0 and 1.1, if the server answered with a 304.
const NOT_MODIFIED_PROFILE: &[u8] = b"/server-not-modified";

/// The values of the fields that every record is asked for.
type Fields<'a> = [Option<&'a [u8]>; 8];

pub(super) struct Head {
    pub block_length: u64,
    /// Still without its bytes. `None` for any record but an HTTP response or a revisit.
    pub response: Option<Capture>,
}

impl Head {
    /// The length of the head that `bytes` begin with, if they hold all of it, and its fields.
    pub fn find_fields(bytes: &[u8]) -> (Option<usize>, Fields<'_>) {
        let names = [
            "Content-Length",
            "WARC-Type",
            "WARC-Target-URI",
            "WARC-Date",
            "WARC-Truncated",
            "WARC-Segment-Number",
            "WARC-Record-ID",
            "WARC-Payload-Digest",
        ];
        fields::read_head(bytes, names)
    }

    /// `None` if a field that it needs is missing.
    pub fn parse(head: &[u8], values: Fields<'_>) -> Option<Self> {
        let [length, record_type, uri, date, truncated, segment, record_id, payload_digest] =
            values;
        let block_length = fields::parse(length?)?;
        let is_revisit = record_type?.eq_ignore_ascii_case(b"revisit");
        if !is_revisit && !record_type?.eq_ignore_ascii_case(b"response") {
            return Some(Self { block_length, response: None });
        }
        let uri = without_angle_brackets(uri?);
        // Heritrix also stores its DNS look-ups as responses.
        if !fields::starts_with_http(uri) {
            return Some(Self { block_length, response: None });
        }
        let response = Capture {
            url: Some(escape_invalid_utf8(uri)),
            time: date.and_then(time_of),
            // The rest of a segment is in records of the type `continuation`, which are not read.
            is_truncated: truncated.is_some() || segment.is_some(),
            record_id: record_id.map(uri_of),
            payload_digest: payload_digest.map(escape_invalid_utf8),
            original: if is_revisit { Some(Box::new(original_of(head))) } else { None },
            ..Capture::default()
        };
        Some(Self { block_length, response: Some(response) })
    }
}

fn original_of(head: &[u8]) -> Original {
    let names =
        ["WARC-Refers-To", "WARC-Refers-To-Target-URI", "WARC-Refers-To-Date", "WARC-Profile"];
    let [record_id, uri, date, profile] = fields::find(head, names);
    let profile = without_angle_brackets(profile.unwrap_or_default());
    Original {
        record_id: record_id.map(uri_of),
        url: uri.map(uri_of),
        time: date.and_then(time_of),
        is_not_modified: profile.ends_with(NOT_MODIFIED_PROFILE),
    }
}

/// In microseconds since 1970.
fn time_of(date: &[u8]) -> Option<i64> {
    fields::parse(date).map(Timestamp::as_microsecond)
}

fn uri_of(value: &[u8]) -> String {
    escape_invalid_utf8(without_angle_brackets(value))
}

/// `<http://a/>` becomes `http://a/`. WARC 1.0 asks for the brackets by mistake, and wget writes
/// them.
fn without_angle_brackets(uri: &[u8]) -> &[u8] {
    match uri {
        [b'<', inside @ .., b'>'] => inside,
        _ => uri,
    }
}

/// Where a second record starts within what was taken for one head.
pub(super) fn find_second_record(head: &[u8]) -> Option<usize> {
    static FINDER: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new(RECORD_START));
    let mut starts = FINDER.find_iter(head.get(1..)?).map(|offset| offset + 1);
    starts.find(|&start| starts_with_version_line(&head[start..]))
}

fn starts_with_version_line(bytes: &[u8]) -> bool {
    matches!(bytes.strip_prefix(RECORD_START), Some([_minor_version, b'\r', ..]))
}
