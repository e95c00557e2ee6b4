//! The origins that an audit has met, and what the robots.txt of each allows.

use std::sync::Arc;
use std::time::Duration;

use kapu::{Access, Agent, Policy, Robots};
use kapu_fetch::{Url, robots_url};
use kapu_messages::{Message, message};

use crate::arguments::in_full;
use crate::site::{Resource, ResourceKind, Site};
use crate::sync::OnceMap;
use crate::urls::origin_of;

/// Bounds the requests for a site that links to a subdomain for each of its users.
const MAX_OTHER_ORIGINS: usize = 100;

pub struct Origins<'a> {
    site: &'a dyn Site,
    agent: Agent<'a>,
    /// Such as `https://www.example.com/`.
    own_root: String,
    /// Such as `example.com`.
    domain: String,
    own_policy: Policy,
    blocks_anything: bool,
    /// `None` for an origin whose file is out of reach.
    others: OnceMap<Option<Arc<OtherOrigin>>>,
}

struct OtherOrigin {
    robots_url: Url,
    has_no_file: bool,
    policy: Policy,
}

/// What the robots.txt of a URL says of it.
pub enum Permission {
    Allowed,
    /// By a phrase such as "line 2 of robots.txt (Disallow: /private)".
    Blocked(Message),
    /// The file could not be asked for.
    Unknown,
}

impl Permission {
    pub fn into_obstacle(self) -> Option<Message> {
        match self {
            Self::Blocked(obstacle) => Some(obstacle),
            Self::Allowed | Self::Unknown => None,
        }
    }
}

impl<'a> Origins<'a> {
    pub fn new(site: &'a dyn Site, agent: Agent<'a>, start: &Url, own_policy: Policy) -> Self {
        Self {
            site,
            agent,
            own_root: format!("{}/", origin_of(start.as_str())),
            domain: start.host_str().unwrap_or_default().trim_start_matches("www.").to_owned(),
            blocks_anything: own_policy.access() != Access::All,
            own_policy,
            others: OnceMap::new(MAX_OTHER_ORIGINS),
        }
    }

    /// Whether `url` is on the audited site itself.
    pub fn is_own(&self, url: &str) -> bool {
        url.starts_with(&self.own_root)
    }

    /// Whether `url` is on a subdomain of the site, or on its host under any scheme and port.
    pub fn is_related(&self, url: &str) -> bool {
        if self.is_own(url) {
            return true;
        }
        let origin = origin_of(url);
        let without_port = match origin.rsplit_once(':') {
            Some((rest, port)) if port.bytes().all(|byte| byte.is_ascii_digit()) => rest,
            _ => origin,
        };
        without_port.strip_suffix(&self.domain).is_some_and(|rest| rest.ends_with(['/', '.']))
    }

    /// False if it is proved that the crawler may fetch every URL of the site.
    pub fn blocks_anything(&self) -> bool {
        self.blocks_anything
    }

    /// The first URL of another origin makes it fetch that origin's robots.txt.
    pub fn permission(&self, url: &str) -> Permission {
        if self.is_own(url) {
            return permission_by(&self.own_policy, url);
        }
        match self.others.get_or_make(origin_of(url), || self.fetch_robots(url)).flatten() {
            Some(other) => permission_by(&other.policy, url),
            None => Permission::Unknown,
        }
    }

    /// The robots.txt URLs of the related origins that have no such file.
    pub fn related_without_file(&self) -> Vec<Url> {
        let others = self.others.values().into_iter().flatten();
        let absent = others.filter(|other| other.has_no_file).map(|other| other.robots_url.clone());
        absent.filter(|url| self.is_related(url.as_str())).collect()
    }

    pub fn note(&self) -> Option<Message> {
        let number = MAX_OTHER_ORIGINS;
        self.others.has_overflowed().then(|| message!(audit_note_origin_limit, number))
    }

    fn fetch_robots(&self, url: &str) -> Option<Arc<OtherOrigin>> {
        let robots_url = robots_url(&Url::parse(url).ok()?);
        let response = self.site.get(&robots_url, ResourceKind::Robots).ok()?;
        let policy = robots_from(&response, self.agent).policy_for(self.agent);
        Some(Arc::new(OtherOrigin { robots_url, has_no_file: response.is_absent(), policy }))
    }
}

/// What `agent` goes by if this is its first try, so that it has no earlier copy of the file.
pub fn robots_from(response: &Resource, agent: Agent<'_>) -> Robots {
    let failing_for = Duration::ZERO;
    let has_good_copy = false;
    let guidance = agent.after_fetch(response.outcome, failing_for, has_good_copy);
    guidance.stand_in().unwrap_or_else(|| Robots::parse(&response.body))
}

fn permission_by(policy: &Policy, url: &str) -> Permission {
    let verdict = policy.check(url);
    if verdict.is_allowed() {
        return Permission::Allowed;
    }
    Permission::Blocked(match verdict.rule() {
        Some(rule) => message!(audit_obstacle_rule, line = rule.line(), rule = in_full(rule)),
        None => message!(audit_obstacle_unreachable),
    })
}
