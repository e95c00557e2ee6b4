//! The rows of a scan as Arrow batches, for `kapu.spark`.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use arrow_array::{Array, StructArray, ffi};
use kapu_scan::{Capture, Content, OpenError, Reader, Rows, Settings};
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use crate::arguments::{self, Object, value_error};

/// Makes rows with the columns for some crawlers.
#[pyclass(frozen, module = "kapu._kapu")]
pub struct Scanner {
    settings: Settings,
}

/// A URL, a status, microseconds since 1970, and a body.
type StoredResponse<'py> = (Option<String>, u16, Option<i64>, Object<'py>);

#[pymethods]
impl Scanner {
    #[new]
    fn new(agents: &Object<'_>, lint: bool) -> PyResult<Self> {
        let names = arguments::agents(agents)?;
        // A list or a purpose is refused, or it would get the columns of one unknown crawler.
        for name in &names {
            kapu_api::agent::one(name).map_err(value_error)?;
        }
        let settings = Settings::new(&names, lint).map_err(value_error)?;
        Ok(Self { settings })
    }

    /// The rows of the local file at `path`. `source` is its name in the column `source`.
    fn file(&self, path: PathBuf, source: &str) -> PyResult<Batches> {
        let reader = Reader::new(source, File::open(path)?).map_err(os_error)?;
        Ok(Batches { settings: self.settings.clone(), reader: Mutex::new(Some(reader)) })
    }

    /// The rows of responses that are not in a WARC file.
    fn bodies(&self, py: Python<'_>, bodies: Vec<StoredResponse<'_>>) -> PyResult<Batch> {
        let mut captures = Vec::with_capacity(bodies.len());
        for (url, status, time, body) in bodies {
            let bytes = arguments::bytes(&body)?.into_owned();
            let content = Content::Body(status);
            captures.push(Capture { url, time, content, bytes, ..Capture::default() });
        }
        let rows = py.detach(|| Rows::new(&self.settings, &captures));
        Ok(Batch { rows })
    }
}

/// An iterator over the batches of one file.
#[pyclass(frozen, module = "kapu._kapu")]
pub struct Batches {
    settings: Settings,
    /// `None` after the last batch, or an error.
    reader: Mutex<Option<Reader>>,
}

#[pymethods]
impl Batches {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Batch>> {
        Ok(py.detach(|| self.read_batch())?)
    }
}

impl Batches {
    fn read_batch(&self) -> io::Result<Option<Batch>> {
        let mut stored_reader = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(mut reader) = stored_reader.take() else { return Ok(None) };
        let mut captures = Vec::new();
        let has_more = reader.fill(&mut captures)?;
        let mut rows = Rows::new(&self.settings, &captures);
        if has_more {
            *stored_reader = Some(reader);
        } else {
            // The damage of the whole file is reported with its last batch.
            rows.tally.damaged += reader.damaged();
        }
        Ok(Some(Batch { rows }))
    }
}

/// Rows that any Arrow library can take without a copy.
#[pyclass(frozen, module = "kapu._kapu")]
pub struct Batch {
    rows: Rows,
}

#[pymethods]
impl Batch {
    #[getter]
    fn damaged(&self) -> u64 {
        self.rows.tally.damaged
    }

    /// Arrow's PyCapsule protocol. It lets a producer ignore the schema that is requested.
    #[pyo3(signature = (requested_schema = None))]
    fn __arrow_c_array__<'py>(
        &self,
        py: Python<'py>,
        requested_schema: Option<Object<'py>>,
    ) -> PyResult<(Bound<'py, PyCapsule>, Bound<'py, PyCapsule>)> {
        drop(requested_schema);
        let columns = StructArray::from(self.rows.batch.clone());
        let (array, schema) = ffi::to_ffi(&columns.into_data()).map_err(value_error)?;
        Ok((
            PyCapsule::new_with_value(py, schema, c"arrow_schema")?,
            PyCapsule::new_with_value(py, array, c"arrow_array")?,
        ))
    }
}

/// A failure to read keeps its own subclass of `OSError`.
fn os_error(error: OpenError) -> PyErr {
    match error {
        OpenError::Io(error) => error.into(),
        other => io::Error::other(other).into(),
    }
}
