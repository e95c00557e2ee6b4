//! What one crawler did, and what others did in its name.

use std::collections::BTreeMap;

use kapu::Purpose;
use serde::Serialize;

use super::lists::{Count, NeverCrawled, RuleHits};

/// No figure includes the requests of impostors, but for those that are about them.
#[derive(Debug, Default, Serialize)]
pub struct CrawlerReport {
    /// Its token.
    pub agent: String,
    /// Whether it is in the catalogue.
    pub known: bool,
    /// Its main purpose, or `unknown`.
    pub purpose: &'static str,
    /// All its requests.
    pub requests: u64,
    /// The size of the responses to those.
    pub bytes: u64,
    /// Requests by status.
    pub statuses: BTreeMap<u16, u64>,
    /// The average over the whole log.
    pub requests_per_day: f64,
    /// Requests by date, in UTC.
    pub days: BTreeMap<String, u64>,
    /// Whether it asked for `/robots.txt`.
    pub fetched_robots_txt: bool,
    /// What its requests got, but for those for `/robots.txt`.
    pub answers: Answers,
    /// Requests for URLs that are blocked for it. `None` without a robots.txt, like the next two.
    pub violations: Option<u64>,
    /// Violations that got a 401, 403 or 429.
    pub refused: Option<u64>,
    /// What its violations got.
    pub violation_answers: Option<Answers>,
    /// The most violated comes first.
    pub violated_rules: Vec<RuleHits>,
    /// Requests that got a status from 400 up, but for violations that were refused.
    pub errors: u64,
    /// The Crawl-delay that the file asks of it, in seconds.
    pub crawl_delay: Option<f64>,
    /// Whether it is known to ignore that line, so that no minute is too fast.
    pub ignores_crawl_delay: bool,
    /// The requests in its busiest minute.
    pub peak_per_minute: u64,
    /// Minutes with more requests than the delay leaves room for.
    pub minutes_too_fast: u64,
    /// The requests of impostors, if its published addresses were given.
    pub outside_ranges: Option<u64>,
    /// The busiest of the addresses that used its name.
    pub impostors: Vec<Impostor>,
    /// What all of them did. `None` if its addresses were not checked.
    pub impostor_totals: Option<ImpostorTotals>,
    /// Requests whose address was to be checked, but could not be. They count as its own.
    pub unverified: u64,
    /// The sitemap's URLs that it never asked for, if it is in the catalogue.
    pub never_crawled: Option<NeverCrawled>,
    /// What the draft would change, if there is one.
    pub draft: Option<DraftReport>,
    /// Errors that keep it from a page which may exist: refusals, and those of the server.
    #[serde(skip)]
    pub(crate) failures: u64,
    /// Such errors for `/robots.txt`.
    #[serde(skip)]
    pub(crate) failures_of_robots_txt: u64,
    /// Whether the file has a group that names it, so that the owner knows of it.
    #[serde(skip)]
    pub(crate) has_own_group: bool,
}

impl CrawlerReport {
    /// 0 also if its addresses were not checked.
    pub fn impostor_requests(&self) -> u64 {
        self.impostor_totals.as_ref().map_or(0, |totals| totals.requests)
    }

    /// The forbidden requests under its name that were served to others.
    pub(crate) fn served_to_impostors(&self) -> u64 {
        self.impostor_totals.as_ref().map_or(0, |totals| totals.served_violations)
    }

    /// Whether that is its main purpose.
    pub(crate) fn is_for_search(&self) -> bool {
        self.purpose == Purpose::Search.name()
    }
}

/// How the server answered some requests.
#[derive(Debug, Default, Serialize)]
pub struct Answers {
    /// With 2xx or 304.
    pub served: u64,
    /// With 401, 403, 429 or nginx's 444.
    pub refused: u64,
    /// With a redirect, another error, or a status that the log does not give.
    pub other: u64,
    /// When the last was served, in RFC 3339.
    pub last_served: Option<String>,
    /// Likewise refused.
    pub last_refused: Option<String>,
    /// Whether a block began or ended within the log.
    pub change: Option<BlockChange>,
}

/// What the order of refused and served requests shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum BlockChange {
    /// Requests were served, and the latest are refused.
    Began,
    /// Requests were refused, and the latest are served.
    Ended,
}

impl Answers {
    /// How many requests there were.
    pub fn total(&self) -> u64 {
        self.served + self.refused + self.other
    }

    /// Whether there were any, and all were refused.
    pub(crate) fn are_all_refused(&self) -> bool {
        self.refused > 0 && self.refused == self.total()
    }
}

/// An address that used a crawler's name, and is not that crawler's.
#[derive(Debug, Serialize)]
pub struct Impostor {
    /// The client's.
    pub address: String,
    /// How often.
    pub requests: u64,
}

/// What all the impostors of one crawler did.
#[derive(Debug, Default, Serialize)]
pub struct ImpostorTotals {
    /// Their requests.
    pub requests: u64,
    /// The size of the responses to those.
    pub bytes: u64,
    /// Requests by status.
    pub statuses: BTreeMap<u16, u64>,
    /// Requests for URLs that are blocked for the crawler, if there is a robots.txt.
    pub violations: Option<u64>,
    /// Those of them that were served.
    pub served_violations: u64,
    /// Requests from a public address that forwarded another one, as a CDN does.
    #[serde(skip)]
    pub(crate) with_forwarded_address: u64,
}

/// What a draft would change for one crawler.
#[derive(Debug, Serialize)]
pub struct DraftReport {
    /// Requests that are allowed today, and that the draft blocks.
    pub lost: u64,
    /// Requests that are blocked today, and that the draft allows.
    pub gained: u64,
    /// The most visited URLs among those lost.
    pub lost_urls: Vec<Count>,
    /// The most visited URLs among those gained.
    pub gained_urls: Vec<Count>,
}
