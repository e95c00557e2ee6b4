//! The functions of the `kapu` module.

use std::time::Duration;

use kapu::tags::PageTags;
use kapu::{Agent, FetchOutcome, Guidance, WholeSite};
use kapu_author::lint::{Selection, rules_named};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arguments::{self, Object, bytes, text, texts};
use crate::robots::Robots;
use crate::values::{each, value};

/// The mistakes in a file, in its order. `select` and `ignore` take names of lint rules.
#[pyfunction]
#[pyo3(signature = (body, *, select = None, ignore = None))]
pub fn lint<'py>(
    body: &Object<'py>,
    select: Option<&Object<'py>>,
    ignore: Option<&Object<'py>>,
) -> PyResult<Vec<Object<'py>>> {
    let rules = |names| -> PyResult<Vec<_>> {
        let named =
            texts(names)?.iter().map(|name| rules_named(name)).collect::<Result<Vec<_>, _>>();
        Ok(named.map_err(|unknown| PyValueError::new_err(unknown.to_string()))?.concat())
    };
    let mut selection =
        select.map(rules).transpose()?.map_or_else(Selection::default, Selection::only);
    for rule in ignore.map(rules).transpose()?.unwrap_or_default() {
        selection.set(rule, false);
    }
    let (py, bytes) = (body.py(), bytes(body)?);
    each(py.detach(|| kapu_author::lint::lint(&bytes, &selection)), |found| {
        let (rule, severity) = (found.rule.name, found.severity.name());
        let fix = found.fix.map(|fix| fix.safety.name());
        let (message, help) = (found.message.to_string(), found.help.to_string());
        value!(py, Finding(rule, severity, found.line, found.column, message, help, fix))
    })
}

/// Compares two files over all URLs: for `agents`, or else for every crawler.
#[pyfunction]
#[pyo3(signature = (old, new, *, agents = None, profile = None))]
pub fn diff<'py>(
    old: &Object<'py>,
    new: &Object<'py>,
    agents: Option<&Object<'py>>,
    profile: Option<&str>,
) -> PyResult<Object<'py>> {
    let parsed = |file: &Object<'_>| match file.cast::<Robots>() {
        Ok(robots) => PyResult::Ok(robots.get().parsed.clone()),
        Err(_) => Ok(kapu::Robots::parse(&bytes(file)?)),
    };
    let (py, old, new) = (old.py(), parsed(old)?, parsed(new)?);
    let profile = profile.map(arguments::profile).transpose()?;
    let names = agents.map(texts).transpose()?;
    let agents = match names.as_deref() {
        Some([]) => return Err(PyValueError::new_err("no agents are given; pass None for all")),
        Some(names) => names.iter().map(|name| arguments::agent(name, profile)).collect(),
        None => Agent::everyone(&[&old, &new], profile),
    };
    let diff = py.detach(|| old.diff(&new, &agents));

    let changes = each(diff.changes(), |shared| {
        let (change, whole_site) = (shared.change(), shared.whole_site().map(WholeSite::name));
        value!(
            py,
            Change(
                shared.agents(),
                change.url(),
                change.allowed_before(),
                change.allowed_after(),
                change.line_before(),
                change.line_after(),
                whole_site,
            )
        )
    })?;
    let other = each(diff.other(), |other| {
        value!(py, OtherChange(other.directive(), other.removed(), other.added(), other.agents()))
    })?;
    value!(py, Diff(diff.outcome().name(), changes, other, diff.is_complete()))
}

/// What a page's meta tags and the values of its X-Robots-Tag headers add up to for `agent`.
#[pyfunction]
#[pyo3(signature = (agent, *, html = None, x_robots_tags = None))]
pub fn page_rules<'py>(
    agent: &Object<'py>,
    html: Option<&Object<'py>>,
    x_robots_tags: Option<&Object<'py>>,
) -> PyResult<Object<'py>> {
    let (py, mut tags) = (agent.py(), PageTags::default());
    for header in x_robots_tags.map(texts).transpose()?.unwrap_or_default() {
        tags.add_header(&header);
    }
    if let Some(html) = html.map(bytes).transpose()? {
        py.detach(|| tags.add_html(&html));
    }
    let rules = tags.for_agent(Agent::new(&text(agent)?));
    let directives = Vec::from_iter(rules.statements().iter().map(|s| s.directive().to_string()));
    value!(py, PageRules(rules.is_indexable(), rules.may_follow_links(), directives))
}

/// What a crawler goes by after fetching robots.txt and following up to five redirects.
///
/// `status` is None if no whole answer came. `failing_for` is how many seconds every fetch has
/// failed, and `has_good_copy` whether the last one before that gave a body.
#[pyfunction]
#[pyo3(signature = (status, *, profile = "rfc9309", failing_for = 0.0, has_good_copy = false))]
pub fn after_fetch(
    status: Option<u16>,
    profile: &str,
    failing_for: f64,
    has_good_copy: bool,
) -> PyResult<&'static str> {
    Ok(guidance(status, profile, failing_for, has_good_copy)?.name())
}

pub fn guidance(
    status: Option<u16>,
    profile: &str,
    failing_for: f64,
    has_good_copy: bool,
) -> PyResult<Guidance> {
    let failing_for = Duration::try_from_secs_f64(failing_for).map_err(|_| {
        PyValueError::new_err("failing_for must be a finite number of seconds, 0 or more")
    })?;
    let outcome = status.map_or(FetchOutcome::NoAnswer, FetchOutcome::Status);
    Ok(arguments::profile(profile)?.after_fetch(outcome, failing_for, has_good_copy))
}
