//! The threads that a process's gates run on, and their way back to Python.

use std::mem;
use std::process;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};

use kapu_fetch::StoreEvent;
use pyo3::prelude::*;
use tokio::runtime::{Builder, Runtime};

/// One can parse a large file while the other keeps the turns.
const THREADS: usize = 2;

/// The levels of Python's `logging`.
const INFO: u8 = 20;
const WARNING: u8 = 30;

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A forked process needs a new one.
#[pyclass(frozen, module = "kapu._kapu")]
pub struct Background {
    /// Never dropped: that would wait for its threads, which a forked process does not have.
    runtime: OnceLock<&'static Runtime>,
    process_id: u32,
    pub mailbox: Arc<Mailbox>,
}

impl Background {
    /// Starts the threads, if this is the first time.
    pub fn runtime(&self) -> PyResult<&'static Runtime> {
        if let Some(runtime) = self.runtime.get() {
            return Ok(runtime);
        }
        let mut builder = Builder::new_multi_thread();
        let runtime = builder.worker_threads(THREADS).thread_name("kapu").enable_all().build()?;
        Ok(self.runtime.get_or_init(|| Box::leak(Box::new(runtime))))
    }

    /// The runtime, if it was started in this very process.
    pub fn running(&self) -> Option<&'static Runtime> {
        self.runtime.get().copied().filter(|_| process::id() == self.process_id)
    }
}

#[pymethods]
impl Background {
    #[new]
    fn new() -> Self {
        Self { runtime: OnceLock::new(), process_id: process::id(), mailbox: Arc::default() }
    }

    /// Waits for mail: the waiters whose jobs have an outcome, and lines for the log, with levels.
    fn wait(&self, py: Python<'_>) -> (Vec<Py<PyAny>>, Vec<(u8, String)>) {
        py.detach(|| {
            let mail = lock(&self.mailbox.mail);
            drop(self.mailbox.has_mail.wait_while(mail, |mail| mail.is_empty()));
        });
        // Taken only now, since more comes while this thread waits for the GIL.
        let Mail { waiters, log_lines } = mem::take(&mut *lock(&self.mailbox.mail));
        (waiters, log_lines)
    }
}

#[derive(Default)]
pub struct Mailbox {
    mail: Mutex<Mail>,
    has_mail: Condvar,
}

#[derive(Default)]
struct Mail {
    waiters: Vec<Py<PyAny>>,
    log_lines: Vec<(u8, String)>,
}

impl Mail {
    fn is_empty(&self) -> bool {
        self.waiters.is_empty() && self.log_lines.is_empty()
    }
}

impl Mailbox {
    pub fn wake(&self, waiter: Py<PyAny>) {
        self.post(|mail| mail.waiters.push(waiter));
    }

    pub fn log(&self, event: &StoreEvent) {
        let level = if *event == StoreEvent::Back { INFO } else { WARNING };
        self.post(|mail| mail.log_lines.push((level, event.to_string())));
    }

    fn post(&self, add: impl FnOnce(&mut Mail)) {
        let mut mail = lock(&self.mail);
        if mail.is_empty() {
            self.has_mail.notify_one();
        }
        add(&mut mail);
    }
}
