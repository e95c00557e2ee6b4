//! The *receipt* in the footer of each part: its settings, its inputs and its counts.
//!
//! A scan is resumed from these alone, so no separate progress file can get out of step.

use std::fs::File;
use std::path::Path;

use parquet::file::metadata::{KeyValue, ParquetMetaData, ParquetMetaDataReader};
use serde::{Deserialize, Serialize};

use super::error::ReceiptError;
use super::input::Input;
use crate::settings::Settings;
use crate::tally::Tally;

/// That of the table. It stays the same when columns are added.
const SCHEMA_VERSION: &str = "1";
const SCHEMA_VERSION_KEY: &str = "kapu.schema";

/// The receipt's version is in its key, so that a release refuses a folder that it would misread.
/// Version 1 knows neither segments nor today's columns.
const RECEIPT_KEY: &str = "kapu.scan.2";
const FIRST_RECEIPT_KEY: &str = "kapu.scan";

/// What a part holds. Later releases read this JSON, so its fields must not change.
#[derive(Serialize, Deserialize)]
pub(super) struct Receipt {
    pub settings: Settings,
    pub inputs: Vec<Input>,
    pub tally: Tally,
    #[serde(skip)]
    pub is_from_first_release: bool,
}

impl Receipt {
    pub fn new(settings: Settings, inputs: Vec<Input>, tally: Tally) -> Self {
        Self { settings, inputs, tally, is_from_first_release: false }
    }

    pub fn read_from(part: &Path) -> Result<Self, ReceiptError> {
        let footer = ParquetMetaDataReader::new().parse_and_finish(&File::open(part)?)?;
        let version = value_of(&footer, SCHEMA_VERSION_KEY).ok_or(ReceiptError::NotFromKapu)?;
        if version != SCHEMA_VERSION {
            return Err(ReceiptError::LaterSchema);
        }
        if let Some(json) = value_of(&footer, FIRST_RECEIPT_KEY) {
            return Ok(Self { is_from_first_release: true, ..serde_json::from_str(json)? });
        }
        let json = value_of(&footer, RECEIPT_KEY).ok_or(ReceiptError::LaterSchema)?;
        Ok(serde_json::from_str(json)?)
    }

    pub fn to_footer(&self) -> [KeyValue; 2] {
        let json = serde_json::to_string(self).expect("it holds only strings, numbers and lists");
        [
            KeyValue::new(SCHEMA_VERSION_KEY.to_owned(), SCHEMA_VERSION.to_owned()),
            KeyValue::new(RECEIPT_KEY.to_owned(), json),
        ]
    }
}

fn value_of<'a>(footer: &'a ParquetMetaData, key: &str) -> Option<&'a str> {
    let mut pairs = footer.file_metadata().key_value_metadata().into_iter().flatten();
    pairs.find(|pair| pair.key == key)?.value.as_deref()
}
