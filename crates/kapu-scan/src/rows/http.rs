//! The columns that every response has.

use arrow_array::builder::{
    BooleanBuilder, Int32Builder, StringBuilder, TimestampMicrosecondBuilder,
};
use kapu::syntax::{FileKind, escape_invalid_utf8};
use url::Url;

use super::column::Column;
use crate::capture::Capture;
use crate::digest::sha256_hex;
use crate::response::Response;

#[derive(Default)]
pub(super) struct HttpColumns {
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
        let body = response.body.as_deref();
        self.source.append_option(capture.source.as_deref());
        self.url.append_option(capture.url.as_deref());
        self.origin.append_option(url.as_ref().and_then(origin));
        self.time.append_option(capture.time);
        self.status.append_value(response.status.into());
        self.redirect.append_option(redirect_target(response, url.as_ref()));
        self.kind.append_value(BodyKind::of(body));
        self.size.append_option(body.and_then(|body| body.len().try_into().ok()));
        self.digest.append_option(body.map(sha256_hex));
        self.truncated.append_value(response.is_truncated);
    }

    pub fn finish(mut self) -> Vec<Column> {
        vec![
            Column::new("source", &mut self.source),
            Column::new("url", &mut self.url),
            Column::new("origin", &mut self.origin),
            Column::new("time", &mut self.time.with_timezone("UTC")),
            Column::new("status", &mut self.status),
            Column::new("redirect", &mut self.redirect),
            Column::new("kind", &mut self.kind),
            Column::new("size", &mut self.size),
            Column::new("digest", &mut self.digest),
            Column::new("truncated", &mut self.truncated),
        ]
    }
}

/// Scheme, host and port. `None` for a URL without those, such as `file:///robots.txt`.
fn origin(url: &Url) -> Option<String> {
    let origin = url.origin();
    if origin.is_tuple() { Some(origin.ascii_serialization()) } else { None }
}

/// The full URL that a 3xx leads to. A Location that is no valid URL is given as it stands.
fn redirect_target(response: &Response<'_>, base: Option<&Url>) -> Option<String> {
    if !matches!(response.status, 300..=399) {
        return None;
    }
    let location = escape_invalid_utf8(response.location?);
    match Url::options().base_url(base).parse(&location) {
        Ok(target) => Some(target.into()),
        Err(_) => Some(location),
    }
}

/// The values of the column `kind`.
#[derive(strum::AsRefStr)]
#[strum(serialize_all = "lowercase")]
enum BodyKind {
    Text,
    Empty,
    Html,
    #[strum(serialize = "utf-16")]
    Utf16,
    Rtf,
    Binary,
    Undecodable,
}

impl BodyKind {
    fn of(body: Option<&[u8]>) -> Self {
        let Some(body) = body else { return Self::Undecodable };
        if body.trim_ascii().is_empty() {
            return Self::Empty;
        }
        match FileKind::of(body) {
            FileKind::Text => Self::Text,
            FileKind::Utf16 { .. } => Self::Utf16,
            FileKind::Html => Self::Html,
            FileKind::Rtf => Self::Rtf,
            _ => Self::Binary,
        }
    }
}
