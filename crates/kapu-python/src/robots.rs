//! `kapu.Robots`: a parsed file.

use std::time::Duration;

use kapu::{Agent, Profile};
use kapu_api::RobotsFile;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyTuple};

use crate::agent_names::AgentNames;
use crate::arguments::{self, Object};
use crate::policy::Policy;
use crate::policy_cache::PolicyCache;
use crate::values::{self, list_of, value};

/// A parsed robots.txt. It cannot be changed, so threads can share it.
#[pyclass(frozen, module = "kapu")]
pub struct Robots {
    pub parsed: kapu::Robots,
    made_from: MadeFrom,
    policies: PolicyCache,
}

/// What it takes to make the object again, for pickling.
enum MadeFrom {
    Body(Py<PyAny>),
    /// There was no file. This names the method that stands for that: `unavailable` or
    /// `unreachable`.
    StandIn(&'static str),
}

impl Robots {
    fn new(parsed: kapu::Robots, made_from: MadeFrom) -> Self {
        Self { parsed, made_from, policies: PolicyCache::default() }
    }

    fn from_stand_in(stand_in: kapu::Robots) -> Self {
        let method = if stand_in.is_unreachable() { "unreachable" } else { "unavailable" };
        Self::new(stand_in, MadeFrom::StandIn(method))
    }

    /// The file that is in force for `site`, whose cache keeps bodies.
    pub fn of_site(py: Python<'_>, site: &kapu_fetch::Site) -> Self {
        let parsed = site.robots().clone();
        match site.body() {
            Some(body) => Self::new(parsed, MadeFrom::Body(PyBytes::new(py, body).into())),
            None => Self::from_stand_in(parsed),
        }
    }

    #[inline]
    fn with_policy<T>(&self, names: &AgentNames<'_>, ask: impl FnOnce(&kapu::Policy) -> T) -> T {
        if !names.others.is_empty() {
            return ask(&names.with_agent(|agent| self.policies.policy_for(&self.parsed, agent)));
        }
        self.policies.with_policy(&self.parsed, &names.first, |_, name| Agent::new(name), ask)
    }

    /// The same file, as `kapu-api` takes it.
    pub fn to_file(&self, py: Python<'_>) -> PyResult<RobotsFile> {
        match &self.made_from {
            MadeFrom::Body(body) => {
                Ok(RobotsFile::new(arguments::bytes(body.bind(py))?.into_owned()))
            }
            MadeFrom::StandIn(_) => Ok(RobotsFile::absent(self.parsed.clone())),
        }
    }
}

#[pymethods]
impl Robots {
    /// Parses any bytes or text. Lines that mean nothing are skipped, as crawlers skip them.
    #[staticmethod]
    pub fn parse(body: &Object<'_>) -> PyResult<Self> {
        let bytes = arguments::bytes(body)?;
        let parsed = kapu::Robots::parse(&bytes);
        let is_immutable =
            body.is_exact_instance_of::<PyBytes>() || body.is_exact_instance_of::<PyString>();
        let kept_body = if is_immutable && !parsed.is_oversize() {
            body.clone()
        } else {
            // One byte past the limit is enough for the copy to be oversize too.
            let kept_length = bytes.len().min(kapu::Robots::SIZE_LIMIT + 1);
            PyBytes::new(body.py(), &bytes[..kept_length]).into_any()
        };
        Ok(Self::new(parsed, MadeFrom::Body(kept_body.unbind())))
    }

    /// What a crawler goes by after its first fetch; a status of None means no answer.
    #[staticmethod]
    #[pyo3(signature = (status, body, *, agent = None, profile = None))]
    fn from_response(
        status: Option<u16>,
        body: &Object<'_>,
        agent: Option<&Object<'_>>,
        profile: Option<&str>,
    ) -> PyResult<Self> {
        let outcome = arguments::fetch_outcome(status);
        let has_good_copy = false;
        let names = agent.map(AgentNames::read).transpose()?;
        let first_name = names.as_ref().map(|names| &*names.first);
        let agent = arguments::fetching_agent(first_name, profile)?;
        let guidance = agent.after_fetch(outcome, Duration::ZERO, has_good_copy);
        match guidance.stand_in() {
            Some(stand_in) => Ok(Self::from_stand_in(stand_in)),
            None => Self::parse(body),
        }
    }

