//! `kapu.Robots`

use kapu::{Agent, Guidance};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyTuple};

use crate::arguments::{self, Object, text};
use crate::functions::guidance;
use crate::policies::Policies;
use crate::policy::Policy;
use crate::values::{self, each, value};

/// A parsed robots.txt. It cannot be changed, so threads can share it.
#[pyclass(frozen, module = "kapu")]
pub struct Robots {
    pub parsed: kapu::Robots,
    origin: Origin,
    policies: Policies,
}

/// What it takes to make the object again, for pickling.
enum Origin {
    Body(Py<PyAny>),
    Absence(&'static str),
}

impl Robots {
    fn new(parsed: kapu::Robots, origin: Origin) -> Self {
        Self { parsed, origin, policies: Policies::default() }
    }

    fn ask<T>(&self, agent: &str, ask: impl FnOnce(&kapu::Policy) -> T) -> T {
        self.policies.with(&self.parsed, agent, |_, name| Agent::new(name), ask)
    }
}

#[pymethods]
impl Robots {
    /// Parses any bytes or text. Lines that mean nothing are skipped, as crawlers skip them.
    #[staticmethod]
    pub fn parse(body: &Object<'_>) -> PyResult<Self> {
        let bytes = arguments::bytes(body)?;
        let parsed = kapu::Robots::parse(&bytes);
        let is_fixed =
            body.is_exact_instance_of::<PyBytes>() || body.is_exact_instance_of::<PyString>();
        let kept = if is_fixed && !parsed.is_oversize() {
            body.clone()
        } else {
            let counting = bytes.len().min(kapu::Robots::SIZE_LIMIT + 1);
            PyBytes::new(body.py(), &bytes[..counting]).into_any()
        };
        Ok(Self::new(parsed, Origin::Body(kept.unbind())))
    }

    /// What a crawler goes by after its first fetch; a status of None means no answer.
    #[staticmethod]
    #[pyo3(signature = (status, body, *, profile = "rfc9309"))]
    fn from_response(status: Option<u16>, body: &Object<'_>, profile: &str) -> PyResult<Self> {
        Ok(match guidance(status, profile, 0.0, false)? {
            Guidance::UseBody => Self::parse(body)?,
            Guidance::AllowAll => Self::unavailable(),
            _ => Self::unreachable(),
        })
    }

    /// Stands for a site without a file: everything is allowed.
    #[staticmethod]
    pub fn unavailable() -> Self {
        Self::new(kapu::Robots::unavailable(), Origin::Absence("unavailable"))
    }

    /// Stands for a file that could not be fetched: everything is blocked.
    #[staticmethod]
    fn unreachable() -> Self {
        Self::new(kapu::Robots::unreachable(), Origin::Absence("unreachable"))
    }

    /// Whether `agent`, a token or a User-Agent header, may fetch `url`, a path or a full URL.
    fn is_allowed(&self, agent: &Object<'_>, url: &Object<'_>) -> PyResult<bool> {
        let url = text(url)?;
        Ok(self.ask(&text(agent)?, |policy| policy.is_allowed(&url)))
    }

    /// Like `is_allowed`, with the reason.
    fn check<'py>(&self, agent: &Object<'py>, url: &Object<'py>) -> PyResult<Object<'py>> {
        let url = text(url)?;
        self.ask(&text(agent)?, |policy| values::verdict(agent.py(), policy.check(&url)))
    }

    /// What the file means for `agent`, read in the agent's own way unless `profile` is given.
    #[pyo3(signature = (agent, profile = None))]
    fn policy(this: Py<Self>, agent: &Object<'_>, profile: Option<&str>) -> PyResult<Policy> {
        Ok(Policy::new(
            this,
            arguments::agent(&text(agent)?, profile.map(arguments::profile).transpose()?),
        ))
    }

    /// The groups as `profile` sees them, in the order of the file and not merged.
    #[pyo3(signature = (profile = "rfc9309"))]
    fn groups<'py>(&self, py: Python<'py>, profile: &str) -> PyResult<Vec<Object<'py>>> {
        each(self.parsed.groups(arguments::profile(profile)?), |group| {
            let agents = Vec::from_iter(group.agents().map(|agent| agent.value()));
            let rules = each(group.rules(), |rule| values::rule(py, rule))?;
            value!(py, Group(agents, rules, group.line()))
        })
    }

    /// The values of the Sitemap lines.
    #[getter]
    fn sitemaps(&self) -> Vec<&str> {
        self.parsed.sitemaps().collect()
    }

    /// The main mirror, from the first Host line.
    #[getter]
    fn host(&self) -> Option<&str> {
        self.parsed.host()
    }

    /// The well-formed Clean-param lines.
    #[getter]
    fn clean_params<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        each(self.parsed.clean_params(), |line| {
            value!(py, CleanParam(Vec::from_iter(line.parameters()), line.path()))
        })
    }

    /// `url` without the query parameters that Clean-param declares irrelevant.
    fn clean_url(&self, url: &Object<'_>) -> PyResult<String> {
        Ok(self.parsed.clean_url(&text(url)?).into_owned())
    }

    /// Whether the file went on past the 512,000 bytes that are read.
    #[getter]
    fn is_oversize(&self) -> bool {
        self.parsed.is_oversize()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Bound<'py, PyTuple>)> {
        let (maker, arguments) = match &self.origin {
            Origin::Body(body) => ("parse", PyTuple::new(py, [body])?),
            Origin::Absence(maker) => (*maker, PyTuple::empty(py)),
        };
        Ok((py.get_type::<Self>().getattr(maker)?, arguments))
    }

    fn __repr__(&self) -> String {
        match self.origin {
            Origin::Body(_) => {
                format!("<kapu.Robots, groups: {}>", self.parsed.groups(Default::default()).count())
            }
            Origin::Absence(kind) => format!("<kapu.Robots, {kind}>"),
        }
    }
}
