//! The making of one part. Any number of threads can join in: they take turns to read a batch,
//! make its rows side by side, and write them in order.

use std::fs::File;
use std::io::{self, Read};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};

use super::Job;
use super::folder::{PartFile, Receipt};
use super::inputs::Input;
use crate::{Capture, Reader, Rows, Tally};

pub struct Part<'a> {
    reading: Mutex<Reading<'a>>,
    writing: Mutex<Writing>,
    turn_changed: Condvar,
}

struct Reading<'a> {
    waiting: std::slice::Iter<'a, Input>,
    current: Option<Open<'a>>,
    batches: usize,
    is_over: bool,
}

struct Open<'a> {
    input: &'a Input,
    reader: Reader,
    /// Bytes read that the progress bar has not been told of.
    unreported: Arc<AtomicU64>,
}

#[derive(Default)]
struct Writing {
    turn: usize,
    file: Option<Box<PartFile>>,
    inputs: Vec<Input>,
    tally: Tally,
    has_failed: bool,
}

#[derive(Default)]
struct Batch<'a> {
    captures: Vec<Capture>,
    /// The inputs that were begun for it.
    inputs: Vec<&'a Input>,
    damaged: u64,
    is_last: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Part<'a> {
    pub fn new(inputs: &'a [Input]) -> Self {
        let reading = Reading { waiting: inputs.iter(), current: None, batches: 0, is_over: false };
        Self { reading: reading.into(), writing: Mutex::default(), turn_changed: Condvar::new() }
    }

    /// Works until nothing is left to read. Gives the part's counts to whoever finishes it.
    pub fn work(&self, job: &Job<'_>) -> Result<Tally> {
        while let Some((turn, batch)) = self.take_batch(job) {
            let made = batch.map(|batch| (Rows::new(job.settings, &batch.captures), batch));
            let waiting = self.turn_changed.wait_while(lock(&self.writing), |w| w.turn != turn);
            let mut writing = waiting.unwrap_or_else(PoisonError::into_inner);
            writing.turn += 1;
            self.turn_changed.notify_all();
            if writing.has_failed {
                break;
            }
            let result = made.and_then(|(rows, batch)| writing.write(job, &rows, &batch));
            writing.has_failed = result.is_err();
            if let Some(tally) = result? {
                return Ok(tally);
            }
        }
        Ok(Tally::default())
    }

    fn take_batch(&self, job: &Job<'_>) -> Option<(usize, Result<Batch<'a>>)> {
        let mut reading = Some(lock(&self.reading)).filter(|reading| !reading.is_over)?;
        let batch = reading.read(job);
        reading.is_over = batch.as_ref().map_or(true, |batch| batch.is_last);
        reading.batches += 1;
        Some((reading.batches - 1, batch))
    }
}

impl<'a> Reading<'a> {
    fn read(&mut self, job: &Job<'_>) -> Result<Batch<'a>> {
        let mut batch = Batch::default();
        loop {
            if let Some(Open { input, reader, unreported }) = &mut self.current {
                let has_more = reader
                    .fill(&mut batch.captures)
                    .with_context(|| format!("cannot read {}", input.name))?;
                job.host
                    .advance(unreported.swap(0, Ordering::Relaxed).min(input.size.unwrap_or(0)));
                if has_more {
                    return Ok(batch);
                }
                batch.damaged += reader.damaged();
                job.input_is_over(input, reader.damaged());
                self.current = None;
            }
            let Some(input) = self.waiting.next() else {
                return Ok(Batch { is_last: true, ..batch });
            };
            // No row of it exists yet, so the part can do without it.
            match Open::new(input, job) {
                Ok(open) => {
                    self.current = Some(open);
                    batch.inputs.push(input);
                }
                Err(error) => job.input_failed(input, &error),
            }
        }
    }
}

impl<'a> Open<'a> {
    fn new(input: &'a Input, job: &Job<'_>) -> Result<Self> {
        let unreported = Arc::default();
        let file = Counted(input.open(job.host)?, Arc::clone(&unreported));
        Ok(Self { input, reader: Reader::new(&input.name, file)?, unreported })
    }
}

impl Writing {
    fn write(&mut self, job: &Job<'_>, rows: &Rows, batch: &Batch<'_>) -> Result<Option<Tally>> {
        self.inputs.extend(batch.inputs.iter().copied().cloned());
        self.tally += &rows.tally;
        self.tally.damaged += batch.damaged;
        let Some(first) = self.inputs.first() else { return Ok(None) };
        let mut file = self
            .file
            .take()
            .map_or_else(|| job.folder.start_part(job.settings, first).map(Box::new), Ok)?;
        file.write(rows)?;
        if !batch.is_last {
            self.file = Some(file);
            return Ok(None);
        }
        let (inputs, tally) = (std::mem::take(&mut self.inputs), std::mem::take(&mut self.tally));
        let receipt = Receipt { settings: job.settings.clone(), inputs, tally };
        file.publish(&receipt)?;
        Ok(Some(receipt.tally))
    }
}

struct Counted(File, Arc<AtomicU64>);

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&count| _ = self.1.fetch_add(count as u64, Ordering::Relaxed))
    }
}