    /// Stands for a site without a file: everything is allowed.
    #[staticmethod]
    pub fn unavailable() -> Self {
        Self::from_stand_in(kapu::Robots::unavailable())
    }

    /// Stands for a file that could not be fetched: everything is blocked.
    #[staticmethod]
    fn unreachable() -> Self {
        Self::from_stand_in(kapu::Robots::unreachable())
    }

    /// Whether `agent` may fetch `url`, a path or a full URL.
    ///
    /// The agent is a token, a User-Agent header, or a list of names, the most specific first.
    fn is_allowed(&self, agent: &Object<'_>, url: &Object<'_>) -> PyResult<bool> {
        let url = arguments::url(url)?;
        let names = AgentNames::read_before_url(agent, &url)?;
        Ok(self.with_policy(&names, |policy| policy.is_allowed(&url)))
    }

    /// Like `is_allowed`, with the reason.
    fn check<'py>(&self, agent: &Object<'py>, url: &Object<'py>) -> PyResult<Object<'py>> {
        let url = arguments::url(url)?;
        let names = AgentNames::read_before_url(agent, &url)?;
        self.with_policy(&names, |policy| values::verdict(agent.py(), policy.check(&url)))
    }

    /// What the file means for `agent`, read in the agent's own way unless `profile` is given.
    #[pyo3(signature = (agent, profile = None))]
    fn policy(this: Py<Self>, agent: &Object<'_>, profile: Option<&str>) -> PyResult<Policy> {
        let names = AgentNames::read(agent)?;
        let profile = profile.map(arguments::profile).transpose()?;
        names.with_agent(|agent| {
            let agent = agent.with_profile(profile.unwrap_or(agent.profile()));
            let resolved = this.get().parsed.policy_for(agent);
            Ok(Policy::new(resolved, agent, this.into_any()))
        })
    }

    /// The groups as `profile` sees them, in the order of the file and not merged.
    #[pyo3(signature = (profile = "rfc9309"))]
    fn groups<'py>(&self, py: Python<'py>, profile: &str) -> PyResult<Vec<Object<'py>>> {
        list_of(self.parsed.groups(arguments::profile(profile)?), |group| {
            let agents: Vec<_> = group.agents().map(|agent| agent.value()).collect();
            let rules = list_of(group.rules(), |rule| values::rule(py, rule))?;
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
        list_of(self.parsed.clean_params(), |line| {
            let parameters: Vec<_> = line.parameters().collect();
            value!(py, CleanParam(parameters, line.path()))
        })
    }

    /// `url` without the query parameters that Clean-param declares irrelevant.
    fn clean_url(&self, url: &Object<'_>) -> PyResult<String> {
        Ok(self.parsed.clean_url(&arguments::url(url)?).into_owned())
    }

    /// Whether the file went on past the 512,000 bytes that are read.
    #[getter]
    fn is_oversize(&self) -> bool {
        self.parsed.is_oversize()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Bound<'py, PyTuple>)> {
        let (method, arguments) = match &self.made_from {
            MadeFrom::Body(body) => ("parse", PyTuple::new(py, [body])?),
            MadeFrom::StandIn(method) => (*method, PyTuple::empty(py)),
        };
        Ok((py.get_type::<Self>().getattr(method)?, arguments))
    }

    fn __repr__(&self) -> String {
        match self.made_from {
            MadeFrom::Body(_) => {
                let groups = self.parsed.groups(Profile::Rfc9309).count();
                format!("<kapu.Robots, groups: {groups}>")
            }
            MadeFrom::StandIn(method) => format!("<kapu.Robots, {method}>"),
        }
    }
}
