//! Makes one part of the table, which is one Parquet file.
//!
//! Several threads can work on a part. Each reads a batch of captures under a lock, makes its rows
//! without one, and then waits for its turn to write, so that the rows keep the order of the input.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::error::JobError;
use super::folder::Folder;
use super::host::Host;
use super::input::Input;
use super::part_reader::{Batch, PartReader};
use super::part_writer::PartWriter;
use super::progress::Progress;
use super::segments::PART_BYTES;
use crate::rows::Rows;
use crate::settings::Settings;
use crate::tally::Tally;

/// A smaller input counts as this large, since even an empty one takes time to open.
const MIN_INPUT_BYTES: u64 = 4 << 10;

/// What all the parts of a run share.
pub(super) struct Job<'a> {
    pub settings: &'a Settings,
    pub folder: Folder,
    pub host: &'a dyn Host,
    pub progress: Progress<'a>,
}

/// Groups the inputs into parts, in their order. A segment has a part to itself.
pub(super) fn plan(inputs: &[Input]) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    let mut first = 0;
    let mut bytes = 0;
    for (index, input) in inputs.iter().enumerate() {
        bytes += input.estimated_size().max(MIN_INPUT_BYTES);
        let can_take_next = inputs.get(index + 1).is_some_and(|next| next.segment.is_none());
        if bytes >= PART_BYTES || input.segment.is_some() || !can_take_next {
            parts.push(Part::new(&inputs[first..=index]));
            first = index + 1;
            bytes = 0;
        }
    }
    parts
}

pub(super) struct Part<'a> {
    reading: Mutex<Reading<'a>>,
    writing: Mutex<Writing>,
    turn_changed: Condvar,
}

struct Reading<'a> {
    reader: PartReader<'a>,
    /// Each batch gets the next number, which is its turn to be written.
    next_turn: usize,
    /// Set after the last batch, or an error.
    is_over: bool,
}

#[derive(Default)]
struct Writing {
    writer: PartWriter,
    /// The number of the batch that may be written now.
    turn: usize,
    /// Once a batch is missing, the part must never be published.
    has_failed: bool,
}

impl<'a> Part<'a> {
    fn new(inputs: &'a [Input]) -> Self {
        let reading = Reading { reader: PartReader::new(inputs), next_turn: 0, is_over: false };
        Self {
            reading: Mutex::new(reading),
            writing: Mutex::default(),
            turn_changed: Condvar::new(),
        }
    }

    /// Works until nothing is left to read. The thread that publishes the part gets its tally.
    pub fn work(&self, job: &Job<'_>) -> Result<Option<Tally>, JobError> {
        while let Some((turn, batch)) = self.read_batch(job) {
            // This is most of the work, and is done without a lock.
            let rows_and_batch =
                batch.map(|batch| (Rows::new(job.settings, &batch.captures), batch));

            // A batch that could not be read takes its turn too, or later ones would wait for ever.
            let Some(mut writing) = self.wait_for_turn(turn) else { break };
            let written = rows_and_batch.and_then(|(rows, batch)| {
                writing.writer.write(&job.folder, job.settings, &batch, &rows)
            });
            writing.has_failed = written.is_err();
            if let Some(tally) = written? {
                return Ok(Some(tally));
            }
        }
        Ok(None)
    }

    /// Releases the threads that wait for the turn of one that has panicked.
    pub fn abandon(&self) {
        self.writing.lock().unwrap_or_else(PoisonError::into_inner).has_failed = true;
        self.turn_changed.notify_all();
    }

    /// The next batch and its turn. `None` if there are no more, or if a panic has lost one.
    fn read_batch(&self, job: &Job<'_>) -> Option<(usize, Result<Batch<'a>, JobError>)> {
        let mut reading = self.reading.lock().ok()?;
        if reading.is_over {
            return None;
        }
        let batch = reading.reader.read_batch(job.host, &job.progress);
        reading.is_over = match &batch {
            Ok(batch) => batch.is_last,
            Err(_) => true,
        };
        let turn = reading.next_turn;
        reading.next_turn += 1;
        Some((turn, batch))
    }

    /// Waits until all earlier batches are written. The next can be written once the guard is
    /// dropped. `None` if the part has failed.
    fn wait_for_turn(&self, turn: usize) -> Option<MutexGuard<'_, Writing>> {
        let must_wait = |writing: &mut Writing| writing.turn != turn && !writing.has_failed;
        let mut writing =
            self.turn_changed.wait_while(self.writing.lock().ok()?, must_wait).ok()?;
        writing.turn += 1;
        self.turn_changed.notify_all();
        if writing.has_failed { None } else { Some(writing) }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::thread;
    use std::time::Duration;

    use super::*;

    #[test]
    fn nobody_waits_for_the_turn_of_a_thread_that_has_panicked() {
        let part: &'static Part<'_> = Box::leak(Box::new(Part::new(&[])));
        let (sender, has_got_turn) = mpsc::channel();
        thread::spawn(move || sender.send(part.wait_for_turn(1).is_some()));
        assert!(has_got_turn.recv_timeout(Duration::from_millis(50)).is_err());

        part.abandon();

        assert_eq!(has_got_turn.recv_timeout(Duration::from_secs(20)), Ok(false));
    }
}
