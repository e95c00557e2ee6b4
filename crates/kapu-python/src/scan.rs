//! The rows of a scan as Arrow batches, for `kapu.scan` and `kapu.spark`.

use std::error::Error;
use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use arrow_array::{Array, StructArray, ffi};
use kapu_messages::Language;
use kapu_scan::job::Warning;
use kapu_scan::{Capture, OpenError, Reader, Rows, Settings};
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use crate::arguments::{self, Object, value_error};

/// Makes rows with the columns for some crawlers.
#[pyclass(frozen, module = "kapu._kapu")]
pub struct Scanner {
    settings: Settings,
    /// About the crawlers' names.
    #[pyo3(get)]
    warnings: Vec<String>,
}

/// A URL, a status, microseconds since 1970, and a body.
type StoredResponse<'py> = (Option<String>, u16, Option<i64>, Object<'py>);

#[pymethods]
impl Scanner {
    #[new]
    fn new(agents: &Object<'_>, lint: bool, bodies: bool) -> PyResult<Self> {
        let names = arguments::agents(agents)?;
        let agents = kapu_api::agent::several(&names).map_err(value_error)?;
        let settings = Settings { lint, bodies, ..Settings::new(&agents).map_err(value_error)? };
        let lookalikes = kapu_api::agent::lookalike_warnings(&agents);
        let warnings = lookalikes.iter().map(|warning| warning.in_language(Language::ENGLISH));
        Ok(Self { settings, warnings: warnings.collect() })
    }

    /// The rows of the local file at `path`. `source` is its name in the column `source`.
    fn file(&self, path: PathBuf, source: String) -> PyResult<Batches> {
        let reader = Reader::open(&source, File::open(path)?).map_err(|error| {
            let kind =
                if let OpenError::Io(cause) = &error { cause.kind() } else { io::ErrorKind::Other };
            os_error(kind, &source, &error)
        })?;
        Ok(Batches { settings: self.settings.clone(), source, reader: Mutex::new(Some(reader)) })
    }

    /// The rows of responses that are not in a WARC file.
    fn bodies(&self, py: Python<'_>, bodies: Vec<StoredResponse<'_>>) -> PyResult<Batch> {
        let mut captures = Vec::with_capacity(bodies.len());
        for (url, status, time, body) in bodies {
            let bytes = arguments::bytes(&body)?.into_owned();
            captures.push(Capture::of_body(url, status, time, bytes));
        }
        let rows = py.detach(|| Rows::new(&self.settings, &captures));
        Ok(Batch { rows, warnings: Vec::new() })
    }
}

/// An iterator over the batches of one file.
#[pyclass(frozen, module = "kapu._kapu")]
pub struct Batches {
    settings: Settings,
    source: String,
    /// `None` after the last batch, or an error.
    reader: Mutex<Option<Reader>>,
}

#[pymethods]
impl Batches {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Batch>> {
        py.detach(|| self.read_batch())
            .map_err(|error| os_error(error.kind(), &self.source, &error))
    }
}

impl Batches {
    fn read_batch(&self) -> io::Result<Option<Batch>> {
        let mut stored_reader = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(mut reader) = stored_reader.take() else { return Ok(None) };
        let mut captures = Vec::new();
        let has_more = reader.fill(&mut captures)?;
        let mut rows = Rows::new(&self.settings, &captures);
        let mut warnings = Vec::new();
        if has_more {
            *stored_reader = Some(reader);
        } else {
            // The damage of the whole file is reported with its last batch.
            rows.tally.damaged += reader.damage().records;
            warnings = Warning::all_after_reading(&self.source, &reader);
        }
        Ok(Some(Batch { rows, warnings: warnings.into_iter().map(warning_text).collect() }))
    }
}

/// Rows that any Arrow library can take without a copy.
#[pyclass(frozen, module = "kapu._kapu")]
pub struct Batch {
    rows: Rows,
    /// About the whole file, with its last batch.
    #[pyo3(get)]
    warnings: Vec<String>,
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

pub fn warning_text(warning: Warning) -> String {
    warning.into_message(|error| with_causes(&error)).in_language(Language::ENGLISH)
}

/// `kind` chooses the subclass of `OSError`.
pub fn os_error(kind: io::ErrorKind, input: &str, error: &dyn Error) -> PyErr {
    io::Error::new(kind, format!("cannot read {input}: {}", with_causes(error))).into()
}

fn with_causes(error: &dyn Error) -> String {
    match error.source() {
        Some(cause) => format!("{error}: {}", with_causes(cause)),
        None => error.to_string(),
    }
}
