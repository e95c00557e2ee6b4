//! What `kapu.protego`, `kapu.robotparser` and `kapu.scrapy` share.
//!
//! `can_fetch` is written in Rust, since a call through Python would cost more than the check.

use kapu::internal::drop_in_agent;
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;

use crate::agent_names::are_swapped;
use crate::arguments::{self, Object, text};
use crate::policy::Policy;
use crate::policy_cache::PolicyCache;
use crate::robots::Robots;
use crate::urllib_text::urllib_text;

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
        self.policies.with_policy(self.parsed(), user_agent, drop_in_agent, ask)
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
        let url = arguments::url(url)?;
        let header = text(user_agent)?;
        if are_swapped(&header, &url) {
            warn_of_swapped_arguments(user_agent.py())?;
        }
        Ok(self.with_policy(&header, |policy| policy.is_allowed(&url)))
    }

    /// The seconds of Crawl-delay that the file asks of `user_agent`, if any.
    fn crawl_delay(&self, user_agent: &Object<'_>) -> PyResult<Option<f64>> {
        let delay = self.with_policy(&text(user_agent)?, kapu::Policy::requested_crawl_delay);
        Ok(delay.map(|delay| delay.as_secs_f64()))
    }

    fn _policy(&self, user_agent: &Object<'_>) -> PyResult<Policy> {
        let header = text(user_agent)?;
        let agent = drop_in_agent(self.parsed(), &header);
        let robots = self.robots.clone_ref(user_agent.py());
        Ok(Policy::new(self.parsed().policy_for(agent), agent, robots.into_any()))
    }

    fn _urllib_text(&self, py: Python<'_>) -> PyResult<String> {
        Ok(urllib_text(&self.robots.get().to_file(py)?))
    }

    fn __getnewargs__(&self) -> (&Py<Robots>,) {
        (&self.robots,)
    }
}

/// The originals answer for any name, so this is no error.
#[cold]
fn warn_of_swapped_arguments(py: Python<'_>) -> PyResult<()> {
    let text = c"can_fetch got a URL as the crawler's name, so its answer means nothing: \
        Protego takes the URL first, and RobotFileParser the name";
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), text, 1)
}

/// The text of a URL, which may be an object such as `httpx.URL`.
#[pyfunction]
pub fn url_text(url: &Object<'_>) -> PyResult<String> {
    Ok(arguments::url(url)?.into_owned())
}
