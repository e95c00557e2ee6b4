//! Rewrites a part of the first release with today's columns, since a query over parts with
//! different columns fails.

use std::fs::File;

use parquet::arrow::arrow_reader::ParquetRecordBatchReaderBuilder;
use parquet::errors::ParquetError;

use super::error::JobError;
use super::folder::{Folder, StoredPart};
use super::receipt::Receipt;
use crate::rows::Rows;
use crate::tally::Tally;

/// The old file stays until the new one is whole. Returns what its rows add up to.
pub(super) fn upgrade(folder: &Folder, part: StoredPart) -> Result<Tally, JobError> {
    let name = part.name.clone();
    rewrite(folder, part).map_err(|error| JobError::Upgrade { name, source: Box::new(error) })
}

fn rewrite(folder: &Folder, part: StoredPart) -> Result<Tally, JobError> {
    let Receipt { settings, inputs, tally: old_tally, .. } = part.receipt;
    let old_batches = ParquetRecordBatchReaderBuilder::try_new(File::open(part.path)?)?.build()?;
    let mut file = folder.start_file(&settings, &part.name)?;

    // The old counts took every response for a robots.txt, so the rows are counted again.
    let mut tally = Tally { damaged: old_tally.damaged, ..Tally::default() };
    for old_batch in old_batches {
        let rows = old_batch.and_then(|batch| Rows::upgraded(&settings, &batch));
        let rows = rows.map_err(ParquetError::from)?;
        file.write(&rows)?;
        tally += &rows.tally;
    }

    let receipt = Receipt::new(settings, inputs, tally);
    file.publish(&receipt)?;
    Ok(receipt.tally)
}
