//! Runs the rules on each observation, and keeps their findings and the audit's notes.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use kapu_messages::{Message, message};

use crate::observation::Observation;
use crate::page::Page;
use crate::report::{AuditFinding, AuditReport};
use crate::rule::{AuditRule, Repeats, Violation};
use crate::rules::ALL_RULES;

/// One mistake in a template shows on every page. Past this many URLs, a note replaces the rest.
const MAX_URLS_PER_RULE: usize = 1_000;

/// Some notes name a page, so there could be one for every page.
const MAX_NOTES: usize = 50;

#[derive(Default)]
pub struct Recorder {
    findings: Vec<AuditFinding>,
    /// The URLs that have a finding, by the name of its rule.
    reported_urls: HashMap<&'static str, HashSet<String>>,
    notes: Vec<Message>,
    has_stopped_early: bool,
}

impl Recorder {
    pub fn observe(&mut self, observation: &Observation<'_>) {
        for rule in ALL_RULES {
            if let Some(violation) = (rule.check)(observation) {
                self.add_violation(rule, violation);
            }
        }
    }

    fn add_violation(&mut self, rule: &'static AuditRule, violation: Violation) {
        let reported_urls = self.reported_urls.entry(rule.name).or_default();
        if rule.repeats == Repeats::Dropped && reported_urls.contains(&violation.url) {
            return;
        }
        self.add_finding(AuditFinding {
            rule: rule.name,
            rule_summary: &rule.summary,
            severity: violation.severity.unwrap_or(rule.severity),
            url: violation.url,
            message: violation.message,
            help: violation.help,
        });
    }

    pub fn add_finding(&mut self, finding: AuditFinding) {
        let reported_urls = self.reported_urls.entry(finding.rule).or_default();
        if reported_urls.len() >= MAX_URLS_PER_RULE {
            let rule = finding.rule;
            self.note(message!(audit_note_finding_limit, number = MAX_URLS_PER_RULE, rule));
            return;
        }
        reported_urls.insert(finding.url.clone());
        self.findings.push(finding);
    }

    /// Tells the reader what could not be seen. The same note is kept only once.
    pub fn note(&mut self, note: Message) {
        if self.notes.len() < MAX_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Marks the audit as partial, with a note that says why.
    pub fn stop_early(&mut self, note: Message) {
        self.has_stopped_early = true;
        self.note(note);
    }

    pub fn into_report(mut self, pages: Vec<Page>) -> AuditReport {
        self.findings.sort_by_key(|finding| (Reverse(finding.severity), finding.rule));
        let complete = !self.has_stopped_early;
        AuditReport { findings: self.findings, pages, complete, notes: self.notes }
    }
}
