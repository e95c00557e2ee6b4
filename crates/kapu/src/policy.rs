//! What one file means for one crawler.

use std::borrow::Cow;
use std::collections::HashSet;
use std::time::Duration;

use crate::exact::{self, Access, Comparison};
use crate::explanation::{Explanation, GroupChoice, RuleMatch};
use crate::extensions::{self, ContentSignal, ContentUsage, RequestRate, TimeWindow};
use crate::matcher::{DecisionList, Entry, Rank, pattern};
use crate::records::{self, Record, Records};
use crate::selection::Selection;
use crate::syntax::Key;
use crate::work::{Undecided, WorkBudget};
use crate::{Agent, Group, Profile, Reason, Robots, Rule, Verdict, path};

/// The rules and settings of one file for one crawler, indexed for checking many URLs.
///
/// It borrows nothing, so a crawler can keep it in a cache and share it between threads.
#[derive(Clone, Debug)]
pub struct Policy {
    list: DecisionList,
    profile: Profile,
    raw: bool,
    /// No rule blocks anything, as on many sites.
    is_open: bool,
    /// Boxed, so that a plain check touches as little memory as it can.
    source: Box<Source>,
}

#[derive(Clone, Debug)]
struct Source {
    robots: Robots,
    group: Option<Box<str>>,
    group_lines: Box<[u32]>,
    /// Places in the file's records.
    settings: Box<[usize]>,
    group_choice: GroupChoice,
    ignores_crawl_delay: bool,
}

impl Policy {
    pub(crate) fn new(
        robots: &Robots,
        agent: &Agent<'_>,
        selection: Option<&Selection<'_>>,
    ) -> Self {
        let groups = selection.map_or(&[][..], |selection| &selection.groups);
        let rules = groups.iter().flat_map(Group::rule_records);
        let list = DecisionList::new(rules, agent.profile().quirks());
        let source = Source {
            robots: robots.clone(),
            group: selection
                .filter(|_| robots.absence(agent.profile()).is_none())
                .map(|s| s.name.into()),
            group_lines: groups.iter().map(Group::line).collect(),
            settings: (selection.iter().flat_map(|selection| selection.settings(agent)))
                .map(|record| record.place)
                .collect(),
            group_choice: group_choice(robots, agent, selection),
            ignores_crawl_delay: agent.ignores_crawl_delay(),
        };
        let is_open = list.entries().iter().all(|entry| entry.rank.allows());
        let (profile, raw) = (agent.profile(), agent.is_raw());
        Self { list, profile, raw, is_open, source: Box::new(source) }
    }

    /// Whether the crawler may fetch `url`, a path or a full URL.
    ///
    /// Spaces and non-ASCII text are encoded as a crawler would send them, and a fragment is
    /// dropped. The host is not looked at, and `..` is not resolved.
    pub fn is_allowed(&self, url: &str) -> bool {
        if self.is_open {
            return true;
        }
        let path = self.path(url);
        self.list.decide(&path).allows() || self.is_exempt(&path)
    }

