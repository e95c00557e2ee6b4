//! Other spellings of public items, until their last callers have moved to those.
#![expect(missing_docs, reason = "each stands for a documented item")]

pub use crate::analysis::summary::{AgentSummary as Standing, summarise_agents as standings};
pub use crate::syntax::{
    Directive, FileKind as Body, Key, Leniency, Line, Lines, decode_utf16, escape_invalid_utf8,
    is_well_formed, names_agent as names,
};
use crate::{Access, Agent, Comparison, Diff, Policy, Robots, Rule, Undecided};
pub use crate::{Alias, WorkBudget as Work};

pub struct Class<'a> {
    pub members: Vec<(usize, Option<&'a str>)>,
    pub policy: Policy,
}

pub fn classes<'a>(robots: &'a Robots, agents: &[Agent<'_>], work: &mut Work) -> Vec<Class<'a>> {
    let classes = robots.agent_classes(agents, work).into_iter();
    classes
        .map(|c| Class {
            members: c.members.iter().map(|m| (m.index, m.group)).collect(),
            policy: c.policy,
        })
        .collect()
}

pub struct RuleMatch<'a> {
    pub rule: Rule<'a>,
    pub weight: u32,
    pub allows: bool,
    pub alias: Option<Alias>,
}

pub fn matching_rules<'a>(policy: &'a Policy, url: &str) -> Vec<RuleMatch<'a>> {
    let explanation = policy.explain(url);
    explanation
        .matches()
        .iter()
        .map(|m| RuleMatch {
            rule: m.rule(),
            weight: m.length(),
            allows: m.allows(),
            alias: m.alias(),
        })
        .collect()
}

pub fn values(robots: &Robots, key: Key) -> impl Iterator<Item = &str> {
    robots.values(key)
}

pub fn diff(old: &Robots, new: &Robots, agents: &[Agent<'_>], work: &mut Work) -> Diff {
    old.diff_within(new, agents, work)
}

pub fn access(policy: &Policy, work: &mut Work) -> Access {
    policy.access_within(work)
}

pub fn compare(old: &Policy, new: &Policy, work: &mut Work) -> Comparison {
    old.compare_within(new, work)
}

pub fn find_url(
    policy: &Policy,
    pattern: &str,
    allowed: bool,
    work: &mut Work,
) -> Result<Option<String>, Undecided> {
    if allowed {
        policy.find_allowed_within(pattern, work)
    } else {
        policy.find_blocked_within(pattern, work)
    }
}

pub fn has_http_scheme(text: &str) -> bool {
    let starts = |scheme: &str| {
        text.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme))
    };
    starts("https://") || starts("http://")
}

pub fn blanket_line(policy: &Policy) -> Option<u32> {
    policy.blanket_rule().map(|rule| rule.line())
}

pub fn crawled_path(policy: &Policy, url: &str) -> String {
    policy.explain(url).path().into()
}

pub fn setting_lines(policy: &Policy) -> impl Iterator<Item = u32> {
    policy.setting_lines()
}
