//! Reports progress and warnings to the host, and counts the inputs that fail.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::error::{InputError, JobError};
use super::host::Host;
use super::input::Input;
use super::warning::Warning;
use crate::reader::Reader;

/// The job stops after this many, since the network or the disk is then likely to be at fault.
const MAX_FAILURES_IN_A_ROW: usize = 20;

pub(super) struct Progress<'a> {
    host: &'a dyn Host,
    /// By name, since several segments of one file may fail.
    failed_inputs: Mutex<HashSet<String>>,
    failures_in_a_row: AtomicUsize,
    is_worth_retrying: AtomicBool,
}

impl<'a> Progress<'a> {
    pub fn begin(host: &'a dyn Host, inputs: &[Input]) -> Self {
        host.begin(inputs.iter().map(Input::estimated_size).sum());
        Self {
            host,
            failed_inputs: Mutex::default(),
            failures_in_a_row: AtomicUsize::new(0),
            is_worth_retrying: AtomicBool::new(false),
        }
    }

    pub fn advance(&self, bytes: u64) {
        self.host.advance(bytes);
    }

    pub fn input_finished(&self, input: &Input, reader: &Reader) {
        self.failures_in_a_row.store(0, Ordering::Relaxed);
        for warning in Warning::all_after_reading(&input.name, reader) {
            self.host.warn(warning);
        }
    }

    pub fn input_failed(&self, input: &Input, error: InputError) {
        self.failed_inputs().insert(input.name.clone());
        if !error.is_permanent() {
            self.is_worth_retrying.store(true, Ordering::Relaxed);
        }
        self.failures_in_a_row.fetch_add(1, Ordering::Relaxed);
        self.host.advance(input.estimated_size());
        self.host.warn(Warning::Unreadable { input: input.name.clone(), error });
    }

    pub fn failures(&self) -> usize {
        self.failed_inputs().len()
    }

    pub fn is_worth_retrying(&self) -> bool {
        self.is_worth_retrying.load(Ordering::Relaxed)
    }

    pub fn check_failures_in_a_row(&self) -> Result<(), JobError> {
        let failures = self.failures_in_a_row.load(Ordering::Relaxed);
        if failures >= MAX_FAILURES_IN_A_ROW {
            return Err(JobError::TooManyFailures(failures));
        }
        Ok(())
    }

    fn failed_inputs(&self) -> MutexGuard<'_, HashSet<String>> {
        self.failed_inputs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
