//! Sorts findings into the groups that people read, the most urgent first.

use std::cmp::Reverse;

use kapu_author::lint::{Severity, find_rule};
use kapu_messages::Message;

use super::finding::AuditFinding;
use crate::rules::ALL_RULES;

/// These decide for the whole site, so they come before anything else of any severity.
const SITE_WIDE_RULES: [&str; 5] =
    ["blocks-everything", "unreachable-file", "site-noindex", "staging-open", "foreign-canonical"];

/// The findings that have one rule and one severity. There is at least one.
pub struct FindingGroup<'a> {
    /// The name of an audit rule or a lint rule.
    pub rule: &'static str,
    /// That of each finding.
    pub severity: Severity,
    /// The rule in one line.
    pub summary: &'static Message,
    /// What goes wrong, and what to do.
    pub explanation: &'static Message,
    /// For an audit rule, the page that says how crawlers behave here.
    pub source: Option<&'static str>,
    /// In the order of the report.
    pub findings: Vec<&'a AuditFinding>,
}

impl FindingGroup<'_> {
    /// The help, if it is the same for all. Otherwise each must be shown with its own.
    pub fn shared_help(&self) -> Option<&Message> {
        let (first, others) = self.findings.split_first()?;
        if others.iter().all(|other| other.help == first.help) { Some(&first.help) } else { None }
    }

    /// How many URLs its findings are about.
    pub fn count_urls(&self) -> usize {
        let mut urls: Vec<&str> =
            self.findings.iter().flat_map(|finding| finding.urls()).map(AsRef::as_ref).collect();
        urls.sort_unstable();
        urls.dedup();
        urls.len()
    }

    fn urgency(&self) -> impl Ord + use<> {
        let is_site_wide = SITE_WIDE_RULES.contains(&self.rule) && self.severity > Severity::Note;
        let place = ALL_RULES.iter().position(|rule| rule.name == self.rule);
        (is_site_wide, self.severity, self.count_urls(), Reverse(place))
    }
}

/// `findings` are in the order of a report.
pub fn group<'a>(findings: &[&'a AuditFinding]) -> Vec<FindingGroup<'a>> {
    let runs = findings.chunk_by(|a, b| a.rule == b.rule && a.severity == b.severity);
    let mut groups: Vec<_> = runs.map(group_of).collect();
    groups.sort_by_cached_key(|group| Reverse(group.urgency()));
    groups
}

fn group_of<'a>(findings: &[&'a AuditFinding]) -> FindingGroup<'a> {
    let AuditFinding { rule, severity, .. } = *findings[0];
    let (summary, explanation, source) = match ALL_RULES.iter().find(|known| known.name == rule) {
        Some(known) => (&known.summary, &known.explanation, Some(known.source)),
        None => {
            let known = find_rule(rule).expect("a finding comes from an audit rule or a lint rule");
            (&known.summary, &known.explanation, None)
        }
    };
    FindingGroup { rule, severity, summary, explanation, source, findings: findings.to_vec() }
}
