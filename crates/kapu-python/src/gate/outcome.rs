//! What a job comes to, and Python's value or exception for it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use kapu::Reason;
use kapu_fetch::{Blocked, Error, Reservation};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use tokio::time::Instant;

use super::background::{Mailbox, lock};
use super::download::Download;
use super::site::{Site, seconds_until};
use super::slot::Slot;
use crate::arguments::Object;
use crate::values;

pyo3::import_exception!(kapu._errors, NotReady);
pyo3::import_exception!(kapu._errors, StoreError);

pub enum Outcome {
    Turn(Reservation),
    Later(Instant),
    Blocked(Blocked),
    StoreFailure(Error),
    Site(kapu_fetch::Site),
    /// The job goes on once the caller has answered this.
    Download(Download),
}

impl Outcome {
    /// A turn begins here, on the caller's own thread, however long that was busy.
    pub fn into_python<'py>(self, url: &str, gate: &Object<'py>) -> PyResult<Object<'py>> {
        let py = gate.py();
        match self {
            Self::Turn(reservation) => Slot::new(reservation.begin(), gate).into_bound_py_any(py),
            Self::Later(instant) => {
                Err(NotReady::new_err((url.to_owned(), seconds_until(instant))))
            }
            Self::Blocked(blocked) => match blocked.store_failure() {
                Some(error) => Err(StoreError::new_err(error.to_string())),
                None => Err(PyErr::from_value(exception(py, url, &blocked)?)),
            },
            Self::StoreFailure(error) => Err(StoreError::new_err(error.to_string())),
            Self::Site(site) => Site::new(site, gate).into_bound_py_any(py),
            Self::Download(download) => download.into_bound_py_any(py),
        }
    }
}

fn exception<'py>(py: Python<'py>, url: &str, blocked: &Blocked) -> PyResult<Object<'py>> {
    let verdict = blocked.verdict();
    let delay = blocked.excessive_delay();
    let mut retry_in = None;
    let reason = if delay.is_some() {
        "delay"
    } else if verdict.reason() == Reason::Unreachable {
        retry_in = Some(seconds_until(blocked.site().fresh_until()));
        "unreachable"
    } else {
        "rule"
    };
    py.import("kapu._errors")?.getattr("Blocked")?.call1((
        blocked.to_string(),
        url,
        reason,
        values::verdict(py, verdict)?,
        blocked.site().download().status(),
        retry_in,
        delay.map(|delay| delay.as_secs_f64()),
    ))
}

/// Where a job leaves its outcomes for its caller.
pub struct Tray {
    content: Mutex<Content>,
    mailbox: Arc<Mailbox>,
}

#[derive(Default)]
struct Content {
    outcomes: VecDeque<Outcome>,
    waiter: Option<Py<PyAny>>,
    is_abandoned: bool,
}

impl Tray {
    pub fn new(mailbox: Arc<Mailbox>) -> Self {
        Self { content: Mutex::default(), mailbox }
    }

    pub fn put(&self, outcome: Outcome) {
        let mut content = lock(&self.content);
        // A turn that nobody wants is dropped, which gives it back.
        if content.is_abandoned {
            return;
        }
        content.outcomes.push_back(outcome);
        if let Some(waiter) = content.waiter.take() {
            self.mailbox.wake(waiter);
        }
    }

    pub fn take(&self) -> Option<Outcome> {
        lock(&self.content).outcomes.pop_front()
    }

    /// Has `waiter` woken when there is an outcome, which may be at once.
    pub fn wake_when_filled(&self, waiter: Py<PyAny>) {
        let mut content = lock(&self.content);
        if content.outcomes.is_empty() {
            content.waiter = Some(waiter);
        } else {
            self.mailbox.wake(waiter);
        }
    }

    pub fn abandon(&self) {
        let abandoned = Content { is_abandoned: true, ..Content::default() };
        // Dropped after the lock, since a waiter's finalizer can run any Python.
        let _content = std::mem::replace(&mut *lock(&self.content), abandoned);
    }
}