    /// Like [`is_allowed`](Self::is_allowed), with the reason.
    pub fn check(&self, url: &str) -> Verdict<'_> {
        let allowed_because = |reason| Verdict { allowed: true, reason, rule: None, group: None };
        let path = self.path(url);
        match (self.source.robots.absence(self.profile), self.is_exempt(&path)) {
            (Some(Reason::Unavailable), _) => return allowed_because(Reason::Unavailable),
            (_, true) => return allowed_because(Reason::RobotsTxtItself),
            (Some(reason), _) => return Verdict { allowed: false, ..allowed_because(reason) },
            (None, false) => {}
        }
        if self.source.group.is_none() {
            return allowed_because(Reason::NoGroup);
        }
        let entry = self.list.entry(self.list.decide(&path));
        let rule = self.rule(entry);
        let reason = if rule.is_some() { Reason::Rule } else { Reason::NoMatchingRule };
        Verdict { allowed: entry.rank.allows(), reason, rule, group: self.group() }
    }

    /// Whether the crawler may fetch all, some or none of the site.
    pub fn access(&self) -> Access {
        exact::access(self, &mut WorkBudget::default())
    }

    /// An allowed path that `pattern` matches, or `None` if it is proved that there is none.
    /// The pattern is written like a rule.
    ///
    /// ```
    /// let robots = kapu::Robots::parse(b"User-agent: *\nDisallow: /a/\nAllow: /*.css$\n");
    /// assert_eq!(robots.policy("*").find_allowed("/a/"), Ok(Some("/a/x.css".into())));
    /// ```
    pub fn find_allowed(&self, pattern: &str) -> Result<Option<String>, Undecided> {
        exact::find_url(self, pattern, true, &mut WorkBudget::default())
    }

    /// Like [`find_allowed`](Self::find_allowed), for a blocked path.
    pub fn find_blocked(&self, pattern: &str) -> Result<Option<String>, Undecided> {
        exact::find_url(self, pattern, false, &mut WorkBudget::default())
    }

    /// Compares this policy with another over all URLs.
    ///
    /// If their profiles differ, that covers only canonical URLs: those with upper-case hex in
    /// escapes, and no escaped letter, digit or one of `-._~*$`.
    pub fn compare(&self, new: &Self) -> Comparison {
        exact::compare(self, new, &mut WorkBudget::default())
    }

    /// Like [`access`](Self::access), within your own budget.
    pub fn access_within(&self, budget: &mut WorkBudget) -> Access {
        exact::access(self, budget)
    }

    /// Like [`find_allowed`](Self::find_allowed), within your own budget.
    pub fn find_allowed_within(
        &self,
        pattern: &str,
        budget: &mut WorkBudget,
    ) -> Result<Option<String>, Undecided> {
        exact::find_url(self, pattern, true, budget)
    }

    /// Like [`find_blocked`](Self::find_blocked), within your own budget.
    pub fn find_blocked_within(
        &self,
        pattern: &str,
        budget: &mut WorkBudget,
    ) -> Result<Option<String>, Undecided> {
        exact::find_url(self, pattern, false, budget)
    }

    /// Like [`compare`](Self::compare), within your own budget.
    pub fn compare_within(&self, new: &Self, budget: &mut WorkBudget) -> Comparison {
        exact::compare(self, new, budget)
    }

    /// Like [`check`](Self::check), with each step that led to the verdict. It tries every rule, so
    /// it is for people to read and not for a crawler's loop.
    pub fn explain(&self, url: &str) -> Explanation<'_> {
        let path = self.path(url);
        Explanation {
            verdict: self.check(url),
            group_choice: self.source.group_choice,
            matches: self.matching_rules(&path),
            path: String::from_utf8_lossy(&path).into_owned(),
        }
    }

    /// The rule that closes the site but for exceptions, such as `Disallow: /`, if one does.
    pub fn blanket_rule(&self) -> Option<Rule<'_>> {
        let rank = self.list.decide(pattern::EVERYTHING);
        if rank.allows() {
            return None;
        }
        self.rule(self.list.entry(rank))
    }

    /// The numbers of the Crawl-delay and extension lines that are addressed to the crawler.
    pub fn setting_lines(&self) -> impl Iterator<Item = u32> {
        self.setting_records().map(|record| record.line())
    }

    /// How the file was read.
    pub fn profile(&self) -> Profile {
        self.profile
    }

    /// The name under which the file addresses the crawler: its token, a fallback, or `*`.
    pub fn group(&self) -> Option<&str> {
        self.source.group.as_deref()
    }

    /// The groups whose rules apply, in the order of the file.
    pub fn groups(&self) -> impl Iterator<Item = Group<'_>> {
        let applies =
            |group: &Group<'_>| self.source.group_lines.binary_search(&group.line()).is_ok();
        self.source.robots.groups(self.profile).filter(applies)
    }

    /// The pause between requests that this crawler keeps: the
    /// [requested one](Self::requested_crawl_delay), unless it is known to ignore Crawl-delay.
    pub fn crawl_delay(&self) -> Option<Duration> {
        self.requested_crawl_delay().filter(|_| !self.source.ignores_crawl_delay)
    }

    /// The first well-formed Crawl-delay addressed to the crawler, however long it is.
    pub fn requested_crawl_delay(&self) -> Option<Duration> {
        self.settings(Key::CrawlDelay).find_map(extensions::parse_seconds)
    }

    /// The well-formed Request-rate lines addressed to the crawler. Each may have its own hours.
    pub fn request_rates(&self) -> impl Iterator<Item = RequestRate> {
        self.settings(Key::RequestRate).filter_map(RequestRate::parse)
    }

    /// The first well-formed Visit-time addressed to the crawler.
    pub fn visit_time(&self) -> Option<TimeWindow> {
        self.settings(Key::VisitTime).find_map(TimeWindow::parse)
    }

    /// What Content-Signal lines say about `url`.
    pub fn content_signal(&self, url: &str) -> ContentSignal {
        ContentSignal::for_url(self.settings(Key::ContentSignal), url)
    }

    /// What Content-Usage lines say about `url`. They say nothing about a blocked URL.
    pub fn content_usage(&self, url: &str) -> ContentUsage {
        let is_allowed = self.is_allowed(url);
        ContentUsage::for_url(self.settings(Key::ContentUsage).filter(|_| is_allowed), url)
    }

    /// The License URLs of the crawler's group, or failing that, those above all groups.
    pub fn licenses(&self) -> impl Iterator<Item = &str> {
        let has_own = self.settings(Key::License).next().is_some();
        let global = (self.source.robots.records_under(self.profile))
            .take_while(move |record| !has_own && record.key() != Key::UserAgent);
        self.settings(Key::License).chain(records::values(global, Key::License))
    }

    pub(crate) fn list(&self) -> &DecisionList {
        &self.list
    }

    pub(crate) fn line_of(&self, rank: Rank) -> Option<u32> {
        self.rule(self.list.entry(rank)).map(|rule| rule.line())
    }

    /// Every rule that matches `path`, the winner first.
    fn matching_rules(&self, path: &[u8]) -> Vec<RuleMatch<'_>> {
        let mut matches = Vec::new();
        // A rule can match through several of its patterns.
        let mut seen_lines = HashSet::new();
        for entry in self.list.entries() {
            if pattern::matches(self.list.pattern(entry.rank), path)
                && let Some(rule) = self.rule(entry)
                && seen_lines.insert(rule.line())
            {
                let allows = entry.rank.allows();
                matches.push(RuleMatch { rule, length: entry.weight, allows, alias: entry.alias });
            }
        }
        matches
    }

    fn settings(&self, key: Key) -> impl Iterator<Item = &str> {
        records::values(self.setting_records(), key)
    }

    fn setting_records(&self) -> impl Iterator<Item = Record<'_>> {
        self.source.settings.iter().map(|&place| self.source.robots.records().get(place))
    }

    fn rule(&self, entry: &Entry) -> Option<Rule<'_>> {
        let place = entry.record.filter(|_| self.source.group.is_some())?;
        Some(Rule::new(self.source.robots.records().get(place as usize)))
    }

    #[inline]
    fn path<'a>(&self, url: &'a str) -> Cow<'a, [u8]> {
        path::for_matching(url, self.raw, self.profile.quirks().escapes)
    }

    #[inline]
    fn is_exempt(&self, path: &[u8]) -> bool {
        path == path::ROBOTS_TXT && self.profile.quirks().exempts_robots_txt
    }
}

