//! What an analysis finds. These types are the JSON that `docs/logs.md` describes.

use std::collections::BTreeMap;

use kapu::Rule;
use serde::Serialize;

/// The findings from all the logs together.
#[derive(Debug, Default, Serialize)]
pub struct LogReport {
    /// All lines but comments and blank ones.
    pub lines: u64,
    /// Lines in no known format.
    pub unparsed: u64,
    /// The first few of those.
    pub unparsed_examples: Vec<String>,
    /// Lines whose format has no User-Agent field.
    pub without_user_agent: u64,
    /// Lines that have a User-Agent, but no time.
    pub without_time: u64,
    /// Lines that do not count, because they are older than [`since`](crate::Options::since).
    pub before_since: u64,
    /// The busiest comes first.
    pub crawlers: Vec<CrawlerReport>,
    /// The top-level folders that crawlers visit most.
    pub folders: Vec<Count>,
    /// The query parameters that crawlers send most.
    pub parameters: Vec<Count>,
    /// Every rule of the file, with the requests that it decided.
    pub rules: Vec<RuleHits>,
    /// New rules, with the wasted requests that each would stop.
    pub suggestions: Vec<Count>,
    /// The figures that are lower bounds, because there were too many distinct values to keep.
    pub approximate: Vec<Figure>,
}

impl LogReport {
    /// The requests of all crawlers together.
    pub fn crawler_requests(&self) -> u64 {
        self.crawlers.iter().map(|crawler| crawler.requests).sum()
    }
}

/// A part of the report that may be approximate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    /// [`LogReport::folders`].
    Folders,
    /// [`LogReport::parameters`].
    Parameters,
    /// [`LogReport::suggestions`].
    Suggestions,
    /// A crawler's requests in each minute.
    Pace,
    /// The lists in a [`DraftReport`].
    #[serde(rename = "draft URLs")]
    DraftUrls,
}

/// What one crawler did.
#[derive(Debug, Default, Serialize)]
pub struct CrawlerReport {
    /// Its token.
    pub agent: String,
    /// Whether it is in the catalogue.
    pub known: bool,
    /// All requests with its name in the User-Agent header, even from outside its addresses.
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
    /// Requests for URLs that are blocked for it.
    pub violations: u64,
    /// The most violated comes first.
    pub violated_rules: Vec<RuleHits>,
    /// The Crawl-delay that the file asks of it, in seconds.
    pub crawl_delay: Option<f64>,
    /// The requests in its busiest minute.
    pub peak_per_minute: u64,
    /// Minutes with more requests than the delay leaves room for.
    pub minutes_too_fast: u64,
    /// Requests from outside its published addresses, if those were given.
    pub outside_ranges: Option<u64>,
    /// Requests that could not be checked against those addresses, since the log gives none.
    #[serde(skip)]
    pub unverified: u64,
    /// What the draft would change, if there is one.
    pub draft: Option<DraftReport>,
}

/// How often something was asked for.
#[derive(Debug, Serialize)]
pub struct Count {
    /// A folder, a parameter, a rule or a URL.
    pub name: String,
    /// How often.
    pub requests: u64,
}

/// The requests that one rule decided.
#[derive(Debug, Serialize)]
pub struct RuleHits {
    /// Its line in the file.
    pub line: u32,
    /// Such as `Disallow: /cart/`.
    pub rule: String,
    /// How many.
    pub requests: u64,
    /// For a violated rule, the first few URLs.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub examples: Vec<String>,
}

impl RuleHits {
    pub(crate) fn new(rule: Rule<'_>, requests: u64) -> Self {
        Self { line: rule.line(), rule: rule.to_string(), requests, examples: Vec::new() }
    }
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
