//! What a job comes to, and Python's value or exception for it.

use kapu_fetch::{Blocked, Error, Reservation};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use tokio::time::Instant;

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
    /// The caller left its turn lying for so long that it was given back.
    Missed,
    Flushed,
}

impl Outcome {
    /// Whether the question has to be asked again.
    pub fn is_stale(&self) -> bool {
        match self {
            Self::Turn(reservation) => reservation.is_overtaken(),
            Self::Missed => true,
            _ => false,
        }
    }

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
            Self::Missed => Ok(py.None().into_bound(py)),
            Self::Flushed => true.into_bound_py_any(py),
        }
    }
}

fn exception<'py>(py: Python<'py>, url: &str, blocked: &Blocked) -> PyResult<Object<'py>> {
    let verdict = blocked.verdict();
    let delay = blocked.excessive_delay();
    let retry_in = blocked.retry_at().map(seconds_until);
    let reason = match (delay, retry_in) {
        (None, None) => "rule",
        (None, Some(_)) => "unreachable",
        (Some(_), None) => "delay",
        (Some(_), Some(_)) => "paused",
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
