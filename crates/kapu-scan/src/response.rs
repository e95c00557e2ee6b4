//! Gets the status and the body that a crawler saw out of a capture.

use std::borrow::Cow;

use kapu::syntax::escape_invalid_utf8;
use kapu_input::{DecodedBody, undo_archived_coding};

use crate::capture::{Capture, Content, MAX_CAPTURE_BYTES, NOT_MODIFIED, StoredHead};
use crate::{chunked, fields};

const HEADERS: [&str; 5] =
    ["Location", "Transfer-Encoding", "Content-Encoding", "Content-Length", "Content-Range"];

const PARTIAL_CONTENT: u16 = 206;

pub(crate) struct Response<'a> {
    /// `None` for a revisit that does not say.
    pub status: Option<u16>,
    location: Option<&'a [u8]>,
    /// `None` for a revisit, and if its coding cannot be undone.
    pub body: Option<Cow<'a, [u8]>>,
    pub is_truncated: bool,
}

impl<'a> Response<'a> {
    /// `None` if it is neither an HTTP response nor a revisit.
    pub fn of(capture: &'a Capture) -> Option<Self> {
        let stored = match &capture.content {
            Content::Message => Self::of_message(capture),
            Content::Body(head) => Some(Self::of_body(capture, head, Some(&capture.bytes))),
            Content::Undecodable(head) => Some(Self::of_body(capture, head, None)),
        };
        let Some(original) = &capture.original else { return stored };

        let status = stored.as_ref().and_then(|stored| stored.status);
        Some(Self {
            status: if original.is_not_modified { Some(NOT_MODIFIED) } else { status },
            location: stored.and_then(|stored| stored.location),
            body: None,
            // Archivers mark a revisit as cut, only because its body is left out.
            is_truncated: false,
        })
    }

    fn of_body(capture: &Capture, head: &'a StoredHead, body: Option<&'a [u8]>) -> Self {
        Self {
            status: head.status,
            location: head.location.as_deref().map(str::as_bytes),
            body: body.map(Cow::Borrowed),
            is_truncated: capture.is_truncated,
        }
    }

    fn of_message(capture: &'a Capture) -> Option<Self> {
        let mut message = HttpMessage::split(&capture.bytes)?;
        // The real response follows an interim one, such as `100 Continue`.
        while message.status < 200
            && let Some(next) = HttpMessage::split(message.body)
        {
            message = next;
        }

        let [location, transfer_encoding, content_encoding, length, range] = message.headers;
        let whole_length = match message.status {
            // As in `bytes 0-499/1234`.
            PARTIAL_CONTENT => range.and_then(|range| range.rsplit(|&byte| byte == b'/').next()),
            200..=299 => length,
            _ => None,
        };
        let whole_length: Option<usize> = whole_length.and_then(fields::parse);
        // With a coding, the length may be that of another form of the body.
        let is_coded = transfer_encoding.is_some() || content_encoding.is_some();
        let is_short = !is_coded && whole_length.is_some_and(|whole| message.body.len() < whole);
        let mut response = Self {
            status: Some(message.status),
            location,
            body: Some(Cow::Borrowed(message.body)),
            is_truncated: capture.is_truncated || is_short,
        };
        // Some archivers decode a body and keep its headers, so each step leaves alone what does
        // not look encoded.
        for codings in [transfer_encoding, content_encoding].into_iter().flatten() {
            response.join_chunks(codings);
            response.unpack(codings);
        }
        Some(response)
    }

    /// The body, if a crawler would read it as a robots.txt.
    pub fn robots_txt(&self) -> Option<&[u8]> {
        if matches!(self.status, Some(200..=299)) { self.body.as_deref() } else { None }
    }

    /// The Location of a 3xx.
    pub fn redirect_location(&self) -> Option<String> {
        if !matches!(self.status, Some(300..=399)) {
            return None;
        }
        self.location.map(escape_invalid_utf8)
    }

    fn join_chunks(&mut self, codings: &[u8]) {
        if chunked::is_listed_in(codings)
            && let Some(body) = &self.body
            && let Some(joined) = chunked::join(body)
        {
            self.body = Some(Cow::Owned(joined.content));
            self.is_truncated |= joined.is_truncated;
        }
    }

    fn unpack(&mut self, codings: &[u8]) {
        let Some(body) = &self.body else { return };
        match undo_archived_coding(codings, body, MAX_CAPTURE_BYTES) {
            DecodedBody::NotCoded | DecodedBody::Mislabelled => {}
            DecodedBody::Whole(content) => self.body = Some(Cow::Owned(content)),
            DecodedBody::CutAtLimit(content) | DecodedBody::CutOff(content) => {
                self.body = Some(Cow::Owned(content));
                self.is_truncated = true;
            }
            DecodedBody::Damaged | DecodedBody::UnknownCoding => self.body = None,
        }
    }
}

struct HttpMessage<'a> {
    status: u16,
    /// The values of [`HEADERS`].
    headers: [Option<&'a [u8]>; HEADERS.len()],
    body: &'a [u8],
}

impl<'a> HttpMessage<'a> {
    /// `None` unless `bytes` begin with a status line, such as `HTTP/1.1 200 OK`.
    fn split(bytes: &'a [u8]) -> Option<Self> {
        let (head_length, headers) = fields::read_head(bytes, HEADERS);
        let (head, body) = bytes.split_at(head_length.unwrap_or(bytes.len()));
        let mut words = head.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        let version = words.next()?;
        if !fields::starts_with_http(version) {
            return None;
        }
        let status = fields::parse(words.next()?)?;
        Some(Self { status, headers, body })
    }
}
