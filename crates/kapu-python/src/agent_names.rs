//! Reads the argument that says who is asking: one name, or a list of them.

use std::borrow::Cow;

use kapu::Agent;
use kapu_api::agent::{is_url, starts_like_a_url};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::arguments::{self, Object, refuse_url_as_agent, text, url_as_agent};

/// A crawler's names, the most specific first. Each is a token or a User-Agent header.
pub struct AgentNames<'a> {
    pub first: Cow<'a, str>,
    pub others: Vec<String>,
}

impl<'a> AgentNames<'a> {
    /// `object` is a name, or a list or tuple of names.
    #[inline]
    pub fn read(object: &'a Object<'_>) -> PyResult<Self> {
        // The usual case is told by comparing two pointers, and the others by calls into Python.
        let is_plain_str = object.is_exact_instance_of::<PyString>();
        if !is_plain_str
            && (object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>())
        {
            return Self::read_list(object);
        }
        let first = text(object)?;
        refuse_url_as_agent(&first)?;
        Ok(Self { first, others: Vec::new() })
    }

    /// Like [`read`](Self::read), in a call that also takes `url`. That tells a URL with a space in
    /// it from a header that starts with an address.
    #[inline]
    pub fn read_before_url(object: &'a Object<'_>, url: &str) -> PyResult<Self> {
        let names = Self::read(object)?;
        if are_swapped(&names.first, url) {
            return Err(url_as_agent(&names.first));
        }
        Ok(names)
    }

    fn read_list(object: &Object<'_>) -> PyResult<Self> {
        if arguments::is_split_url(object)? {
            return Err(url_as_agent(&arguments::url(object)?));
        }
        let mut names = arguments::texts(object)?;
        names.retain(|name| !name.trim().is_empty());
        if let Some(url) = names.iter().find(|name| is_url(name)) {
            return Err(url_as_agent(url));
        }
        if names.is_empty() {
            let advice = "the list of the crawler's names is empty; give at least one, or \"*\"";
            return Err(PyValueError::new_err(advice));
        }
        let first = names.remove(0);
        Ok(Self { first: first.into(), others: names })
    }

    /// Calls `ask` with the agent. It keeps the catalogue's fallbacks, unless the list has another
    /// name than the first and `*`.
    pub fn with_agent<T>(&self, ask: impl FnOnce(Agent<'_>) -> T) -> T {
        let agent = Agent::new(&self.first);
        if self.others.is_empty() {
            return ask(agent);
        }
        let others: Vec<_> = self.others.iter().map(|name| Agent::new(name).token()).collect();
        let is_new_name =
            |token: &&str| *token != "*" && !token.eq_ignore_ascii_case(agent.token());
        if others.iter().any(is_new_name) {
            return ask(agent.with_fallbacks(&others));
        }
        let ignores_star = agent.crawler().is_some_and(|crawler| !crawler.obeys_star());
        if ignores_star && others.contains(&"*") {
            let fallbacks = [agent.fallbacks(), &["*"]].concat();
            return ask(agent.with_fallbacks(&fallbacks));
        }
        ask(agent)
    }
}

/// Whether a URL stands in the agent's place, and something else in the URL's.
#[inline]
pub fn are_swapped(agent: &str, url: &str) -> bool {
    starts_like_a_url(agent) && !starts_like_a_url(url)
}
