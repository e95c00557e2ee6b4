//! Makes the dataclasses of `kapu/_values.py`, which bring equality, printing and pickling.

use kapu::{Rule, TimeWindow, Verdict};
use pyo3::prelude::*;

use crate::arguments::Object;

/// Calls a class of that module with its fields in order.
macro_rules! value {
    ($py:expr, $class:ident($($field:expr),+ $(,)?)) => {{
        static CLASS: pyo3::sync::PyOnceLock<Py<PyAny>> = pyo3::sync::PyOnceLock::new();
        CLASS.import($py, "kapu._values", stringify!($class))?.call1(($($field,)+))
    }};
}
pub(crate) use value;

pub fn each<'py, T>(
    items: impl IntoIterator<Item = T>,
    convert: impl FnMut(T) -> PyResult<Object<'py>>,
) -> PyResult<Vec<Object<'py>>> {
    items.into_iter().map(convert).collect()
}

pub fn rule<'py>(py: Python<'py>, rule: Rule<'_>) -> PyResult<Object<'py>> {
    value!(py, Rule(rule.is_allow(), rule.pattern(), rule.line()))
}

pub fn verdict<'py>(py: Python<'py>, verdict: Verdict<'_>) -> PyResult<Object<'py>> {
    let (reason, rule) = (verdict.reason().name(), verdict.rule().map(|rule| rule.to_string()));
    value!(py, Verdict(verdict.is_allowed(), reason, verdict.line(), rule, verdict.group()))
}

pub fn window(py: Python<'_>, window: Option<TimeWindow>) -> PyResult<Option<Object<'_>>> {
    let time = |hour_and_minute| py.import("datetime")?.getattr("time")?.call1(hour_and_minute);
    window
        .map(|window| value!(py, TimeWindow(time(window.start())?, time(window.end())?)))
        .transpose()
}
