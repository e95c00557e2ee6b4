//! The columns that every response has.

use arrow_array::builder::{
    BooleanBuilder, Int32Builder, StringBuilder, TimestampMicrosecondBuilder,
};
use kapu::internal::{Body, escape_invalid_utf8};
use sha2::{Digest, Sha256};
use url::Url;

use super::{Column, column};
use crate::Capture;
use crate::response::Response;

#[derive(Default)]
pub struct HttpColumns {
    source: StringBuilder,
    url: StringBuilder,
    origin: StringBuilder,
    time: TimestampMicrosecondBuilder,
    status: Int32Builder,
    redirect: StringBuilder,
    kind: StringBuilder,
    size: Int32Builder,
    digest: StringBuilder,
    truncated: BooleanBuilder,
}

impl HttpColumns {
    pub fn push(&mut self, capture: &Capture, response: &Response<'_>) {
        let url = capture.url.as_deref().and_then(|url| Url::parse(url).ok());
        let origin = url.as_ref().map(Url::origin).filter(url::Origin::is_tuple);
        let redirect = response.location.filter(|_| response.status / 100 == 3).map(|location| {
            let location = escape_invalid_utf8(location);
            Url::options().base_url(url.as_ref()).parse(&location).map_or(location, String::from)
        });
        let body = response.body.as_deref();

        self.source.append_option(capture.source.as_deref());
        self.url.append_option(capture.url.as_deref());
        self.origin.append_option(origin.map(|origin| origin.ascii_serialization()));
        self.time.append_option(capture.time);
        self.status.append_value(response.status.into());
        self.redirect.append_option(redirect);
        self.kind.append_value(body.map_or("undecodable", kind));
        self.size.append_option(body.and_then(|body| body.len().try_into().ok()));
        self.digest.append_option(body.map(digest));
        self.truncated.append_value(response.is_truncated);
    }

    pub fn finish(mut self) -> [Column; 10] {
        [
            column("source", &mut self.source),
            column("url", &mut self.url),
            column("origin", &mut self.origin),
            column("time", &mut self.time.with_timezone("UTC")),
            column("status", &mut self.status),
            column("redirect", &mut self.redirect),
            column("kind", &mut self.kind),
            column("size", &mut self.size),
            column("digest", &mut self.digest),
            column("truncated", &mut self.truncated),
        ]
    }
}

fn kind(body: &[u8]) -> &'static str {
    match Body::of(body) {
        _ if body.trim_ascii().is_empty() => "empty",
        Body::Text => "text",
        Body::Utf16 { .. } => "utf-16",
        Body::Html => "html",
        Body::Rtf => "rtf",
        _ => "binary",
    }
}

/// SHA-256, in lower-case hex.
pub fn digest(bytes: &[u8]) -> String {
    let hex = |nibble: u8| char::from(b"0123456789abcdef"[usize::from(nibble)]);
    let mut text = String::with_capacity(64);
    Sha256::digest(bytes).iter().for_each(|byte| text.extend([hex(byte >> 4), hex(byte & 15)]));
    text
}
