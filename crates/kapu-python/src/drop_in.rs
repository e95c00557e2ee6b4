//! What the three drop-ins share. Its check is compiled, since a Python frame would cost more.

use kapu::internal::{header_products, names};
use kapu::{Agent, Profile};
use pyo3::prelude::*;

use crate::arguments::{Object, text};
use crate::policies::Policies;
use crate::policy::Policy;
use crate::robots::Robots;

/// A file as a crawler of one's own reads it: by RFC 9309, whatever the crawler is called.
#[pyclass(frozen, subclass, module = "kapu._kapu")]
pub struct DropIn {
    #[pyo3(get, name = "_robots")]
    robots: Py<Robots>,
    policies: Policies,
}

impl DropIn {
    fn parsed(&self) -> &kapu::Robots {
        &self.robots.get().parsed
    }
}

#[pymethods]
impl DropIn {
    #[new]
    #[pyo3(signature = (robots = None))]
    fn new(py: Python<'_>, robots: Option<Py<Robots>>) -> PyResult<Self> {
        let robots = robots.map_or_else(|| Py::new(py, Robots::unavailable()), Ok)?;
        Ok(Self { robots, policies: Policies::default() })
    }

    /// Whether `user_agent`, a token or a User-Agent header, may fetch `url`.
    fn can_fetch(&self, url: &Object<'_>, user_agent: &Object<'_>) -> PyResult<bool> {
        let (url, name) = (text(url)?, text(user_agent)?);
        Ok(self.policies.with(self.parsed(), &name, identify, |policy| policy.is_allowed(&url)))
    }

    /// The seconds of Crawl-delay that the file asks of `user_agent`, if any.
    fn crawl_delay(&self, user_agent: &Object<'_>) -> PyResult<Option<f64>> {
        let ask = kapu::Policy::requested_crawl_delay;
        let delay = self.policies.with(self.parsed(), &text(user_agent)?, identify, ask);
        Ok(delay.map(|delay| delay.as_secs_f64()))
    }

    fn _policy(&self, user_agent: &Object<'_>) -> PyResult<Policy> {
        let robots = self.robots.clone_ref(user_agent.py());
        Ok(Policy::new(robots, identify(self.parsed(), &text(user_agent)?)))
    }

    fn __getnewargs__(&self) -> (&Py<Robots>,) {
        (&self.robots,)
    }
}

/// A header may hold several products, as in `Acme/1.0 Scrapy/2.19`. The file settles which counts.
fn identify<'a>(robots: &kapu::Robots, header: &'a str) -> Agent<'a> {
    let is_named = |token: &&str| {
        let mut lines = robots.groups(Profile::Rfc9309).flat_map(|group| group.agents());
        lines.any(|line| names(line.value(), token))
    };
    let own = Agent::new(header);
    let agent = match own.crawler().map_or(&[][..], |crawler| crawler.fallbacks()) {
        fallbacks if is_named(&own.token()) || fallbacks.iter().any(is_named) => own,
        _ => Agent::new(header_products(header).find(is_named).unwrap_or("*")),
    };
    agent.with_profile(Profile::Rfc9309)
}
