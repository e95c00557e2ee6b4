//! The running account of one crawler.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::Timestamp;
use kapu::{Agent, Claim, Policy};

use crate::budget::Budget;
use crate::format::Hit;
use crate::report::{Crawler, Draft, RuleHits};
use crate::top::Top;
use crate::{Options, Ranges};

const DAY: i64 = 24 * 60 * 60;
const MOST_EXAMPLES: usize = 3;
const MOST_VIOLATED_RULES: usize = 100;
const LISTED_URLS: usize = 10;

/// Lines may be this far out of order before a minute is counted in two parts.
const OPEN_MINUTES: usize = 2_048;

pub(crate) struct Account<'a> {
    row: Crawler,
    policy: Policy,
    heeds_new_rules: bool,
    ranges: Option<&'a Ranges>,
    days: BTreeMap<i64, u64>,
    minutes: BTreeMap<i64, u64>,
    /// The span of the minutes that have been closed.
    closed: Option<(i64, i64)>,
    violated: BTreeMap<u32, RuleHits>,
    /// The draft's policy, and the URLs that it loses and gains.
    replay: Option<(Policy, [Top; 2])>,
    pub is_pace_approximate: bool,
}

impl<'a> Account<'a> {
    pub fn new(agent: Agent<'_>, options: &'a Options) -> Self {
        let (policy, crawler) = (options.robots.policy_for(agent), agent.crawler());
        let ranges = options.ranges.iter().find(|(name, _)| Ranges::are_for(name, agent));
        let urls_kept = if crawler.is_some() { 4_000 } else { 100 };
        Self {
            row: Crawler {
                agent: agent.token().into(),
                known: crawler.is_some(),
                crawl_delay: policy.requested_crawl_delay().map(|delay| delay.as_secs_f64()),
                outside_ranges: ranges.map(|_| 0),
                draft: options.draft.as_ref().map(|_| Draft::default()),
                ..Crawler::default()
            },
            heeds_new_rules: crawler.is_some_and(|c| {
                c.obeys_rules() != Claim::No && (c.obeys_star() || policy.group().is_some())
            }),
            policy,
            ranges: ranges.map(|(_, ranges)| ranges),
            days: BTreeMap::new(),
            minutes: BTreeMap::new(),
            closed: None,
            violated: BTreeMap::new(),
            replay: options
                .draft
                .as_ref()
                .map(|draft| (draft.policy_for(agent), [(); 2].map(|()| Top::new(urls_kept)))),
            is_pace_approximate: false,
        }
    }

    pub fn add(&mut self, hit: &Hit<'_>, budget: &mut Budget) {
        self.row.requests += 1;
        self.row.bytes = self.row.bytes.saturating_add(hit.bytes);
        *self.row.statuses.entry(if hit.status < 1_000 { hit.status } else { 0 }).or_default() += 1;
        if let Some(time) = hit.time {
            *self.days.entry(time / DAY).or_default() += 1;
        }
        // What an impostor does is not held against the crawler.
        let is_genuine = self.ranges.map(|ranges| ranges.contains(&hit.address));
        self.row.unverified += u64::from(is_genuine == Some(None));
        if is_genuine == Some(Some(false)) {
            self.row.outside_ranges = self.row.outside_ranges.map(|count| count + 1);
            return;
        }
        if let Some(time) = hit.time {
            self.count_minute(time / 60);
        }
        // A proxy's log has whole URLs.
        let after_host = hit.target.split_once("://").filter(|_| hit.target.starts_with("http"));
        match after_host
            .map_or(&*hit.target, |(_, rest)| rest.find('/').map_or("/", |slash| &rest[slash..]))
        {
            target if target.split('?').next() == Some("/robots.txt") => {
                self.row.fetched_robots_txt = true
            }
            target if target.starts_with('/') => self.judge(target, budget),
            _ => {}
        }
    }

    fn judge(&mut self, target: &str, budget: &mut Budget) {
        let verdict = self.policy.check(target);
        budget.add(target, &verdict, self.heeds_new_rules);
        if let Some(rule) = verdict.rule().filter(|_| !verdict.is_allowed()) {
            self.row.violations += 1;
            if self.violated.len() < MOST_VIOLATED_RULES || self.violated.contains_key(&rule.line())
            {
                let new = || RuleHits {
                    line: rule.line(),
                    rule: rule.to_string(),
                    requests: 0,
                    examples: Vec::new(),
                };
                let RuleHits { requests, examples, .. } =
                    self.violated.entry(rule.line()).or_insert_with(new);
                *requests += 1;
                let example = &target[..target.floor_char_boundary(300)];
                if examples.len() < MOST_EXAMPLES && !examples.iter().any(|known| known == example)
                {
                    examples.push(example.into());
                }
            }
        }
        if let (Some((draft, urls)), Some(totals)) = (&mut self.replay, &mut self.row.draft)
            && draft.is_allowed(target) != verdict.is_allowed()
        {
            *if verdict.is_allowed() { &mut totals.lost } else { &mut totals.gained } += 1;
            urls[usize::from(!verdict.is_allowed())].add(target);
        }
    }

    fn count_minute(&mut self, minute: i64) {
        self.is_pace_approximate |=
            self.closed.is_some_and(|(first, last)| (first..=last).contains(&minute));
        *self.minutes.entry(minute).or_default() += 1;
        if self.minutes.len() > OPEN_MINUTES {
            // The farther end, since files may be given newest first.
            let is_early = self.minutes.range(..minute).nth(OPEN_MINUTES / 2).is_none();
            let Some((minute, requests)) =
                (if is_early { self.minutes.pop_last() } else { self.minutes.pop_first() })
            else {
                return;
            };
            self.closed =
                Some(self.closed.map_or((minute, minute), |(first, last)| {
                    (first.min(minute), last.max(minute))
                }));
            self.close_minute(requests);
        }
    }

    fn close_minute(&mut self, requests: u64) {
        self.row.peak_per_minute = self.row.peak_per_minute.max(requests);
        let is_too_fast =
            self.row.crawl_delay.is_some_and(|delay| (requests - 1) as f64 * delay > 60.0);
        self.row.minutes_too_fast += u64::from(is_too_fast);
    }

    /// Also says whether the lists of the draft's URLs are approximate. `days` is the log's span.
    pub fn finish(mut self, days: f64) -> (Crawler, bool) {
        std::mem::take(&mut self.minutes)
            .into_values()
            .for_each(|requests| self.close_minute(requests));
        let date = |day| {
            Timestamp::from_second(day * DAY).unwrap_or_default().strftime("%Y-%m-%d").to_string()
        };
        let mut row = self.row;
        row.days = self.days.into_iter().map(|(day, requests)| (date(day), requests)).collect();
        row.requests_per_day = (10.0 * row.requests as f64 / days).round() / 10.0;
        row.violated_rules = self.violated.into_values().collect();
        row.violated_rules.sort_by_key(|rule| Reverse(rule.requests));
        let Some(((_, [lost, gained]), draft)) = self.replay.zip(row.draft.as_mut()) else {
            return (row, false);
        };
        (draft.lost_urls, draft.gained_urls) =
            (lost.commonest(LISTED_URLS), gained.commonest(LISTED_URLS));
        (row, lost.is_approximate || gained.is_approximate)
    }
}
