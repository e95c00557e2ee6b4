//! Finds out what earlier runs have done, and whether this run can add to it.

use std::collections::HashMap;
use std::ops::Range;

use super::error::FolderError;
use super::folder::{Folder, StoredPart};
use super::input::Input;
use super::segments;
use crate::rows::Rows;
use crate::settings::Settings;
use crate::tally::Tally;

/// Where a scan stands when a run begins.
pub(super) struct Standing {
    /// The inputs, or segments of them, that no part holds.
    pub unfinished: Vec<Input>,
    /// How many inputs are done.
    pub finished_inputs: usize,
    /// How many are done in part.
    pub begun_inputs: usize,
    /// What the parts add up to, but for `old_parts`.
    pub tally: Tally,
    /// Those that the first release wrote.
    pub old_parts: Vec<StoredPart>,
}

/// What the parts hold of one input.
struct Done {
    size_now: Option<u64>,
    ranges: Vec<Range<u64>>,
}

impl Standing {
    pub fn of(
        inputs: Vec<Input>,
        folder: &Folder,
        settings: &Settings,
    ) -> Result<Self, FolderError> {
        let mut standing = Self {
            unfinished: Vec::new(),
            finished_inputs: 0,
            begun_inputs: 0,
            tally: Rows::new(settings, &[]).tally,
            old_parts: Vec::new(),
        };
        let mut done_by_name = HashMap::new();
        for input in &inputs {
            done_by_name
                .insert(input.name.clone(), Done { size_now: input.size, ranges: Vec::new() });
        }

        folder.for_each_part(|part| {
            if part.receipt.settings != *settings {
                return Err(FolderError::OtherSettings(part.receipt.settings));
            }
            for finished in &part.receipt.inputs {
                note_finished(finished, &mut done_by_name)?;
            }
            if part.receipt.is_from_first_release {
                standing.old_parts.push(part);
            } else {
                standing.tally += &part.receipt.tally;
            }
            Ok(())
        })?;

        for input in inputs {
            let done = done_by_name.remove(&input.name).expect("each input is there once");
            standing.add(input, done.ranges)?;
        }
        Ok(standing)
    }

    fn add(&mut self, input: Input, mut done: Vec<Range<u64>>) -> Result<(), FolderError> {
        done.sort_by_key(|range| range.start);
        if done.array_windows().any(|[earlier, later]| later.start < earlier.end) {
            return Err(FolderError::InputTwice(input.name));
        }
        let unfinished = segments::unfinished(input, &done);
        if unfinished.is_empty() {
            self.finished_inputs += 1;
        } else if !done.is_empty() {
            self.begun_inputs += 1;
        }
        self.unfinished.extend(unfinished);
        Ok(())
    }
}

fn note_finished(finished: &Input, done: &mut HashMap<String, Done>) -> Result<(), FolderError> {
    let Some(done) = done.get_mut(&finished.name) else {
        return Err(FolderError::InputNotGiven(finished.name.clone()));
    };
    if done.size_now != finished.size {
        return Err(FolderError::InputChanged(finished.name.clone()));
    }
    done.ranges.push(finished.segment.clone().unwrap_or(0..u64::MAX));
    Ok(())
}
