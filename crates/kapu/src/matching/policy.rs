//! What one file means for one crawler.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::entry::Rank;
use super::group_choice::GroupChoice;
use super::list::DecisionList;
use super::matcher::{Goal, Matcher};
use super::strength::Strength;
use super::verdict::{Reason, Verdict};
use super::{path, pattern};
use crate::agent::Agent;
use crate::profile::Profile;
use crate::reading::group::{Group, Rule};
use crate::reading::records::Record;
use crate::reading::robots::{Absence, Robots};
use crate::reading::selection::Selection;

impl Robots {
    /// What the file means for `agent`, a product token or a User-Agent header.
    pub fn policy(&self, agent: &str) -> Policy {
        self.policy_for(Agent::new(agent))
    }

    /// Like [`policy`](Self::policy), for an agent with a profile of your choice.
    ///
    /// ```
    /// use kapu::{Agent, Profile, Robots};
    ///
    /// let robots = Robots::parse(b"User-agent: *\nDisallow: /*.pdf$\n");
    /// let old = Agent::new("examplebot").with_profile(Profile::Legacy);
    /// assert!(robots.policy_for(old).is_allowed("/a.pdf"));
    /// ```
    pub fn policy_for(&self, agent: Agent<'_>) -> Policy {
        let selection = self.select(&agent);
        Policy::new(self, &agent, selection.as_ref())
    }
}

/// The rules and settings of one file for one crawler, indexed for checking many URLs.
///
/// It borrows nothing, so a crawler can keep it in a cache and share it between threads. Checks
/// and explanations leave its size as it is. The first proof, such as [`access`](Self::access), makes
/// it several times as large.
#[derive(Clone, Debug)]
pub struct Policy {
    matcher: Matcher,
    robots: Robots,
    profile: Profile,
    /// Whether it was made for an [`Agent::raw`].
    is_raw: bool,
    ignores_crawl_delay: bool,
    group_choice: GroupChoice,
    group_name: Option<GroupName>,
    /// The index of the first record of each group that applies.
    group_starts: Box<[u32]>,
    /// The indices of the Crawl-delay and extension lines that are addressed to the crawler.
    settings: Box<[u32]>,
    /// Made for the first proof. A crawler never pays for it.
    list: OnceLock<Box<DecisionList>>,
}

/// The start of a User-agent line's value, as `Foo` is of `Foo/1.0`.
#[derive(Clone, Copy, Debug)]
struct GroupName {
    record: u32,
    length: u32,
}

impl Policy {
    pub(crate) fn new(
        robots: &Robots,
        agent: &Agent<'_>,
        selection: Option<&Selection<'_>>,
    ) -> Self {
        let group_choice = GroupChoice::of(robots, agent, selection);
        let mut groups = [].as_slice();
        let mut group_name = None;
        let mut settings = Vec::new();
        if let Some(selection) = selection {
            groups = selection.groups.as_slice();
            // The `*` group of `Robots::unreachable` is not the site's own, so it is never shown.
            if group_choice != GroupChoice::NoFile {
                let length = selection.name.len() as u32;
                group_name = Some(GroupName { record: selection.name_record as u32, length });
            }
            settings = selection.settings(agent);
        }
        Self {
            matcher: Matcher::new(groups, agent.profile().quirks()),
            robots: robots.clone(),
            profile: agent.profile(),
            is_raw: agent.is_raw(),
            ignores_crawl_delay: agent.ignores_crawl_delay(),
            group_choice,
            group_name,
            group_starts: groups.iter().map(Group::start).collect(),
            settings: settings.iter().map(|record| record.index as u32).collect(),
            list: OnceLock::new(),
        }
    }

    /// Whether the crawler may fetch `url`, a path or a full URL.
    ///
    /// Spaces and non-ASCII text are encoded as a crawler would send them, and a fragment is
    /// dropped. The host is not looked at.
    ///
    /// A full URL is read as a browser reads it, so `https://a.test/x/..\cart` asks for `/cart`. A
    /// path that starts with `/` is what the crawler asks for, so `..` and `\` stay in it.
    pub fn is_allowed(&self, url: &str) -> bool {
        if !self.matcher.has_disallow() {
            return true;
        }
        match path::of_plain_url(url, self.profile.quirks().escapes) {
            Some(path) if !self.is_raw => self.allows_path(path),
            _ => self.allows_any_url(url),
        }
    }