fn group_choice(
    robots: &Robots,
    agent: &Agent<'_>,
    selection: Option<&Selection<'_>>,
) -> GroupChoice {
    if robots.absence(agent.profile()).is_some() {
        return GroupChoice::NoFile;
    }
    let Some(selection) = selection else {
        return if agent.obeys_star() { GroupChoice::NoneFits } else { GroupChoice::IgnoresStar };
    };
    if agent.profile().quirks().takes_first_group {
        GroupChoice::FirstThatFits
    } else if selection.name == "*" {
        GroupChoice::Star
    } else if agent.tokens().skip(1).any(|fallback| fallback.eq_ignore_ascii_case(selection.name)) {
        GroupChoice::Fallback
    } else {
        GroupChoice::Own
    }
}

/// The bytes that `policy` holds, and `other` too unless it is the policy's own file.
pub fn memory_size(policy: &Policy, other: Option<&Robots>) -> usize {
    let Source { robots, group_lines, settings, .. } = &*policy.source;
    let other = other.map(Robots::records).filter(|other| !std::ptr::eq(*other, robots.records()));
    size_of::<Source>()
        + size_of_val(&**group_lines)
        + size_of_val(&**settings)
        + policy.list.memory_size()
        + robots.records().memory_size()
        + other.map_or(0, Records::memory_size)
}
