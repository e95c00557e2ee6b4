//! Finds the files that `kapu.scan` is to read, as the command does.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use kapu_scan::job::{DownloadError, Host, InputError, Inputs, Warning};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::scan::{os_error, warning_text};

/// The files and URLs that `locations` stand for, each once, and any warnings.
#[pyfunction]
pub fn find_scan_inputs(locations: Vec<PathBuf>) -> PyResult<(Vec<OsString>, Vec<String>)> {
    let host = QuietHost::default();
    let mut inputs = Inputs::new(&host, None, None);
    for location in locations {
        let name = location.to_string_lossy();
        if name.contains("://") {
            inputs.add_file_at_url(&name);
        } else if let Err(error) = inputs.add_path(&location) {
            let kind = if let InputError::Io(cause) = &error {
                cause.kind()
            } else {
                io::ErrorKind::Other
            };
            return Err(os_error(kind, &name, &error));
        }
    }
    let files = inputs.into_locations();
    if files.is_empty() {
        return Err(PyValueError::new_err("there is nothing to scan; the list is empty"));
    }
    Ok((files, host.warnings.into_inner().unwrap_or_else(PoisonError::into_inner)))
}

/// It only collects warnings. Python does the downloading, later.
#[derive(Default)]
struct QuietHost {
    warnings: Mutex<Vec<String>>,
}

impl Host for QuietHost {
    fn download(&self, url: &str) -> Result<File, DownloadError> {
        Err(format!("{url} is not downloaded while inputs are listed").into())
    }

    fn warn(&self, warning: Warning) {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).push(warning_text(warning));
    }

    fn begin(&self, _total_bytes: u64) {}

    fn advance(&self, _bytes: u64) {}
}
