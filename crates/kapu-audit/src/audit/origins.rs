//! The origins that an audit has met, and what the robots.txt of each allows.

use std::collections::HashMap;

use kapu::Policy;
use kapu_fetch::Url;
use kapu_messages::{Message, message};

use crate::arguments::in_full;

/// Bounds the requests for a site that links to a subdomain for each of its users.
const MAX_OTHER_ORIGINS: usize = 25;

pub struct Origins {
    start: Url,
    /// By origin, such as `https://example.com`. `None` for one whose file is out of reach.
    policies: HashMap<String, Option<Policy>>,
}

impl Origins {
    pub fn new(start: &Url) -> Self {
        Self { start: start.clone(), policies: HashMap::new() }
    }

    /// Whether `url` is on the audited site itself.
    pub fn is_own(&self, url: &Url) -> bool {
        url.origin() == self.start.origin()
    }

    /// Whether `url` is on a subdomain of the site, or on its host under any scheme and port.
    pub fn is_related(&self, url: &Url) -> bool {
        let domain = self.start.host_str().unwrap_or_default().trim_start_matches("www.");
        let Some(host) = url.host_str() else { return false };
        host == domain || host.ends_with(&format!(".{domain}"))
    }

    /// Whether the origin of `url` is new, and the limit on origins has not been reached.
    pub fn needs_policy(&self, url: &Url) -> bool {
        !self.policies.contains_key(&origin_of(url)) && self.policies.len() <= MAX_OTHER_ORIGINS
    }

    /// Sets the policy for the whole origin of `url`.
    pub fn insert(&mut self, url: &Url, policy: Option<Policy>) {
        self.policies.insert(origin_of(url), policy);
    }

    /// `None` if the robots.txt for `url` has not been read.
    pub fn is_allowed(&self, url: &Url) -> Option<bool> {
        Some(self.policy_for(url)?.is_allowed(url.as_str()))
    }

    /// What blocks `url`, as a phrase such as "line 2 of robots.txt (Disallow: /private)".
    ///
    /// `None` if it is allowed, or if its robots.txt has not been read.
    pub fn obstacle(&self, url: &Url) -> Option<Message> {
        let verdict = self.policy_for(url)?.check(url.as_str());
        if verdict.is_allowed() {
            return None;
        }
        Some(match verdict.rule() {
            Some(rule) => message!(audit_obstacle_rule, line = rule.line(), rule = in_full(rule)),
            None => message!(audit_obstacle_unreachable),
        })
    }

    fn policy_for(&self, url: &Url) -> Option<&Policy> {
        self.policies.get(&origin_of(url))?.as_ref()
    }
}

fn origin_of(url: &Url) -> String {
    url.origin().ascii_serialization()
}
