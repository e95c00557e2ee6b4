//! One Parquet file, which has a hidden name until it is whole.

use std::fs::{self, File};
use std::path::PathBuf;

use parquet::arrow::ArrowWriter;
use parquet::basic::{Compression, ZstdLevel};
use parquet::file::properties::{EnabledStatistics, WriterProperties};

use super::error::JobError;
use super::receipt::Receipt;
use crate::rows::Rows;
use crate::settings::Settings;

/// A row group is held in memory until it has this size.
const ROW_GROUP_BYTES: usize = 16 << 20;

/// A dictionary would only cost time for these.
const RARELY_REPEATED_COLUMNS: [&str; 14] = [
    "url",
    "origin",
    "redirect",
    "digest",
    "host",
    "domain",
    "site",
    "url_key",
    "redirect_key",
    "record_id",
    "payload_digest",
    "refers_to_id",
    "refers_to_key",
    "body",
];

pub(super) struct PartFile {
    /// Boxed, since it is large, and each of thousands of planned parts would reserve room for it.
    writer: Box<ArrowWriter<File>>,
    unfinished: PathBuf,
    finished: PathBuf,
}

impl PartFile {
    pub fn create(
        settings: &Settings,
        unfinished: PathBuf,
        finished: PathBuf,
    ) -> Result<Self, JobError> {
        let mut properties = WriterProperties::builder()
            .set_compression(Compression::SNAPPY)
            .set_statistics_enabled(EnabledStatistics::None);
        for column in RARELY_REPEATED_COLUMNS {
            properties = properties.set_column_dictionary_enabled(column.into(), false);
        }
        // Snappy is slow on hex digits, and saves only a fifth of them.
        let properties =
            properties.set_column_compression("digest".into(), Compression::UNCOMPRESSED);
        // Bodies are most of a table that has them, and zstd makes half as much of them as Snappy.
        let properties = properties
            .set_column_compression("body".into(), Compression::ZSTD(ZstdLevel::default()));
        let schema = Rows::new(settings, &[]).batch.schema();
        let file = File::create(&unfinished)?;
        let writer = ArrowWriter::try_new(file, schema, Some(properties.build()))?;
        Ok(Self { writer: Box::new(writer), unfinished, finished })
    }

    pub fn write(&mut self, rows: &Rows) -> Result<(), JobError> {
        self.writer.write(&rows.batch)?;
        if self.writer.memory_size() > ROW_GROUP_BYTES {
            self.writer.flush()?;
        }
        Ok(())
    }

    /// Writes the footer, and gives the file its real name once all of it is on the disk.
    pub fn publish(mut self, receipt: &Receipt) -> Result<(), JobError> {
        for pair in receipt.to_footer() {
            self.writer.append_key_value_metadata(pair);
        }
        let file = self.writer.into_inner()?;
        file.sync_all()?;
        drop(file);
        fs::rename(self.unfinished, self.finished)?;
        Ok(())
    }
}
