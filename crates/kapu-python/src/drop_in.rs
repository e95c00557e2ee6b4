//! What `kapu.protego`, `kapu.robotparser` and `kapu.scrapy` share.
//!
//! `can_fetch` is written in Rust, since a call through Python would cost more than the check.

use kapu::internal::header_products;
use kapu::syntax::names_agent;
use kapu::{Agent, Crawler, Profile};
use pyo3::prelude::*;

use crate::arguments::{Object, text};
use crate::policy::Policy;
use crate::policy_cache::PolicyCache;
use crate::robots::Robots;

/// A file as a crawler of one's own reads it: by RFC 9309, whatever the crawler is called.
#[pyclass(frozen, subclass, module = "kapu._kapu")]
pub struct DropIn {
    #[pyo3(get, name = "_robots")]
    robots: Py<Robots>,
    policies: PolicyCache,
}

impl DropIn {
    fn parsed(&self) -> &kapu::Robots {
        &self.robots.get().parsed
    }

    #[inline]
    fn with_policy<T>(&self, user_agent: &str, ask: impl FnOnce(&kapu::Policy) -> T) -> T {
        self.policies.with_policy(self.parsed(), user_agent, identify, ask)
    }
}

#[pymethods]
impl DropIn {
    #[new]
    #[pyo3(signature = (robots = None))]
    fn new(py: Python<'_>, robots: Option<Py<Robots>>) -> PyResult<Self> {
        let robots = match robots {
            Some(robots) => robots,
            None => Py::new(py, Robots::unavailable())?,
        };
        Ok(Self { robots, policies: PolicyCache::default() })
    }

    /// Whether `user_agent`, a token or a User-Agent header, may fetch `url`.
    fn can_fetch(&self, url: &Object<'_>, user_agent: &Object<'_>) -> PyResult<bool> {
        let url = text(url)?;
        Ok(self.with_policy(&text(user_agent)?, |policy| policy.is_allowed(&url)))
    }

    /// The seconds of Crawl-delay that the file asks of `user_agent`, if any.
    fn crawl_delay(&self, user_agent: &Object<'_>) -> PyResult<Option<f64>> {
        let delay = self.with_policy(&text(user_agent)?, kapu::Policy::requested_crawl_delay);
        Ok(delay.map(|delay| delay.as_secs_f64()))
    }

    fn _policy(&self, user_agent: &Object<'_>) -> PyResult<Policy> {
        let header = text(user_agent)?;
        let agent = identify(self.parsed(), &header);
        let robots = self.robots.clone_ref(user_agent.py());
        Ok(Policy::new(self.parsed().policy_for(agent), agent, robots.into_any()))
    }

    fn __getnewargs__(&self) -> (&Py<Robots>,) {
        (&self.robots,)
    }
}

/// A header may hold several products, as in `Acme/1.0 Scrapy/2.19`. The first that the file names
/// is the one that counts.
fn identify<'a>(robots: &kapu::Robots, header: &'a str) -> Agent<'a> {
    let mut agent = Agent::new(header);
    if !is_addressed(robots, &agent) {
        let named_product = header_products(header).find(|token| is_named(robots, token));
        agent = Agent::new(named_product.unwrap_or("*"));
    }
    agent.with_profile(Profile::Rfc9309)
}

/// Whether the file names `agent`, or a crawler that it falls back to.
fn is_addressed(robots: &kapu::Robots, agent: &Agent<'_>) -> bool {
    let fallbacks = agent.crawler().map(Crawler::fallbacks).unwrap_or_default();
    is_named(robots, agent.token()) || fallbacks.iter().any(|token| is_named(robots, token))
}

fn is_named(robots: &kapu::Robots, token: &str) -> bool {
    let mut agent_lines = robots.groups(Profile::Rfc9309).flat_map(|group| group.agents());
    agent_lines.any(|line| names_agent(line.value(), token))
}
