//! The running figures of one crawler.

use std::collections::BTreeMap;

use jiff::Timestamp;
use kapu::{Agent, Claim, Policy};

use crate::budget::CrawlBudget;
use crate::draft::DraftReplay;
use crate::format::Request;
use crate::options::Options;
use crate::pace::Pace;
use crate::ranges::{AddressCheck, Ranges};
use crate::report::CrawlerReport;
use crate::violations::Violations;

pub(crate) const SECONDS_PER_DAY: i64 = 24 * 60 * 60;

/// A status has three digits. Any larger number is counted as 0.
const MAX_STATUS: u16 = 999;

pub(crate) struct CrawlerStats<'a> {
    /// Holds only the simple counts, until [`finish`](Self::finish) adds the rest.
    report: CrawlerReport,
    policy: Policy,
    obeys_new_rules: bool,
    ranges: Option<&'a Ranges>,
    requests_outside_ranges: u64,
    /// By days since 1970.
    requests_by_day: BTreeMap<i64, u64>,
    pace: Pace,
    violations: Violations,
    draft: Option<DraftReplay>,
}

impl<'a> CrawlerStats<'a> {
    pub fn new(agent: Agent<'_>, options: &'a Options) -> Self {
        let policy = options.robots.policy_for(agent);
        let crawl_delay = policy.requested_crawl_delay().map(|delay| delay.as_secs_f64());
        Self {
            report: CrawlerReport {
                agent: agent.token().to_owned(),
                known: agent.crawler().is_some(),
                crawl_delay,
                ..CrawlerReport::default()
            },
            obeys_new_rules: obeys_new_rules(agent, &policy),
            policy,
            ranges: options.ranges.iter().find(|ranges| ranges.are_for(agent)),
            requests_outside_ranges: 0,
            requests_by_day: BTreeMap::new(),
            pace: Pace::new(crawl_delay),
            violations: Violations::default(),
            draft: options.draft.as_ref().map(|draft| DraftReplay::new(draft, agent)),
        }
    }

    pub fn add(&mut self, request: &Request<'_>, budget: &mut CrawlBudget) {
        self.count_traffic(request);
        match self.ranges.map(|ranges| ranges.check(&request.address)) {
            // Someone else is using the crawler's name, so this is no violation of the crawler's.
            Some(AddressCheck::Outside) => {
                self.requests_outside_ranges += 1;
                return;
            }
            Some(AddressCheck::NoAddress) => self.report.unverified += 1,
            Some(AddressCheck::Inside) | None => {}
        }
        if let Some(time) = request.time {
            self.pace.add(time);
        }
        let target = request.path_and_query();
        if target == "/robots.txt" || target.starts_with("/robots.txt?") {
            self.report.fetched_robots_txt = true;
        } else if target.starts_with('/') {
            self.check_against_rules(target, budget);
        }
    }

    fn count_traffic(&mut self, request: &Request<'_>) {
        self.report.requests += 1;
        self.report.bytes = self.report.bytes.saturating_add(request.bytes);
        let status = if request.status <= MAX_STATUS { request.status } else { 0 };
        *self.report.statuses.entry(status).or_default() += 1;
        if let Some(time) = request.time {
            *self.requests_by_day.entry(time / SECONDS_PER_DAY).or_default() += 1;
        }
    }

    fn check_against_rules(&mut self, target: &str, budget: &mut CrawlBudget) {
        let verdict = self.policy.check(target);
        budget.add(target, &verdict, self.obeys_new_rules);
        if !verdict.is_allowed()
            && let Some(rule) = verdict.rule()
        {
            self.violations.add(rule, target);
        }
        if let Some(draft) = &mut self.draft {
            draft.add(target, verdict.is_allowed());
        }
    }

    pub fn is_pace_approximate(&self) -> bool {
        self.pace.is_approximate()
    }

    pub fn are_draft_urls_approximate(&self) -> bool {
        self.draft.as_ref().is_some_and(DraftReplay::is_approximate)
    }

    /// `days` is how long the whole log lasts.
    pub fn finish(self, days: f64) -> CrawlerReport {
        let mut report = self.report;
        // Rounded to one decimal.
        report.requests_per_day = (10.0 * report.requests as f64 / days).round() / 10.0;
        for (day, requests) in self.requests_by_day {
            report.days.insert(date_of(day), requests);
        }
        if self.ranges.is_some() {
            report.outside_ranges = Some(self.requests_outside_ranges);
        }
        self.pace.fill_in(&mut report);
        self.violations.fill_in(&mut report);
        report.draft = self.draft.map(DraftReplay::finish);
        report
    }
}

/// Whether a rule that is added to every group of the file would stop this crawler.
fn obeys_new_rules(agent: Agent<'_>, policy: &Policy) -> bool {
    let Some(crawler) = agent.crawler() else { return false };
    let reads_a_group = crawler.obeys_star() || policy.group().is_some();
    crawler.obeys_rules() != Claim::No && reads_a_group
}

fn date_of(days_since_1970: i64) -> String {
    let midnight = Timestamp::from_second(days_since_1970 * SECONDS_PER_DAY).unwrap_or_default();
    midnight.strftime("%Y-%m-%d").to_string()
}
