//! A turn that has begun. `kapu.Turn` wraps it.

use std::sync::Mutex;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use super::background::lock;
use super::site::Site;
use crate::arguments::Object;
use crate::headers;

/// It is in flight until it is ended, or collected.
#[pyclass(frozen, module = "kapu._kapu")]
pub struct Slot {
    slot: Mutex<Option<kapu_fetch::Slot>>,
    site: kapu_fetch::Site,
    gate: Py<PyAny>,
    /// In seconds.
    #[pyo3(get)]
    delay: f64,
}

impl Slot {
    pub fn new(slot: kapu_fetch::Slot, gate: &Object<'_>) -> Self {
        Self {
            site: slot.site().clone(),
            gate: gate.clone().unbind(),
            delay: slot.delay().as_secs_f64(),
            slot: Mutex::new(Some(slot)),
        }
    }
}

#[pymethods]
impl Slot {
    fn site(&self, py: Python<'_>) -> Site {
        Site::new(self.site.clone(), self.gate.bind(py))
    }

    #[pyo3(signature = (status, headers = None))]
    fn report(&self, status: u16, headers: Option<&Object<'_>>) -> PyResult<()> {
        let headers = headers.map(headers::map).transpose()?.unwrap_or_default();
        match &mut *lock(&self.slot) {
            Some(slot) => {
                slot.report_headers(status, &headers);
                Ok(())
            }
            None => {
                Err(PyRuntimeError::new_err("the turn is over; report inside its `with` block"))
            }
        }
    }

    fn end(&self) {
        lock(&self.slot).take();
    }
}
