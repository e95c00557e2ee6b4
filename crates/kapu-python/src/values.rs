//! Makes the dataclasses of `kapu/_values.py`, which bring equality, printing and pickling.

use kapu::{Rule, TimeWindow, Verdict};
use pyo3::prelude::*;

use crate::arguments::Object;

/// Calls a class of that module with its fields in order: `value!(py, Rule(true, "/a", 3))`.
///
/// It is a macro so that each use has a `static` of its own, and looks its class up only once.
/// A class of another module is written `value!(py, "kapu._catalogue", Crawler(..))`.
macro_rules! value {
    ($py:expr, $class:ident($($field:expr),+ $(,)?)) => {
        $crate::values::value!($py, "kapu._values", $class($($field),+))
    };
    ($py:expr, $module:literal, $class:ident($($field:expr),+ $(,)?)) => {{
        static CLASS: pyo3::sync::PyOnceLock<Py<PyAny>> = pyo3::sync::PyOnceLock::new();
        CLASS.import($py, $module, stringify!($class))?.call1(($($field,)+))
    }};
}
pub(crate) use value;

/// Python's value for each of `items`.
pub fn list_of<'py, T>(
    items: impl IntoIterator<Item = T>,
    to_value: impl FnMut(T) -> PyResult<Object<'py>>,
) -> PyResult<Vec<Object<'py>>> {
    items.into_iter().map(to_value).collect()
}

pub fn rule<'py>(py: Python<'py>, rule: Rule<'_>) -> PyResult<Object<'py>> {
    value!(py, Rule(rule.is_allow(), rule.pattern(), rule.line()))
}

pub fn verdict<'py>(py: Python<'py>, verdict: Verdict<'_>) -> PyResult<Object<'py>> {
    let reason = verdict.reason().name();
    let rule = verdict.rule().map(|rule| rule.to_string());
    value!(py, Verdict(verdict.is_allowed(), reason, verdict.line(), rule, verdict.group()))
}

pub fn window(py: Python<'_>, window: Option<TimeWindow>) -> PyResult<Option<Object<'_>>> {
    let Some(window) = window else { return Ok(None) };
    let time_class = py.import("datetime")?.getattr("time")?;
    let start = time_class.call1(window.start())?;
    let end = time_class.call1(window.end())?;
    value!(py, TimeWindow(start, end)).map(Some)
}
