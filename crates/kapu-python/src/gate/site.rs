//! `kapu.Site`: what a gate knows of one origin's robots.txt.

use std::ptr;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use tokio::time::Instant;

use crate::arguments::{self, Object};
use crate::robots::Robots;
use crate::values;

/// One origin's robots.txt as a gate has it, and how it was fetched.
#[pyclass(frozen, module = "kapu")]
pub struct Site {
    site: kapu_fetch::Site,
    /// The `NativeGate`, which knows the agent.
    gate: Py<PyAny>,
    robots: PyOnceLock<Py<Robots>>,
}

impl Site {
    pub fn new(site: kapu_fetch::Site, gate: &Object<'_>) -> Self {
        Self { site, gate: gate.clone().unbind(), robots: PyOnceLock::new() }
    }

    pub fn fetched(&self) -> &kapu_fetch::Site {
        &self.site
    }
}

#[pymethods]
impl Site {
    /// The verdict on `url`. It is a `ValueError` if another origin's file governs that.
    fn check<'py>(&self, url: &Object<'py>) -> PyResult<Object<'py>> {
        let parsed = arguments::web_url(&arguments::url(url)?)?;
        match self.site.check(&parsed) {
            Ok(verdict) => values::verdict(url.py(), verdict),
            Err(other) => Err(PyValueError::new_err(format!("{other}, not by {}", self.url()))),
        }
    }

    /// The rules and settings that apply to the gate's crawler now.
    #[getter]
    fn policy<'py>(this: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        this.get().gate.bind(this.py()).call_method1("policy", (this,))
    }

    /// The file that applies now, or what stands in for one.
    #[getter]
    pub fn robots(&self, py: Python<'_>) -> PyResult<&Py<Robots>> {
        self.robots.get_or_try_init(py, || Py::new(py, Robots::of_site(py, &self.site)))
    }

    /// The URL of the file.
    #[getter]
    fn url(&self) -> &str {
        self.site.download().url().as_str()
    }

    /// The target of each redirect, a refused one included.
    #[getter]
    fn redirects(&self) -> Vec<&str> {
        self.site.download().redirects().iter().map(|url| url.as_str()).collect()
    }

    /// The HTTP status of the latest download, or None if no whole answer came.
    #[getter]
    fn status(&self) -> Option<u16> {
        self.site.download().status()
    }

    /// Why no whole answer came, or None.
    #[getter]
    fn error(&self) -> Option<String> {
        self.site.download().response().err().map(ToString::to_string)
    }

    /// What was made of that: use-body, use-last-good-copy, allow-all or disallow-all.
    #[getter]
    fn guidance(&self) -> &'static str {
        self.site.guidance().name()
    }

    /// Whether the server sent a web page in place of the file. That usually allows everything.
    #[getter]
    fn looks_like_html(&self) -> bool {
        self.site.looks_like_html()
    }

    /// For how many more seconds the gate goes by this.
    #[getter]
    fn expires_in(&self) -> f64 {
        seconds_until(self.site.fresh_until())
    }

    /// Two are equal if they stand for the same download.
    fn __eq__(&self, other: &Self) -> bool {
        ptr::eq(self.site.download(), other.site.download())
    }

    fn __hash__(&self) -> usize {
        ptr::from_ref(self.site.download()).addr()
    }

    fn __repr__(&self) -> String {
        format!("<kapu.Site {}: {}, {}>", self.url(), self.site.download(), self.guidance())
    }
}

pub fn seconds_until(instant: Instant) -> f64 {
    instant.saturating_duration_since(Instant::now()).as_secs_f64()
}
