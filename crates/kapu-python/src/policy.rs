//! `kapu.Policy`: what one file means for one crawler.

use kapu::{Agent, ContentUse, Crawler};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::ai_preferences;
use crate::arguments::{self, Object};
use crate::values::{self, list_of, value};

pyo3::import_exception!(kapu._values, Undecided);

/// What one file means for one crawler. `Robots.policy` makes it.
#[pyclass(frozen, module = "kapu")]
pub struct Policy {
    resolved: kapu::Policy,
    /// The `kapu.Robots` that it came from, for pickling.
    robots: Py<PyAny>,
    /// The crawler's token.
    #[pyo3(get)]
    agent: String,
    /// The tokens after that one. Empty unless they differ from those of the catalogue.
    fallbacks: Vec<String>,
}

impl Policy {
    pub fn new(resolved: kapu::Policy, agent: Agent<'_>, robots: Py<PyAny>) -> Self {
        Self { resolved, robots, agent: agent.token().into(), fallbacks: own_fallbacks(agent) }
    }

    pub fn resolved(&self) -> &kapu::Policy {
        &self.resolved
    }

    /// The `agent` for which `Robots.policy` makes this again: a token, or a list of them.
    fn agent_argument<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        if self.fallbacks.is_empty() {
            return self.agent.as_str().into_bound_py_any(py);
        }
        let mut tokens = vec![&self.agent];
        tokens.extend(&self.fallbacks);
        tokens.into_bound_py_any(py)
    }
}

#[pymethods]
impl Policy {
    /// Whether the crawler may fetch `url`, a path or a full URL.
    fn is_allowed(&self, url: &Object<'_>) -> PyResult<bool> {
        Ok(self.resolved.is_allowed(&arguments::url(url)?))
    }

    /// `is_allowed` for each of `urls`. Other threads run meanwhile.
    fn are_allowed(&self, urls: &Object<'_>) -> PyResult<Vec<bool>> {
        let items = arguments::list(urls)?;
        let texts = items.iter().map(arguments::url).collect::<PyResult<Vec<_>>>()?;
        let check_all = || texts.iter().map(|url| self.resolved.is_allowed(url)).collect();
        Ok(urls.py().detach(check_all))
    }

    /// Like `is_allowed`, with the reason.
    fn check<'py>(&self, url: &Object<'py>) -> PyResult<Object<'py>> {
        values::verdict(url.py(), self.resolved.check(&arguments::url(url)?))
    }

    /// Whether the crawler may fetch "all", "some" or "none" of the site, by proof.
    fn access(&self, py: Python<'_>) -> &'static str {
        py.detach(|| self.resolved.access().name())
    }

    /// An allowed path that `pattern` matches, or None if it is proved that there is none.
    ///
    /// The pattern is written like a rule. A URL stands for its path.
    fn find_allowed(&self, py: Python<'_>, pattern: &Object<'_>) -> PyResult<Option<String>> {
        let pattern = arguments::url(pattern)?;
        py.detach(|| self.resolved.find_allowed(&pattern)).map_err(undecided)
    }

    /// Like `find_allowed`, for a blocked path.
    fn find_blocked(&self, py: Python<'_>, pattern: &Object<'_>) -> PyResult<Option<String>> {
        let pattern = arguments::url(pattern)?;
        py.detach(|| self.resolved.find_blocked(&pattern)).map_err(undecided)
    }

    /// How the file was read.
    #[getter]
    fn profile(&self) -> &'static str {
        self.resolved.profile().name()
    }

    /// The name under which the file addresses the crawler: its token, a fallback, or "*".
    #[getter]
    fn group(&self) -> Option<&str> {
        self.resolved.group()
    }

    /// The seconds that this crawler waits: None if it is known to ignore Crawl-delay.
    #[getter]
    fn crawl_delay(&self) -> Option<f64> {
        self.resolved.crawl_delay().map(|delay| delay.as_secs_f64())
    }

    /// The first well-formed Crawl-delay addressed to the crawler, in seconds.
    #[getter]
    fn requested_crawl_delay(&self) -> Option<f64> {
        self.resolved.requested_crawl_delay().map(|delay| delay.as_secs_f64())
    }

    /// The well-formed Request-rate lines addressed to the crawler.
    #[getter]
    fn request_rates<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        list_of(self.resolved.request_rates(), |rate| {
            let window = values::window(py, rate.window())?;
            value!(py, RequestRate(rate.requests(), rate.period().as_secs_f64(), window))
        })
    }

    /// The first well-formed Visit-time addressed to the crawler.
    #[getter]
    fn visit_time<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        values::window(py, self.resolved.visit_time())
    }

    /// The License URLs of the crawler's group, or failing that, those above all groups.
    #[getter]
    fn licenses(&self) -> Vec<&str> {
        self.resolved.licenses().collect()
    }

    /// What Content-Signal lines say about `url`.
    fn content_signal<'py>(&self, url: &Object<'py>) -> PyResult<Object<'py>> {
        let signal = self.resolved.content_signal(&arguments::url(url)?);
        let usage = signal.content_use().map(ContentUse::name);
        value!(
            url.py(),
            ContentSignal(signal.search(), signal.ai_input(), signal.ai_train(), usage)
        )
    }

    /// What Content-Usage lines say about `url`. They say nothing about a blocked URL.
    fn content_usage<'py>(&self, url: &Object<'py>) -> PyResult<Object<'py>> {
        let usage = self.resolved.content_usage(&arguments::url(url)?);
        value!(url.py(), ContentUsage(usage.train_ai(), usage.ai_use(), usage.search()))
    }

    /// What the site says may be done with the response from `url`: training, AI input and search.
    ///
    /// It reads robots.txt, the response's `headers` as any HTTP client gives them, and the meta
    /// tags of `html`. After a redirect, give the last URL and use the policy of its site.
    #[pyo3(signature = (url, *, headers, html = None))]
    fn ai_preferences<'py>(
        &self,
        url: &Object<'py>,
        headers: &Object<'py>,
        html: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let fallbacks: Vec<_> = self.fallbacks.iter().map(String::as_str).collect();
        // A tag for one of the catalogue's fallbacks counts only if the operator is the same.
        let mut agent = Crawler::find(&self.agent).map_or(Agent::raw(&self.agent), Agent::from);
        if !fallbacks.is_empty() {
            agent = agent.with_fallbacks(&fallbacks);
        }
        ai_preferences::read(&self.resolved, agent, url, headers, html)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (Object<'py>, &str))> {
        let method = self.robots.bind(py).getattr("policy")?;
        Ok((method, (self.agent_argument(py)?, self.profile())))
    }

    fn __repr__(&self) -> String {
        let mut names = format!("{:?}", self.agent);
        for fallback in &self.fallbacks {
            names += &format!(" or {fallback:?}");
        }
        format!("<kapu.Policy for {names}, read as {}>", self.profile())
    }
}

fn own_fallbacks(agent: Agent<'_>) -> Vec<String> {
    let of_catalogue = agent.crawler().map(Crawler::fallbacks).unwrap_or_default();
    if agent.fallbacks() == of_catalogue {
        return Vec::new();
    }
    agent.fallbacks().iter().map(|&token| token.to_owned()).collect()
}

fn undecided(error: kapu::Undecided) -> PyErr {
    Undecided::new_err(error.to_string())
}
