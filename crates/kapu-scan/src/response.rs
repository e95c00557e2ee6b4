//! Gets the status and the body that a crawler saw out of a capture.

use std::borrow::Cow;
use std::io::{self, Read};

use flate2::bufread::{DeflateDecoder, GzDecoder, ZlibDecoder};

use crate::{Capture, Content, MOST_BYTES, fields};

pub struct Response<'a> {
    pub status: u16,
    pub location: Option<&'a [u8]>,
    /// `None` if its encoding cannot be undone.
    pub body: Option<Cow<'a, [u8]>>,
    pub is_truncated: bool,
}

impl<'a> Response<'a> {
    /// `None` if it is no HTTP response.
    pub fn of(capture: &'a Capture) -> Option<Self> {
        let (mut status, mut head, mut body) = match capture.content {
            Content::Body(status) => (status, &[][..], &capture.bytes[..]),
            Content::Message => split(&capture.bytes)?,
        };
        while status < 200
            && let Some(next) = split(body)
        {
            (status, head, body) = next;
        }
        let [location, transfer, encoding] =
            fields::find(head, ["Location", "Transfer-Encoding", "Content-Encoding"]);
        let is_truncated = capture.is_truncated;
        let mut response = Self { status, location, body: Some(body.into()), is_truncated };
        // The last that was applied is the first to undo.
        for coding in [transfer, encoding]
            .into_iter()
            .flatten()
            .flat_map(|l| l.rsplit(|&b| b == b','))
            .take(4)
        {
            response.undo(&coding.trim_ascii().to_ascii_lowercase());
        }
        Some(response)
    }

    /// Some writers decode a body and keep its header, so what does not look encoded is not.
    fn undo(&mut self, coding: &[u8]) {
        let Some(body) = self.body.as_deref().filter(|body| !body.is_empty()) else { return };
        let is_text = || {
            kapu::internal::Body::of(body) != kapu::internal::Body::Binary
                && str::from_utf8(body).is_ok()
        };
        let decoded = match (coding, body) {
            (b"chunked", _) => match join_chunks(body) {
                None => return,
                joined => joined,
            },
            (b"gzip" | b"x-gzip" | b"deflate", [0x1F, 0x8B, ..]) => unpack(GzDecoder::new(body)),
            (b"zstd", [0x28, 0xB5, 0x2F, 0xFD, ..]) => None,
            (b"deflate" | b"br", _) if is_text() => return,
            (b"deflate", _) => {
                unpack(ZlibDecoder::new(body)).or_else(|| unpack(DeflateDecoder::new(body)))
            }
            (b"br", _) => unpack(brotli_decompressor::Decompressor::new(body, 1 << 12)),
            _ => return,
        };
        self.is_truncated |= decoded.as_ref().is_some_and(|&(_, is_whole)| !is_whole);
        self.body = decoded.map(|(body, _)| body.into());
    }
}

fn split(message: &[u8]) -> Option<(u16, &[u8], &[u8])> {
    let (head, body) = message.split_at(fields::head_length(message).unwrap_or(message.len()));
    let mut words = head.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    words.next()?.first_chunk::<4>().filter(|word| word.eq_ignore_ascii_case(b"HTTP"))?;
    Some((fields::parse(words.next())?, head, body))
}

/// The content and whether it is whole, or `None` if `body` does not begin with a chunk.
fn join_chunks(mut body: &[u8]) -> Option<(Vec<u8>, bool)> {
    let size = |body: &[u8]| {
        let end = memchr::memchr(b'\n', body)?;
        let digits = body[..end].split(|&byte| byte == b';').next()?.trim_ascii();
        Some((usize::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()?, end + 1))
    };
    size(body)?;
    let mut content = Vec::with_capacity(body.len());
    while let Some((length, start)) = size(body) {
        if length == 0 {
            return Some((content, true));
        }
        let (chunk, rest) = body[start..].split_at(length.min(body.len() - start));
        content.extend(chunk);
        body = rest.trim_ascii_start();
    }
    Some((content, false))
}

fn unpack(decoder: impl Read) -> Option<(Vec<u8>, bool)> {
    let mut content = Vec::new();
    match decoder.take(MOST_BYTES as u64).read_to_end(&mut content) {
        Ok(length) => Some((content, length < MOST_BYTES)),
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof && !content.is_empty() => {
            Some((content, false))
        }
        Err(_) => None,
    }
}
