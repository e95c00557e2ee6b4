//! Reads the inputs of one part, one after another, into batches of captures.

use std::fs::File;
use std::io::Seek;
use std::slice;

use super::error::{InputError, JobError};
use super::host::Host;
use super::input::Input;
use super::progress::Progress;
use crate::capture::Capture;
use crate::reader::{Damage, Reader};
use crate::warc::records_in;

/// The captures whose rows one thread makes at a time. They may come from several inputs.
#[derive(Default)]
pub(super) struct Batch<'a> {
    pub captures: Vec<Capture>,
    /// The inputs that begin in this batch.
    pub new_inputs: Vec<&'a Input>,
    /// That of the inputs that end in this batch.
    pub damage: Damage,
    pub is_last: bool,
}

pub(super) struct PartReader<'a> {
    unopened: slice::Iter<'a, Input>,
    current: Option<OpenInput<'a>>,
}

impl<'a> PartReader<'a> {
    pub fn new(inputs: &'a [Input]) -> Self {
        Self { unopened: inputs.iter(), current: None }
    }

    pub fn read_batch(
        &mut self,
        host: &dyn Host,
        progress: &Progress<'_>,
    ) -> Result<Batch<'a>, JobError> {
        let mut batch = Batch::default();
        loop {
            if let Some(current) = &mut self.current {
                let is_batch_full = current.fill(&mut batch.captures, progress)?;
                if is_batch_full {
                    return Ok(batch);
                }
                let damage = current.reader.damage();
                batch.damage.records += damage.records;
                batch.damage.bytes += damage.bytes;
                progress.input_finished(current.input, &current.reader);
                self.current = None;
            }
            let Some(input) = self.unopened.next() else {
                batch.is_last = true;
                return Ok(batch);
            };
            match OpenInput::new(input, host) {
                Ok(opened) => {
                    self.current = Some(opened);
                    batch.new_inputs.push(input);
                }
                // None of its rows are written yet, so the part goes on without this input.
                Err(error) => progress.input_failed(input, error),
            }
        }
    }
}

struct OpenInput<'a> {
    input: &'a Input,
    reader: Reader,
    /// A second handle of the reader's file, whose position tells how far it has come.
    file: File,
    reported_bytes: u64,
}

impl<'a> OpenInput<'a> {
    fn new(input: &'a Input, host: &dyn Host) -> Result<Self, InputError> {
        let file = input.open(host)?;
        let own_file = file.try_clone()?;
        let reader = match input.segment.clone() {
            Some(segment) => Reader::of_records(&input.name, records_in(file, segment)?)?,
            None => Reader::open(&input.name, file)?,
        };
        Ok(Self { input, reader, file: own_file, reported_bytes: 0 })
    }

    /// False if the input ends before `captures` is full.
    fn fill(
        &mut self,
        captures: &mut Vec<Capture>,
        progress: &Progress<'_>,
    ) -> Result<bool, JobError> {
        let unreadable = |source| JobError::Read { input: self.input.name.clone(), source };
        let has_more = self.reader.fill(captures).map_err(unreadable)?;

        let position = if has_more { self.file.stream_position().unwrap_or(0) } else { u64::MAX };
        let bytes_read = position.saturating_sub(self.input.offset());
        let bytes_done = bytes_read.clamp(self.reported_bytes, self.input.estimated_size());
        progress.advance(bytes_done - self.reported_bytes);
        self.reported_bytes = bytes_done;
        Ok(has_more)
    }
}
