//! Where a few crawlers stand in a file that is read only once, so that no index would pay off.

use std::time::Duration;

use crate::profile::Quirks;
use crate::selection::{Selection, names_agent};
use crate::syntax::Key;
use crate::work::WorkBudget;
use crate::{
    Access, Agent, Group, Policy, Profile, Robots, Rule, exact, extensions, matcher, path, records,
};

/// How many rules of a kind are tried as examples before it comes to a search.
const MOST_SAMPLES: usize = 3;

/// What a file says of one crawler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Whether a User-agent line has its own token.
    pub is_named: bool,
    /// As [`Policy::access`].
    pub access: Access,
    /// As [`Policy::requested_crawl_delay`].
    pub crawl_delay: Option<Duration>,
}

/// The standing of each of `agents`.
pub fn standings(robots: &Robots, agents: &[Agent<'_>], work: &mut WorkBudget) -> Vec<Standing> {
    let has_delays = robots.records().all().any(|record| record.key() == Key::CrawlDelay);
    let agent_lines = Vec::from_iter(robots.values(Key::UserAgent));
    let mut settled: Vec<(Profile, Selection<'_>, Access)> = Vec::new();

    let standing = |agent: &Agent<'_>| {
        let is_named = agent_lines.iter().any(|value| names_agent(value, agent.token()));
        let Some(selection) = robots.select(agent) else {
            return Standing { is_named, access: Access::All, crawl_delay: None };
        };
        let settings = if has_delays { selection.settings(agent) } else { Vec::new() };
        let crawl_delay = records::values(settings.into_iter(), Key::CrawlDelay)
            .find_map(extensions::parse_seconds);

        let known = settled.iter().find(|(profile, other, _)| {
            let lines = other.groups.iter().map(Group::line);
            *profile == agent.profile() && lines.eq(selection.groups.iter().map(Group::line))
        });
        let access = known.map(|&(.., access)| access).unwrap_or_else(|| {
            let access =
                evident_access(&selection, agent.profile().quirks()).unwrap_or_else(|| {
                    exact::access(&Policy::new(robots, agent, Some(&selection)), work)
                });
            settled.push((agent.profile(), selection, access));
            access
        });
        Standing { is_named, access, crawl_delay }
    };
    agents.iter().map(standing).collect()
}

/// The access, if the kinds of rule prove it, or one allowed and one blocked URL do.
fn evident_access(selection: &Selection<'_>, quirks: &'static Quirks) -> Option<Access> {
    let blocks = |rule: &Rule<'_>| !rule.is_allow() && !rule.pattern().is_empty();
    if !selection.rules().any(|rule| blocks(&rule)) {
        return Some(Access::All);
    }
    if selection.rules().all(|rule| blocks(&rule)) && selection.rules().any(|r| r.pattern() == "/")
    {
        return Some(Access::None);
    }
    let has_verdict = |url: &str, allowed| {
        let path = path::for_matching(url, false, quirks.escapes);
        *path != *path::ROBOTS_TXT && matcher::is_allowed(selection, quirks, &path) == allowed
    };
    let has_example = |allowed| {
        let mut rules =
            selection.rules().filter(|rule| rule.is_allow() == allowed).take(MOST_SAMPLES);
        rules.any(|rule| {
            has_verdict(&rule.pattern().trim_end_matches('$').replace('*', "/"), allowed)
        })
    };
    (has_example(false) && (has_verdict("/", true) || has_example(true))).then_some(Access::Some)
}
