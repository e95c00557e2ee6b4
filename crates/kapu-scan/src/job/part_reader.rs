//! Reads the inputs of one part, one after another, into batches of captures.

use std::fs::File;
use std::io::{self, Read};
use std::slice;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::error::{InputError, JobError};
use super::host::Host;
use super::input::Input;
use super::progress::Progress;
use crate::capture::Capture;
use crate::reader::Reader;

/// The captures whose rows one thread makes at a time. They may come from several inputs.
#[derive(Default)]
pub(super) struct Batch<'a> {
    pub captures: Vec<Capture>,
    /// The inputs that begin in this batch.
    pub new_inputs: Vec<&'a Input>,
    /// The damaged records of the inputs that end in this batch.
    pub damaged: u64,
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
                batch.damaged += current.reader.damaged();
                progress.input_finished(current.input, current.reader.damaged());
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
    /// Bytes that were read since progress was last reported.
    unreported_bytes: Arc<AtomicU64>,
}

impl<'a> OpenInput<'a> {
    fn new(input: &'a Input, host: &dyn Host) -> Result<Self, InputError> {
        let unreported_bytes = Arc::new(AtomicU64::new(0));
        let file = CountingFile { file: input.open(host)?, bytes_read: unreported_bytes.clone() };
        Ok(Self { input, reader: Reader::new(&input.name, file)?, unreported_bytes })
    }

    /// False if the input ends before `captures` is full.
    fn fill(
        &mut self,
        captures: &mut Vec<Capture>,
        progress: &Progress<'_>,
    ) -> Result<bool, JobError> {
        let filled = self.reader.fill(captures);
        progress.bytes_read(self.input, self.unreported_bytes.swap(0, Ordering::Relaxed));
        filled.map_err(|source| JobError::Read { input: self.input.name.clone(), source })
    }
}

/// Counts the bytes that are read from a file. The count is shared, since a [`Reader`] owns the
/// file.
struct CountingFile {
    file: File,
    bytes_read: Arc<AtomicU64>,
}

impl Read for CountingFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.file.read(buffer)?;
        self.bytes_read.fetch_add(length as u64, Ordering::Relaxed);
        Ok(length)
    }
}
