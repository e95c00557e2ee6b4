//! `kapu.crawlers` and `kapu.crawler`: the catalogue of known crawlers.

use kapu::{Agent, Crawler, Purpose};
use kapu_api::agents::AgentsRequest;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arguments::{self, Object};
use crate::values::{list_of, value};

/// The crawlers that kapu knows, retired ones too: all, or those with a purpose such as "search".
#[pyfunction]
#[pyo3(signature = (purpose = None))]
pub fn crawlers<'py>(py: Python<'py>, purpose: Option<&str>) -> PyResult<Vec<Object<'py>>> {
    let purpose = purpose.map(purpose_called).transpose()?;
    let request = AgentsRequest { text: None, purposes: purpose.into_iter().collect() };
    let rows = kapu_api::agents::run(&request).agents;
    let entries = rows.iter().filter_map(|row| Crawler::find(&row.agent));
    list_of(entries, |entry| crawler_value(py, entry))
}

/// The crawler that a token or a User-Agent header names, or None if kapu does not know it.
#[pyfunction]
pub fn crawler<'py>(py: Python<'py>, name: &Object<'py>) -> PyResult<Option<Object<'py>>> {
    let name = arguments::text(name)?;
    Agent::new(&name).crawler().map(|entry| crawler_value(py, entry)).transpose()
}

fn purpose_called(name: &str) -> PyResult<Purpose> {
    if let Some(purpose) = Purpose::from_name(name) {
        return Ok(purpose);
    }
    let names: Vec<_> = Purpose::ALL.iter().map(|purpose| purpose.name()).collect();
    let names = names.join(", ");
    Err(PyValueError::new_err(format!("no purpose is called {name:?}; choose from {names}")))
}

fn crawler_value<'py>(py: Python<'py>, entry: &Crawler) -> PyResult<Object<'py>> {
    let purposes: Vec<_> = entry.purposes().iter().map(|purpose| purpose.name()).collect();
    value!(
        py,
        "kapu._catalogue",
        Crawler(
            entry.token(),
            entry.operator(),
            purposes,
            entry.profile().name(),
            entry.fallbacks(),
            entry.obeys_star(),
            entry.obeys_rules().name(),
            entry.obeys_crawl_delay().name(),
            entry.basis().name(),
            entry.is_retired(),
            entry.is_control_token(),
        )
    )
}
