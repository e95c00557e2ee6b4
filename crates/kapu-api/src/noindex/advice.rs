//! What to do about a Disallow that hides a noindex, without opening more than is needed.

use std::collections::{BTreeSet, HashMap, HashSet};

use kapu::{Agent, AgentClass, Policy, Profile, Robots, Rule, WorkBudget};
use kapu_author::readable_spelling;
use kapu_messages::{Message, code, list, message};

use crate::pattern::{split_anchor, to_copy};

/// More Allows than this are no remedy for one rule.
const MAX_ALLOWS: usize = 50;

/// For parsing a file of two rules.
const STEPS_PER_TRIAL: usize = 5_000;

/// A Disallow, and all that it keeps from being seen.
pub(super) struct BlockingRule<'a> {
    pub rule: Rule<'a>,
    pub example: String,
    pub patterns: BTreeSet<&'a str>,
    pub profiles: BTreeSet<Profile>,
    pub agents: Vec<&'a str>,
}

/// The smallest change that gets a [`BlockingRule`] out of the way.
pub(super) struct Advice {
    line: u32,
    /// The Allows to add below the rule. Without any, it must go.
    allows: Vec<String>,
    /// A URL that the rule blocks, and that does not get the noindex.
    other_url: Option<String>,
    /// Neither the rule nor a pattern holds all URLs of the other.
    pub is_partial: bool,
}

pub(super) struct Adviser {
    /// It blocks the URLs that get the noindex.
    noindexed: Policy,
    budget: WorkBudget,
}

impl<'a> BlockingRule<'a> {
    pub fn new(rule: Rule<'a>, example: String) -> Self {
        Self {
            rule,
            example,
            patterns: BTreeSet::new(),
            profiles: BTreeSet::new(),
            agents: Vec::new(),
        }
    }
}

impl Advice {
    /// `stand_in` is the line that must take the rule's place if it goes.
    pub fn help(&self, stand_in: Option<&str>) -> Message {
        let line = self.line;
        let remove = match stand_in {
            Some(rule) => message!(noindex_help_replace, line, rule = to_copy(rule)),
            None => message!(noindex_help_remove, line),
        };
        let Some(url) = &self.other_url else { return remove };
        let url = code(readable_spelling(url));
        let help = if self.allows.is_empty() {
            message!(noindex_help_remove_broad, remove, url)
        } else {
            let allows = list(self.allows.iter().map(|allow| to_copy(allow)), self.allows.len());
            message!(noindex_help_allow, allows, line, url)
        };
        if self.is_partial { message!(noindex_help_if_they_exist, help) } else { help }
    }
}

/// A group without any rule would run on into the next. For each that `advice` would leave so, this
/// gives the line of its first rule, and a harmless rule to write there.
pub(super) fn stand_ins(
    classes: &[AgentClass<'_>],
    advice: &[Advice],
    pattern: &str,
) -> HashMap<u32, String> {
    let removals = advice.iter().filter(|advice| advice.allows.is_empty());
    let removed_lines: HashSet<_> = removals.map(|advice| advice.line).collect();
    let is_removed = |rule: Rule<'_>| removed_lines.contains(&rule.line());

    let mut stand_ins = HashMap::new();
    for class in classes {
        let stays_closed = class.policy.blanket_rule().is_some_and(|rule| !is_removed(rule));
        let emptied = class.policy.groups().filter(|group| group.rules().all(is_removed));
        for first_rule in emptied.filter_map(|group| group.rules().next()) {
            if stays_closed {
                // Yandex reads an empty Disallow as `Allow: /`, which would open the site.
                stand_ins.insert(first_rule.line(), format!("Allow: {pattern}"));
            } else {
                stand_ins.entry(first_rule.line()).or_insert_with(|| "Disallow:".to_owned());
            }
        }
    }
    stand_ins
}

impl Adviser {
    pub fn new(patterns: &[String]) -> Self {
        let rules: String =
            patterns.iter().map(|pattern| format!("Disallow: {pattern}\n")).collect();
        Self { noindexed: policy_of(&rules, Profile::Rfc9309), budget: WorkBudget::default() }
    }

    pub fn advise(&mut self, blocking: &BlockingRule<'_>) -> Advice {
        let BlockingRule { rule, patterns, .. } = blocking;
        let other_url = self.noindexed.find_allowed_within(rule.pattern(), &mut self.budget);
        let other_url = other_url.unwrap_or_else(|_| Some(rule.pattern().to_owned()));
        let mut advice =
            Advice { line: rule.line(), allows: Vec::new(), other_url, is_partial: false };
        if advice.other_url.is_none() {
            return advice;
        }

        advice.is_partial = !patterns.iter().any(|pattern| self.covers(*rule, pattern));
        if patterns.len() <= MAX_ALLOWS {
            let allows = patterns.iter().map(|pattern| self.allow_for(blocking, pattern));
            advice.allows = allows.collect::<Option<_>>().unwrap_or_default();
        }
        advice
    }

    /// Whether `rule` blocks every URL of `pattern`.
    fn covers(&mut self, rule: Rule<'_>, pattern: &str) -> bool {
        if self.budget.spend(STEPS_PER_TRIAL).is_err() {
            return false;
        }
        let alone = policy_of(&rule.to_string(), Profile::Rfc9309);
        alone.find_allowed_within(pattern, &mut self.budget) == Ok(None)
    }

    /// An Allow that is proved to beat the rule on all URLs of `pattern`, and that opens no others.
    fn allow_for(&mut self, blocking: &BlockingRule<'_>, pattern: &str) -> Option<String> {
        let mut candidates = vec![pattern.to_owned()];
        // For `/*.pdf$` and `Disallow: /admin/`, it takes the longer `/admin/*.pdf$`.
        let (start, is_anchored) = split_anchor(blocking.rule.pattern());
        if pattern.starts_with("/*") && start.starts_with('/') && !is_anchored {
            candidates.push(format!("{start}{}", &pattern["/".len()..]));
        }
        let mut allows = candidates.into_iter().map(|candidate| format!("Allow: {candidate}"));
        allows.find(|allow| {
            blocking.profiles.iter().all(|&it| self.opens(allow, blocking.rule, pattern, it))
        })
    }

    fn opens(&mut self, allow: &str, rule: Rule<'_>, pattern: &str, profile: Profile) -> bool {
        if self.budget.spend(STEPS_PER_TRIAL).is_err() {
            return false;
        }
        let both = policy_of(&format!("{rule}\n{allow}"), profile);
        both.find_blocked_within(pattern, &mut self.budget) == Ok(None)
    }
}

fn policy_of(rules: &str, profile: Profile) -> Policy {
    let robots = Robots::parse(format!("User-agent: *\n{rules}").as_bytes());
    robots.policy_for(Agent::new("*").with_profile(profile))
}
