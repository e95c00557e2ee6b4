//! The functions of the `kapu` module. They hand Python's arguments to `kapu-api`, and make
//! Python's values of its responses.

use std::ffi::CString;
use std::time::{Duration, SystemTime};

use kapu::WholeSite;
use kapu_api::RobotsFile;
use kapu_api::diff::{DiffRequest, SettingChange, VerdictChange};
use kapu_api::lint::{LintFinding, LintOptions, LintRequest, Safety};
use kapu_api::page_rules::PageRulesRequest;
use kapu_messages::Language;
use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;

use crate::agent_names::AgentNames;
use crate::arguments::{self, Object, bytes, optional_texts, value_error};
use crate::robots::Robots;
use crate::values::{list_of, value};

/// The mistakes in a file, in its order. `select` and `ignore` take names of lint rules, and
/// `lang` the language of the sentences, such as "nl".
#[pyfunction]
#[pyo3(signature = (body, *, select = None, ignore = None, lang = None))]
pub fn lint<'py>(
    py: Python<'py>,
    body: &Object<'py>,
    select: Option<&Object<'py>>,
    ignore: Option<&Object<'py>>,
    lang: Option<&str>,
) -> PyResult<Vec<Object<'py>>> {
    let language = arguments::language(lang)?;
    let options = LintOptions {
        select: optional_texts(select)?,
        ignore: optional_texts(ignore)?.unwrap_or_default(),
        ..LintOptions::default()
    };
    let request = LintRequest { text: RobotsFile::new(bytes(body)?.into_owned()), options };
    let response =
        py.detach(|| language.speak(|| kapu_api::lint::run(&request))).map_err(value_error)?;
    for warning in &response.warnings {
        let text = CString::new(warning.in_language(language))?;
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), &text, 1)?;
    }
    list_of(&response.findings, |found| finding(py, found, language))
}

pub fn finding<'py>(
    py: Python<'py>,
    found: &LintFinding,
    language: Language,
) -> PyResult<Object<'py>> {
    value!(
        py,
        Finding(
            found.rule,
            found.severity.name(),
            found.line,
            found.column,
            found.message.in_language(language),
            found.help.in_language(language),
            found.fix.map(Safety::name),
        )
    )
}

/// Compares two files over all URLs: for `agents`, which are crawlers or purposes, or else for
/// every crawler. `lang` is the language of the warnings.
#[pyfunction]
#[pyo3(signature = (old, new, *, agents = None, profile = None, lang = None))]
pub fn diff<'py>(
    py: Python<'py>,
    old: &Object<'py>,
    new: &Object<'py>,
    agents: Option<&Object<'py>>,
    profile: Option<&str>,
    lang: Option<&str>,
) -> PyResult<Object<'py>> {
    let language = arguments::language(lang)?;
    let request = DiffRequest {
        old: robots_file(old)?,
        new: robots_file(new)?,
        agents: agents.map(arguments::agents).transpose()?,
        profile: profile.map(arguments::profile).transpose()?,
    };
    let response = py.detach(|| kapu_api::diff::run(&request)).map_err(value_error)?;

    let changes = list_of(&response.changes, |change| verdict_change(py, change))?;
    let other = list_of(&response.other, |change| setting_change(py, change))?;
    let warnings: Vec<_> =
        response.warnings.iter().map(|warning| warning.in_language(language)).collect();
    value!(py, Diff(response.result.name(), changes, other, response.complete, warnings))
}

/// `object` is a `kapu.Robots`, or a body.
pub fn robots_file(object: &Object<'_>) -> PyResult<RobotsFile> {
    match object.cast::<Robots>() {
        Ok(robots) => robots.get().to_file(object.py()),
        Err(_) => Ok(RobotsFile::new(bytes(object)?.into_owned())),
    }
}

fn verdict_change<'py>(py: Python<'py>, change: &VerdictChange) -> PyResult<Object<'py>> {
    value!(
        py,
        Change(
            &change.agents[..],
            &change.url,
            change.allowed_before,
            change.allowed_after,
            change.line_before,
            change.line_after,
            change.whole_site.map(WholeSite::name),
        )
    )
}

fn setting_change<'py>(py: Python<'py>, change: &SettingChange) -> PyResult<Object<'py>> {
    value!(py, OtherChange(&change.directive, &change.removed, &change.added, &change.agents))
}

/// What a page's meta tags and the values of its X-Robots-Tag headers add up to for `agent`.
#[pyfunction]
#[pyo3(signature = (agent, *, html = None, x_robots_tags = None))]
pub fn page_rules<'py>(
    py: Python<'py>,
    agent: &Object<'py>,
    html: Option<&Object<'py>>,
    x_robots_tags: Option<&Object<'py>>,
) -> PyResult<Object<'py>> {
    let names = AgentNames::read(agent)?;
    let html = html.map(bytes).transpose()?;
    let x_robots_tags = optional_texts(x_robots_tags)?.unwrap_or_default();
    let rules = names.with_agent(|agent| {
        let request = PageRulesRequest {
            agent,
            html: html.as_deref().unwrap_or_default(),
            x_robots_tags: &x_robots_tags,
            now: SystemTime::now(),
        };
        py.detach(|| kapu_api::page_rules::run(&request))
    });
    value!(py, PageRules(rules.indexable, rules.may_follow_links, rules.directives))
}

/// What a crawler goes by after fetching robots.txt and following up to five redirects.
///
/// `status` is None if no whole answer came. `failing_for` is how many seconds every fetch has
/// failed, and `has_good_copy` whether the last one before that gave a body. An `agent` brings its own
/// profile, and what its operator states beyond that. Without either, it is RFC 9309.
#[pyfunction]
#[pyo3(signature = (
    status, *, agent = None, profile = None, failing_for = 0.0, has_good_copy = false
))]
pub fn after_fetch(
    status: Option<u16>,
    agent: Option<&Object<'_>>,
    profile: Option<&str>,
    failing_for: f64,
    has_good_copy: bool,
) -> PyResult<&'static str> {
    let Ok(failing_for) = Duration::try_from_secs_f64(failing_for) else {
        let advice = "failing_for must be a finite number of seconds, 0 or more";
        return Err(PyValueError::new_err(advice));
    };
    let outcome = arguments::fetch_outcome(status);
    let names = agent.map(AgentNames::read).transpose()?;
    let first_name = names.as_ref().map(|names| &*names.first);
    let agent = arguments::fetching_agent(first_name, profile)?;
    Ok(agent.after_fetch(outcome, failing_for, has_good_copy).name())
}
