//! The rows of a scan as Arrow batches, for `kapu.spark`.

use std::fs::File;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use arrow_array::{Array, StructArray, ffi};
use kapu_scan::{Capture, Content, Reader, Rows, Settings};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use crate::arguments::{self, Object};

/// Makes rows with the columns for some crawlers.
#[pyclass(frozen, module = "kapu._kapu")]
pub struct Scanner(Settings);

/// A URL, a status, microseconds since 1970, and a body.
type Body<'py> = (Option<String>, u16, Option<i64>, Object<'py>);

#[pymethods]
impl Scanner {
    #[new]
    fn new(agents: &Object<'_>, lint: bool) -> PyResult<Self> {
        let settings = Settings::new(&arguments::texts(agents)?, lint);
        settings.map(Self).map_err(|error| PyValueError::new_err(error.to_string()))
    }

    /// The rows of a local file, which the `source` column calls by another name.
    fn file(&self, path: PathBuf, source: &str) -> PyResult<Batches> {
        Ok(Batches {
            settings: self.0.clone(),
            reader: Some(Reader::new(source, File::open(path)?)?).into(),
        })
    }

    fn bodies(&self, py: Python<'_>, bodies: Vec<Body<'_>>) -> PyResult<Batch> {
        let capture = |(url, status, time, body): Body<'_>| {
            let bytes = arguments::bytes(&body)?.into_owned();
            Ok(Capture { url, time, content: Content::Body(status), bytes, ..Capture::default() })
        };
        let captures = bodies.into_iter().map(capture).collect::<PyResult<Vec<_>>>()?;
        Ok(Batch(py.detach(|| Rows::new(&self.0, &captures))))
    }
}

#[pyclass(frozen, module = "kapu._kapu")]
pub struct Batches {
    settings: Settings,
    reader: Mutex<Option<Reader>>,
}

#[pymethods]
impl Batches {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Batch>> {
        py.detach(|| {
            let mut slot = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
            let Some(mut reader) = slot.take() else { return Ok(None) };
            let mut captures = Vec::new();
            let has_more = reader.fill(&mut captures)?;
            let mut rows = Rows::new(&self.settings, &captures);
            if has_more {
                *slot = Some(reader);
            } else {
                rows.tally.damaged += reader.damaged();
            }
            Ok(Some(Batch(rows)))
        })
    }
}

/// Rows that any Arrow library can take without a copy.
#[pyclass(frozen, module = "kapu._kapu")]
pub struct Batch(Rows);

#[pymethods]
impl Batch {
    #[getter]
    fn damaged(&self) -> u64 {
        self.0.tally.damaged
    }

    #[pyo3(signature = (requested_schema = None))]
    fn __arrow_c_array__<'py>(
        &self,
        py: Python<'py>,
        requested_schema: Option<Object<'py>>,
    ) -> PyResult<(Bound<'py, PyCapsule>, Bound<'py, PyCapsule>)> {
        drop(requested_schema); // The protocol lets a producer keep its own.
        let exported = ffi::to_ffi(&StructArray::from(self.0.batch.clone()).into_data());
        let (array, schema) = exported.map_err(|error| PyValueError::new_err(error.to_string()))?;
        Ok((
            PyCapsule::new_with_value(py, schema, c"arrow_schema")?,
            PyCapsule::new_with_value(py, array, c"arrow_array")?,
        ))
    }
}