    /// Like [`is_allowed`](Self::is_allowed), with the reason.
    pub fn check(&self, url: &str) -> Verdict<'_> {
        let path = self.path_of(url);
        let absence = self.robots.absence(self.profile);
        if absence == Some(Absence::Unavailable) {
            return Verdict::without_group(Reason::Unavailable);
        }
        if self.is_exempt(&path) {
            return Verdict::without_group(Reason::RobotsTxtItself);
        }
        if absence == Some(Absence::Unreachable) {
            return Verdict::without_group(Reason::Unreachable);
        }
        if self.group_name.is_none() {
            return Verdict::without_group(Reason::NoGroup);
        }
        let strongest = self.decide(&path, Goal::Rule);
        let rule = self.rule_at(strongest.record());
        let reason = if rule.is_some() { Reason::Rule } else { Reason::NoMatchingRule };
        Verdict { is_allowed: strongest.allows(), reason, rule, group: self.group() }
    }

    /// The rule that closes the site but for exceptions, such as `Disallow: /`, if one does.
    ///
    /// ```
    /// let robots = kapu::Robots::parse(b"User-agent: *\nAllow: /about\nDisallow: /\n");
    /// let policy = robots.policy("examplebot");
    /// assert_eq!(policy.blanket_rule().map(|rule| rule.line()), Some(3));
    /// ```
    pub fn blanket_rule(&self) -> Option<Rule<'_>> {
        let strongest = self.decide(pattern::EVERYTHING, Goal::Rule);
        if strongest.allows() { None } else { self.rule_at(strongest.record()) }
    }

    /// How the file was read.
    pub fn profile(&self) -> Profile {
        self.profile
    }

    /// The name under which the file addresses the crawler: its token, a fallback, or `*`.
    pub fn group(&self) -> Option<&str> {
        let GroupName { record, length } = self.group_name?;
        Some(&self.record(record).value()[..length as usize])
    }

    /// The groups whose rules apply, in the order of the file.
    pub fn groups(&self) -> impl Iterator<Item = Group<'_>> {
        let stand_in_count = usize::from(self.robots.is_unreachable());
        self.groups_with_stand_in().skip(stand_in_count)
    }

    pub(crate) fn list(&self) -> &DecisionList {
        self.list.get_or_init(|| {
            let groups: Vec<_> = self.groups_with_stand_in().collect();
            let rules = groups.iter().flat_map(Group::rule_records);
            Box::new(DecisionList::new(rules, self.profile.quirks()))
        })
    }

    pub(crate) fn robots(&self) -> &Robots {
        &self.robots
    }

    pub(super) fn group_choice(&self) -> GroupChoice {
        self.group_choice
    }

    pub(crate) fn ignores_crawl_delay(&self) -> bool {
        self.ignores_crawl_delay
    }

    /// The Crawl-delay and extension lines that are addressed to the crawler.
    pub(crate) fn setting_records(&self) -> impl Iterator<Item = Record<'_>> {
        self.settings.iter().map(|&index| self.record(index))
    }

    /// The rule that an entry comes from. `None` for the last entry, and for the made-up
    /// `Disallow: /` of [`Robots::unreachable`].
    #[inline]
    pub(super) fn rule_of(&self, rank: Rank) -> Option<Rule<'_>> {
        self.rule_at(self.list().entry(rank).record)
    }

    pub(crate) fn line_of(&self, rank: Rank) -> Option<u32> {
        self.rule_of(rank).map(|rule| rule.line())
    }

    #[inline]
    pub(super) fn path_of<'a>(&self, url: &'a str) -> Cow<'a, [u8]> {
        path::for_agent(url, self.profile.quirks().escapes, self.is_raw)
    }

    #[cold]
    fn allows_any_url(&self, url: &str) -> bool {
        self.allows_path(&self.path_of(url))
    }

    #[inline(never)] // It has two callers, and is large.
    fn allows_path(&self, path: &[u8]) -> bool {
        self.is_exempt(path) || self.decide(path, Goal::Verdict).allows()
    }

    #[inline]
    fn decide(&self, path: &[u8], goal: Goal) -> Strength {
        self.matcher.decide(self.robots.records(), self.profile.quirks(), path, goal)
    }

    #[inline]
    fn rule_at(&self, record: Option<u32>) -> Option<Rule<'_>> {
        let is_stand_in = self.group_name.is_none();
        if is_stand_in { None } else { Some(Rule::new(self.record(record?))) }
    }

    /// Unlike [`groups`](Self::groups), with the made-up one of [`Robots::unreachable`].
    fn groups_with_stand_in(&self) -> impl Iterator<Item = Group<'_>> {
        self.group_starts.iter().filter_map(|&start| self.robots.group_at(start, self.profile))
    }

    fn record(&self, index: u32) -> Record<'_> {
        self.robots.records().get(index as usize)
    }

    /// Whether `path` is allowed whatever the rules say.
    #[inline]
    fn is_exempt(&self, path: &[u8]) -> bool {
        path == path::ROBOTS_TXT && self.profile.quirks().exempts_robots_txt
    }
}

/// How many bytes of memory `policy` and `file` take together. A file that they share counts once.
pub fn memory_size(policy: Option<&Policy>, file: Option<&Robots>) -> usize {
    let mut size = file.map_or(0, |file| file.records().memory_size());
    let Some(policy) = policy else { return size };

    let Policy { matcher, robots, group_starts, settings, list, .. } = policy;
    size += matcher.memory_size()
        + size_of_val(&**group_starts)
        + size_of_val(&**settings)
        + list.get().map_or(0, |list| list.memory_size());
    let is_counted = file.is_some_and(|file| file.records().is_shared_with(robots.records()));
    if !is_counted {
        size += robots.records().memory_size();
    }
    size
}
