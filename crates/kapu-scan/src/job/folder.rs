//! The output folder. Each part's footer says which inputs it holds, so the parts themselves are
//! the only record of progress, and cannot disagree with one.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use parquet::arrow::ArrowWriter;
use parquet::basic::Compression;
use parquet::file::metadata::{KeyValue, ParquetMetaDataReader};
use parquet::file::properties::{EnabledStatistics, WriterProperties};
use serde::{Deserialize, Serialize};

use super::inputs::Input;
use crate::rows::digest;
use crate::{Rows, Settings, Tally};

const SCHEMA_VERSION: &str = "1";
const VERSION_KEY: &str = "kapu.schema";
const RECEIPT_KEY: &str = "kapu.scan";
const UNFINISHED: &str = ".unfinished";
const ROW_GROUP_BYTES: usize = 16 << 20;

/// What a part holds.
#[derive(Serialize, Deserialize)]
pub struct Receipt {
    pub settings: Settings,
    pub inputs: Vec<Input>,
    pub tally: Tally,
}

pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    pub fn claim(path: &Path) -> Result<Self> {
        fs::create_dir_all(path)?;
        let lock = File::create(path.join(".lock"))?;
        // Some network file systems have no locks, which is no reason to stop.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!("another scan is writing to it");
        }
        Ok(Self { path: path.into(), _lock: lock })
    }

    /// Visits the finished parts, and removes what a killed run has left of others.
    pub fn for_each_receipt(&self, mut visit: impl FnMut(Receipt) -> Result<()>) -> Result<()> {
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with(".part-") && name.ends_with(UNFINISHED) {
                fs::remove_file(entry.path())?;
            } else if name.ends_with(".parquet") && !name.starts_with('.') {
                let hint = || {
                    format!(
                        "{name} is no whole part of a scan; remove it, or choose another folder"
                    )
                };
                visit(read_receipt(&entry.path()).with_context(hint)?)?;
            }
        }
        Ok(())
    }

    pub fn start_part(&self, settings: &Settings, first: &Input) -> Result<PartFile> {
        let name = format!("part-{}", &digest(first.name.as_bytes())[..20]);
        let mut properties = WriterProperties::builder()
            .set_compression(Compression::SNAPPY)
            .set_statistics_enabled(EnabledStatistics::None);
        for rarely_repeated in ["url", "origin", "redirect", "digest"] {
            properties = properties.set_column_dictionary_enabled(rarely_repeated.into(), false);
        }
        let unfinished = self.path.join(format!(".{name}{UNFINISHED}"));
        let schema = Rows::new(settings, &[]).batch.schema();
        let writer =
            ArrowWriter::try_new(File::create(&unfinished)?, schema, Some(properties.build()))?;
        Ok(PartFile { writer, unfinished, finished: self.path.join(format!("{name}.parquet")) })
    }
}

fn read_receipt(path: &Path) -> Result<Receipt> {
    let footer = ParquetMetaDataReader::new().parse_and_finish(&File::open(path)?)?;
    let value = |key| {
        let mut pairs = footer.file_metadata().key_value_metadata().into_iter().flatten();
        pairs
            .find(|pair| pair.key == key)
            .and_then(|pair| pair.value.as_deref())
            .context("kapu did not write it")
    };
    ensure!(value(VERSION_KEY)? == SCHEMA_VERSION, "a later release of kapu wrote it");
    Ok(serde_json::from_str(value(RECEIPT_KEY)?)?)
}

/// A part under a hidden name, until it is whole.
pub struct PartFile {
    writer: ArrowWriter<File>,
    unfinished: PathBuf,
    finished: PathBuf,
}

impl PartFile {
    pub fn write(&mut self, rows: &Rows) -> Result<()> {
        self.writer.write(&rows.batch)?;
        if self.writer.memory_size() > ROW_GROUP_BYTES {
            self.writer.flush()?;
        }
        Ok(())
    }

    pub fn publish(mut self, receipt: &Receipt) -> Result<()> {
        for (key, value) in
            [(VERSION_KEY, SCHEMA_VERSION.into()), (RECEIPT_KEY, serde_json::to_string(receipt)?)]
        {
            self.writer.append_key_value_metadata(KeyValue::new(key.into(), value));
        }
        self.writer.into_inner()?.sync_all()?;
        Ok(fs::rename(self.unfinished, self.finished)?)
    }
}
