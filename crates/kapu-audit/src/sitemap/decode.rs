//! From a sitemap's bytes to UTF-8 text, within limits.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use kapu::internal::Body;

const PROTOCOL_LIMIT: u64 = 50 << 20;

/// Five times that. It stops gzip that inflates without end.
const HARD_LIMIT: u64 = 250 << 20;

/// What was noticed along the way.
#[derive(Default)]
pub(super) struct Notes {
    bytes: Cell<u64>,
    has_bad_gzip: Cell<bool>,
}

impl Notes {
    pub fn has_bad_gzip(&self) -> bool {
        self.has_bad_gzip.get()
    }

    pub fn warnings(&self) -> impl Iterator<Item = &'static str> {
        let oversize = (self.bytes.get() > PROTOCOL_LIMIT)
            .then_some("it has more than 50 MiB, which the protocol forbids; split it");
        oversize.into_iter().chain(
            self.has_bad_gzip
                .get()
                .then_some("its gzip data is damaged, or has something after its end"),
        )
    }
}

/// Whether it is markup, and its text.
pub(super) fn to_text<'a>(
    bytes: impl Read + 'a,
    notes: &'a Notes,
) -> Result<(bool, impl BufRead + 'a), String> {
    let (head, bytes) = peek(bytes)?;
    let is_packed = head.starts_with(b"\x1F\x8B");
    let bytes: Box<dyn Read + 'a> =
        if is_packed { Box::new(MultiGzDecoder::new(bytes)) } else { Box::new(bytes) };
    let (head, bytes) = peek(Metered { bytes, is_packed, notes })?;
    let encoding = match Body::of(&head) {
        _ if head.is_empty() => return Err("it is empty".into()),
        Body::Binary | Body::Rtf => return Err("it is neither XML nor text".into()),
        Body::Utf16 { .. } => {
            if head[0] == 0 {
                UTF_16BE
            } else {
                UTF_16LE
            }
        }
        _ => declared_encoding(&head).unwrap_or(UTF_8),
    };
    let text = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding))
        .bom_override(true)
        .strip_bom(true)
        .build(bytes);
    let (head, text) = peek(text)?;
    Ok((head.trim_ascii_start().starts_with(b"<"), BufReader::with_capacity(1 << 16, text)))
}

fn peek(mut bytes: impl Read) -> Result<(Vec<u8>, impl Read), String> {
    let mut head = Vec::new();
    bytes.by_ref().take(4_096).read_to_end(&mut head).map_err(|error| error.to_string())?;
    Ok((head.clone(), Cursor::new(head).chain(bytes)))
}

fn declared_encoding(head: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(head);
    let label = head.split_once("?>")?.0.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    // Since it could be read this far, it is not the UTF-16 that it may claim to be.
    Encoding::for_label(label.as_bytes()).filter(|encoding| encoding.is_ascii_compatible())
}

struct Metered<'a> {
    bytes: Box<dyn Read + 'a>,
    is_packed: bool,
    notes: &'a Notes,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = match self.bytes.read(buffer) {
            Err(_) if self.is_packed => {
                self.notes.has_bad_gzip.set(true);
                0
            }
            result => result?,
        };
        self.notes.bytes.update(|bytes| bytes + length as u64);
        if self.notes.bytes.get() > HARD_LIMIT {
            Err(io::Error::other("it is larger than 250 MiB"))
        } else {
            Ok(length)
        }
    }
}
