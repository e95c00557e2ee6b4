//! `Policy.ai_preferences`, and the dataclasses of its result.

use kapu::Agent;
use kapu::ai::{Preferences, Statement, Use};
use pyo3::prelude::*;

use crate::arguments::{self, Object};
use crate::headers;
use crate::values::{list_of, value};

pub fn read<'py>(
    policy: &kapu::Policy,
    agent: Agent<'_>,
    url: &Object<'py>,
    headers: &Object<'py>,
    html: Option<&Object<'py>>,
) -> PyResult<Object<'py>> {
    let py = url.py();
    let url = arguments::url(url)?;
    let headers = headers::pairs(headers)?;
    let html = html.map(arguments::bytes).transpose()?;
    let found = py.detach(|| policy.ai_preferences(agent, &url, headers, html.as_deref()));

    let training = preference(py, &found, Use::Training)?;
    let ai_input = preference(py, &found, Use::AiInput)?;
    let search = preference(py, &found, Use::Search)?;
    let statements = list_of(found.statements(), |found| statement(py, found))?;
    let warnings = list_of(found.warnings(), |warning| {
        value!(py, AiWarning(warning.kind().name(), warning.to_string()))
    })?;
    let (tdm_policy, not_consulted) = (found.tdm_policy(), found.not_consulted());
    value!(
        py,
        AiPreferences(training, ai_input, search, statements, tdm_policy, warnings, not_consulted)
    )
}

fn preference<'py>(py: Python<'py>, found: &Preferences, usage: Use) -> PyResult<Object<'py>> {
    let decider = found.decided_by(usage);
    let source = decider.map(|statement| statement.source().name());
    let text = decider.map(Statement::text);
    let line = decider.and_then(Statement::line);
    value!(py, AiPreference(found.allows(usage), source, text, line))
}

fn statement<'py>(py: Python<'py>, statement: &Statement) -> PyResult<Object<'py>> {
    value!(
        py,
        AiStatement(
            statement.source().name(),
            statement.text(),
            statement.line(),
            statement.allows(Use::Training),
            statement.allows(Use::AiInput),
            statement.allows(Use::Search),
            statement.applies(),
        )
    )
}
