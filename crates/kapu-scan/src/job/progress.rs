//! Reports progress and warnings to the host, and counts the inputs that fail.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::error::{InputError, JobError};
use super::host::{Host, Warning};
use super::input::Input;

/// The job stops after this many, since the network or the disk is then likely to be at fault.
const MAX_FAILURES_IN_A_ROW: usize = 20;

pub(super) struct Progress<'a> {
    host: &'a dyn Host,
    failures: AtomicUsize,
    failures_in_a_row: AtomicUsize,
}

impl<'a> Progress<'a> {
    pub fn begin(host: &'a dyn Host, inputs: &[Input]) -> Self {
        host.begin(inputs.iter().map(Input::estimated_size).sum());
        Self { host, failures: AtomicUsize::new(0), failures_in_a_row: AtomicUsize::new(0) }
    }

    /// A download's size was only a guess, so it counts all at once when it is finished.
    pub fn bytes_read(&self, input: &Input, bytes: u64) {
        if let Some(size) = input.size {
            self.host.advance(bytes.min(size));
        }
    }

    pub fn input_finished(&self, input: &Input, damaged_records: u64) {
        self.failures_in_a_row.store(0, Ordering::Relaxed);
        if input.size.is_none() {
            self.host.advance(input.estimated_size());
        }
        if damaged_records > 0 {
            let input = input.name.clone();
            self.host.warn(Warning::DamagedRecords { input, count: damaged_records });
        }
    }

    pub fn input_failed(&self, input: &Input, error: InputError) {
        self.failures.fetch_add(1, Ordering::Relaxed);
        self.failures_in_a_row.fetch_add(1, Ordering::Relaxed);
        self.host.advance(input.estimated_size());
        self.host.warn(Warning::Unreadable { input: input.name.clone(), error });
    }

    pub fn failures(&self) -> usize {
        self.failures.load(Ordering::Relaxed)
    }

    pub fn check_failures_in_a_row(&self) -> Result<(), JobError> {
        let failures = self.failures_in_a_row.load(Ordering::Relaxed);
        if failures >= MAX_FAILURES_IN_A_ROW {
            return Err(JobError::TooManyFailures(failures));
        }
        Ok(())
    }
}
