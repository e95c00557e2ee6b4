//! The methods of a policy that read the extension lines addressed to its crawler.

use std::time::Duration;

use super::content_signal::ContentSignal;
use super::content_usage::ContentUsage;
use super::pace::{RequestRate, TimeWindow, parse_seconds};
use crate::matching::policy::Policy;
use crate::reading::key::Key;
use crate::reading::records::values_with_key;

impl Policy {
    /// The pause between requests that this crawler keeps: the
    /// [requested one](Self::requested_crawl_delay), unless it is known to ignore Crawl-delay.
    pub fn crawl_delay(&self) -> Option<Duration> {
        if self.ignores_crawl_delay() { None } else { self.requested_crawl_delay() }
    }

    /// The first well-formed Crawl-delay addressed to the crawler, however long it is.
    pub fn requested_crawl_delay(&self) -> Option<Duration> {
        self.settings(Key::CrawlDelay).find_map(parse_seconds)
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
        if !self.is_allowed(url) {
            return ContentUsage::default();
        }
        ContentUsage::for_url(self.settings(Key::ContentUsage), url)
    }

    /// The License URLs of the crawler's group, or failing that, those above all groups.
    pub fn licenses(&self) -> impl Iterator<Item = &str> {
        let mut licenses: Vec<_> = self.settings(Key::License).collect();
        if licenses.is_empty() {
            let global_records = self.robots().records_above_groups(self.profile());
            licenses.extend(values_with_key(global_records, Key::License));
        }
        licenses.into_iter()
    }

    /// The numbers of the Crawl-delay and extension lines that are addressed to the crawler.
    ///
    /// ```
    /// let file = b"User-agent: a\nCrawl-delay: 1\nUser-agent: b\nCrawl-delay: 9\n";
    /// let policy = kapu::Robots::parse(file).policy("b");
    /// assert_eq!(policy.setting_lines().collect::<Vec<_>>(), [4]);
    /// ```
    pub fn setting_lines(&self) -> impl Iterator<Item = u32> {
        self.setting_records().map(|record| record.line())
    }

    fn settings(&self, key: Key) -> impl Iterator<Item = &str> {
        values_with_key(self.setting_records(), key)
    }
}
