//! Writes the batches of one part, and keeps the counts for its receipt.

use std::mem;

use super::error::JobError;
use super::folder::Folder;
use super::input::Input;
use super::part_file::PartFile;
use super::part_reader::Batch;
use super::receipt::Receipt;
use crate::rows::Rows;
use crate::settings::Settings;
use crate::tally::Tally;

#[derive(Default)]
pub(super) struct PartWriter {
    /// Created with the first batch.
    file: Option<PartFile>,
    /// Those that could be opened.
    inputs: Vec<Input>,
    tally: Tally,
}

impl PartWriter {
    /// Adds the `rows` of `batch`. After the last batch, publishes the part and returns its tally.
    pub fn write(
        &mut self,
        folder: &Folder,
        settings: &Settings,
        batch: &Batch<'_>,
        rows: &Rows,
    ) -> Result<Option<Tally>, JobError> {
        self.inputs.extend(batch.new_inputs.iter().map(|&input| input.clone()));
        self.tally += &rows.tally;
        self.tally.damaged += batch.damage.records;
        self.tally.lost_bytes += batch.damage.bytes;

        // If no input could be opened, there is no part.
        let Some(first_input) = self.inputs.first() else { return Ok(None) };
        let mut file = match self.file.take() {
            Some(file) => file,
            None => folder.start_part(settings, first_input)?,
        };
        file.write(rows)?;
        if !batch.is_last {
            self.file = Some(file);
            return Ok(None);
        }

        let (inputs, tally) = (mem::take(&mut self.inputs), mem::take(&mut self.tally));
        let receipt = Receipt::new(settings.clone(), inputs, tally);
        file.publish(&receipt)?;
        Ok(Some(receipt.tally))
    }
}
