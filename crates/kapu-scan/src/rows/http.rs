//! The columns that every response has.

use arrow_array::builder::{
    BooleanBuilder, Int32Builder, StringBuilder, TimestampMicrosecondBuilder,
};
use kapu::syntax::FileKind;

use super::column::{Column, text_builder};
use crate::address::{Address, Redirect};
use crate::capture::Capture;
use crate::digest::HexDigest;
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
    pub fn with_room_for(rows: usize) -> Self {
        Self {
            source: text_builder(rows),
            url: text_builder(rows),
            origin: text_builder(rows),
            kind: text_builder(rows),
            digest: text_builder(rows),
            ..Self::default()
        }
    }

    pub fn push(
        &mut self,
        capture: &Capture,
        response: &Response<'_>,
        address: &Address<'_>,
        redirect: Option<&Redirect>,
    ) {
        let body = response.body.as_deref();
        self.source.append_option(capture.source.as_deref());
        self.url.append_option(capture.url.as_deref());
        self.origin.append_option(address.origin.as_deref());
        self.time.append_option(capture.time);
        self.status.append_option(response.status.map(i32::from));
        self.redirect.append_option(redirect.map(|redirect| &redirect.target));
        self.kind.append_value(BodyKind::of(capture, body));
        self.size.append_option(body.and_then(|body| body.len().try_into().ok()));
        self.digest.append_option(body.map(HexDigest::of));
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

/// The values of the column `kind`.
#[derive(Clone, Copy, PartialEq, Eq, strum::AsRefStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum BodyKind {
    Text,
    Empty,
    Html,
    #[strum(serialize = "utf-16")]
    Utf16,
    Rtf,
    Binary,
    Undecodable,
    Revisit,
}

impl BodyKind {
    fn of(capture: &Capture, body: Option<&[u8]>) -> Self {
        if capture.original.is_some() {
            return Self::Revisit;
        }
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
