//! Finds out what earlier runs have done, and whether this run can add to it.

use std::collections::HashMap;

use super::error::FolderError;
use super::folder::Folder;
use super::input::Input;
use crate::rows::Rows;
use crate::settings::Settings;
use crate::tally::Tally;

/// Removes the inputs that `folder` holds already, and returns what those add up to.
pub(super) fn remove_finished(
    inputs: &mut Vec<Input>,
    folder: &Folder,
    settings: &Settings,
) -> Result<Tally, FolderError> {
    let mut unfinished_sizes: HashMap<String, Option<u64>> =
        inputs.iter().map(|input| (input.name.clone(), input.size)).collect();
    let mut tally = Rows::new(settings, &[]).tally;

    folder.for_each_receipt(|receipt| {
        if receipt.settings != *settings {
            return Err(FolderError::OtherSettings(receipt.settings));
        }
        for finished in receipt.inputs {
            let Some(size_now) = unfinished_sizes.remove(&finished.name) else {
                return Err(FolderError::InputNotGiven(finished.name));
            };
            if size_now != finished.size {
                return Err(FolderError::InputChanged(finished.name));
            }
        }
        tally += &receipt.tally;
        Ok(())
    })?;

    inputs.retain(|input| unfinished_sizes.contains_key(&input.name));
    Ok(tally)
}
