//! Decides one URL without preparing the rules for many.

use super::compile::Compiler;
use super::rule_filter::RuleFilter;
use super::strength::Strength;
use super::{as_written, path, pattern};
use crate::agent::Agent;
use crate::profile::quirks::Quirks;
use crate::reading::key::Key;
use crate::reading::records::Record;
use crate::reading::robots::Robots;
use crate::reading::selection::Selection;

impl Robots {
    /// Whether `agent` may fetch `url`, a path or a full URL.
    ///
    /// This reads through the agent's rules each time. For more than a few URLs, a
    /// [`Policy`](crate::Policy) is faster.
    pub fn is_allowed(&self, agent: &str, url: &str) -> bool {
        self.is_allowed_for(Agent::new(agent), url)
    }

    /// Like [`is_allowed`](Self::is_allowed), for an agent with a profile of your choice.
    ///
    /// ```
    /// use kapu::{Agent, Profile, Robots};
    ///
    /// let robots = Robots::parse(b"User-agent: *\nDisallow: /*.pdf$\n");
    /// let old = Agent::new("examplebot").with_profile(Profile::Legacy);
    /// assert!(robots.is_allowed_for(old, "/a.pdf"));
    /// ```
    pub fn is_allowed_for(&self, agent: Agent<'_>, url: &str) -> bool {
        let quirks = agent.profile().quirks();
        let path = path::for_agent(url, quirks.escapes, agent.is_raw());
        let Some(selection) = self.select(&agent) else { return true };
        if quirks.exempts_robots_txt && *path == *path::ROBOTS_TXT {
            return true;
        }
        rules_allow(&selection, quirks, &path)
    }
}

/// Whether the selected rules allow `path`.
pub(crate) fn rules_allow(selection: &Selection<'_>, quirks: &'static Quirks, path: &[u8]) -> bool {
    let filter = RuleFilter::new(path, quirks);
    let mut strongest = Strength::NO_RULE;
    for group in &selection.groups {
        let mut rules = group.rule_records();
        while let Some(rule) = next_that_may_match(&mut rules, &filter) {
            strongest = stronger_match(strongest, rule, quirks, path);
        }
    }
    strongest.allows()
}

#[inline(never)] // On its own, the loop keeps its state in registers.
fn next_that_may_match<'a>(
    rules: &mut impl Iterator<Item = Record<'a>>,
    filter: &RuleFilter,
) -> Option<Record<'a>> {
    rules.find(|&rule| filter.may_match(rule))
}

/// The strength with which `rule` matches `path`, if that beats `strongest`, or else `strongest`. The
/// path may be a pattern, which stands for all of its paths.
pub(crate) fn stronger_match(
    mut strongest: Strength,
    rule: Record<'_>,
    quirks: &'static Quirks,
    path: &[u8],
) -> Strength {
    if let Some(glob) = as_written::read(rule, quirks) {
        let strength = Strength::of(rule, as_written::weight(rule.value_bytes(), quirks));
        return if strength > strongest && glob.matches(path) { strength } else { strongest };
    }
    Compiler::new(quirks).compile(rule.key() == Key::Allow, rule.value(), |compiled| {
        let strength = Strength::new(compiled.weight, compiled.allows, rule.index);
        if strength > strongest && pattern::matches(compiled.pattern, path) {
            strongest = strength;
        }
    });
    strongest
}
