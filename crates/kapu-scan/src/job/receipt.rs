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

const SCHEMA_VERSION: &str = "1";
const SCHEMA_VERSION_KEY: &str = "kapu.schema";
const RECEIPT_KEY: &str = "kapu.scan";

/// What a part holds. Later releases read this JSON, so its fields must not change.
#[derive(Serialize, Deserialize)]
pub(super) struct Receipt {
    pub settings: Settings,
    pub inputs: Vec<Input>,
    pub tally: Tally,
}

impl Receipt {
    pub fn read_from(part: &Path) -> Result<Self, ReceiptError> {
        let footer = ParquetMetaDataReader::new().parse_and_finish(&File::open(part)?)?;
        if value_of(&footer, SCHEMA_VERSION_KEY)? != SCHEMA_VERSION {
            return Err(ReceiptError::LaterSchema);
        }
        Ok(serde_json::from_str(value_of(&footer, RECEIPT_KEY)?)?)
    }

    pub fn to_footer(&self) -> [KeyValue; 2] {
        let json = serde_json::to_string(self).expect("it holds only strings, numbers and lists");
        [
            KeyValue::new(SCHEMA_VERSION_KEY.to_owned(), SCHEMA_VERSION.to_owned()),
            KeyValue::new(RECEIPT_KEY.to_owned(), json),
        ]
    }
}

fn value_of<'a>(footer: &'a ParquetMetaData, key: &str) -> Result<&'a str, ReceiptError> {
    let mut pairs = footer.file_metadata().key_value_metadata().into_iter().flatten();
    let pair = pairs.find(|pair| pair.key == key);
    pair.and_then(|pair| pair.value.as_deref()).ok_or(ReceiptError::NotFromKapu)
}
