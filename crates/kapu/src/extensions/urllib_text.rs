//! A file as Python's `urllib.robotparser` prints it.

use super::pace::{RequestRate, parse_seconds};
use crate::profile::Profile;
use crate::reading::agent_list::AgentListTracker;
use crate::reading::key::Key;
use crate::reading::records::{Record, values_with_key};
use crate::reading::robots::Robots;

/// A paragraph for each list of agents: its names, Crawl-delay, Request-rate and rules.
pub fn urllib_text(robots: &Robots) -> String {
    let mut tracker = AgentListTracker::default();
    let mut entries: Vec<Vec<Record<'_>>> = Vec::new();
    for record in robots.groups(Profile::Rfc9309).flat_map(|group| group.records()) {
        if tracker.starts_list(record.key()) {
            entries.push(Vec::new());
        }
        if let Some(entry) = entries.last_mut() {
            entry.push(record);
        }
    }
    let paragraphs: Vec<_> = entries.iter().map(|records| paragraph(records)).collect();
    paragraphs.join("\n\n")
}

fn paragraph(records: &[Record<'_>]) -> String {
    let values = |key| values_with_key(records.iter().copied(), key);
    let mut lines: Vec<_> =
        values(Key::UserAgent).map(|name| format!("User-agent: {name}")).collect();
    if let Some(delay) = values(Key::CrawlDelay).find_map(parse_seconds) {
        lines.push(format!("Crawl-delay: {}", delay.as_secs_f64()));
    }
    if let Some(rate) = values(Key::RequestRate).find_map(RequestRate::parse) {
        lines.push(format!("Request-rate: {}/{}", rate.requests(), rate.period().as_secs_f64()));
    }
    for rule in records.iter().filter(|record| record.key().is_rule()) {
        // urllib prints an empty Disallow as an empty Allow. Neither blocks anything.
        let key = if rule.value().is_empty() { Key::Allow } else { rule.key() };
        lines.push(format!("{}: {}", key.name(), rule.value()));
    }
    lines.join("\n")
}
