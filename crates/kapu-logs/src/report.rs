//! What an analysis finds. `docs/logs.md` describes the fields, which are those of the JSON.
#![expect(missing_docs, reason = "the manual is their one description")]

use std::collections::BTreeMap;

use serde::Serialize;

#[derive(Debug, Default, Serialize)]
pub struct Report {
    pub lines: u64,
    pub unparsed: u64,
    pub unparsed_examples: Vec<String>,
    pub without_user_agent: u64,
    pub without_time: u64,
    pub before_since: u64,
    pub crawlers: Vec<Crawler>,
    pub folders: Vec<Count>,
    pub parameters: Vec<Count>,
    pub rules: Vec<RuleHits>,
    pub suggestions: Vec<Count>,
    pub approximate: Vec<&'static str>,
}

#[derive(Debug, Default, Serialize)]
pub struct Crawler {
    pub agent: String,
    pub known: bool,
    pub requests: u64,
    pub bytes: u64,
    pub statuses: BTreeMap<u16, u64>,
    pub requests_per_day: f64,
    pub days: BTreeMap<String, u64>,
    pub fetched_robots_txt: bool,
    pub violations: u64,
    pub violated_rules: Vec<RuleHits>,
    pub crawl_delay: Option<f64>,
    pub peak_per_minute: u64,
    pub minutes_too_fast: u64,
    pub outside_ranges: Option<u64>,
    /// Requests that had no address to hold against the ranges.
    #[serde(skip)]
    pub unverified: u64,
    pub draft: Option<Draft>,
}

#[derive(Debug, Serialize)]
pub struct Count {
    pub name: String,
    pub requests: u64,
}

#[derive(Debug, Serialize)]
pub struct RuleHits {
    pub line: u32,
    pub rule: String,
    pub requests: u64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub examples: Vec<String>,
}

#[derive(Debug, Default, Serialize)]
pub struct Draft {
    pub lost: u64,
    pub gained: u64,
    pub lost_urls: Vec<Count>,
    pub gained_urls: Vec<Count>,
}
