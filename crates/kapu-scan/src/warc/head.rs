//! What the head of a WARC record says.

use jiff::Timestamp;
use kapu::syntax::escape_invalid_utf8;

use crate::capture::Capture;
use crate::fields;

/// How the first line of every record begins.
pub(super) const RECORD_START: &[u8] = b"WARC/1.";

pub(super) struct Head {
    pub block_length: u64,
    /// Still without its bytes. `None` for any record but an HTTP response.
    pub response: Option<Capture>,
}

impl Head {
    /// `None` if a field that it needs is missing.
    pub fn parse(head: &[u8]) -> Option<Self> {
        let names =
            ["Content-Length", "WARC-Type", "WARC-Target-URI", "WARC-Date", "WARC-Truncated"];
        let [length, record_type, uri, date, truncated] = fields::find(head, names);
        let block_length = fields::parse(length?)?;
        if !record_type?.eq_ignore_ascii_case(b"response") {
            return Some(Self { block_length, response: None });
        }
        let uri = without_angle_brackets(uri?);
        // Heritrix also stores its DNS look-ups as responses.
        if !fields::starts_with_http(uri) {
            return Some(Self { block_length, response: None });
        }
        let response = Capture {
            url: Some(escape_invalid_utf8(uri)),
            time: date.and_then(fields::parse).map(Timestamp::as_microsecond),
            is_truncated: truncated.is_some(),
            ..Capture::default()
        };
        Some(Self { block_length, response: Some(response) })
    }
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
    // It is quickest to search for the slash of `WARC/`, since a head has few.
    for slash in memchr::memchr_iter(b'/', head) {
        let start = slash.saturating_sub("WARC".len());
        if start > 0 && starts_with_version_line(&head[start..]) {
            return Some(start);
        }
    }
    None
}

fn starts_with_version_line(bytes: &[u8]) -> bool {
    matches!(bytes.strip_prefix(RECORD_START), Some([_minor_version, b'\r', ..]))
}
