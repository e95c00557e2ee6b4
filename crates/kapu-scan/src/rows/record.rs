//! The columns by which a revisit is joined to the capture that it repeats.

use arrow_array::builder::{StringBuilder, TimestampMicrosecondBuilder};

use super::column::{Column, text_builder};
use crate::address::key_of_text;
use crate::capture::{Capture, NOT_MODIFIED, Original};
use crate::response::Response;

#[derive(Default)]
pub(super) struct RecordColumns {
    record_id: StringBuilder,
    payload_digest: StringBuilder,
    refers_to_id: StringBuilder,
    refers_to_key: StringBuilder,
    refers_to_time: TimestampMicrosecondBuilder,
}

impl RecordColumns {
    pub fn with_room_for(rows: usize) -> Self {
        Self {
            record_id: text_builder(rows),
            payload_digest: text_builder(rows),
            ..Self::default()
        }
    }

    pub fn push(&mut self, capture: &Capture, response: &Response<'_>) {
        self.record_id.append_option(capture.record_id.as_deref());
        // Some archivers give a 304 the digest of its own empty body, which would join it to an
        // empty file.
        if response.status == Some(NOT_MODIFIED) {
            self.payload_digest.append_null();
        } else {
            self.payload_digest.append_option(capture.payload_digest.as_deref());
        }

        let no_original = Original::default();
        let original = capture.original.as_deref().unwrap_or(&no_original);
        self.refers_to_id.append_option(original.record_id.as_deref());
        self.refers_to_key.append_option(original.url.as_deref().and_then(key_of_text));
        self.refers_to_time.append_option(original.time);
    }

    pub fn finish(mut self) -> Vec<Column> {
        vec![
            Column::new("record_id", &mut self.record_id),
            Column::new("payload_digest", &mut self.payload_digest),
            Column::new("refers_to_id", &mut self.refers_to_id),
            Column::new("refers_to_key", &mut self.refers_to_key),
            Column::new("refers_to_time", &mut self.refers_to_time.with_timezone("UTC")),
        ]
    }
}
