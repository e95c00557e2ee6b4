//! Runs the rules on a survey, and makes findings of their violations.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use kapu_author::lint::Finding;
use kapu_messages::{Message, count, list, message};

use super::finding::AuditFinding;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::rules::ALL_RULES;
use crate::survey::{PageId, Survey};

/// Far more than anyone will mend. Each takes about a kilobyte.
const MAX_FINDINGS_PER_RULE: usize = 100_000;

/// A link in a template stands on every page, and a few of them lead to it.
const MAX_SOURCES: usize = 20;

/// A note names this many rules, and counts the others.
const MAX_RULES_NAMED: usize = 5;

pub struct Judgement {
    /// The worst first, and within a severity, by the name of their rule.
    pub findings: Vec<AuditFinding>,
    /// On the findings that are left out.
    pub notes: Vec<Message>,
}

pub fn judge(survey: &Survey<'_>) -> Judgement {
    let mut judgement = Judgement { findings: Vec::new(), notes: Vec::new() };
    let selection = &survey.options.selection;
    for rule in ALL_RULES.iter().filter(|rule| !selection.is_off(rule.name)) {
        let mut sets = sets_with_one_cause(rule, (rule.check)(survey));
        if sets.len() > MAX_FINDINGS_PER_RULE {
            sets.truncate(MAX_FINDINGS_PER_RULE);
            let number = count(MAX_FINDINGS_PER_RULE);
            judgement.notes.push(message!(audit_note_finding_limit, number, rule = rule.name));
        }
        judgement.findings.extend(sets.into_iter().map(|set| finding_of(survey, rule, set)));
    }

    let lint_findings = survey.robots.lint_findings.iter();
    let selected = lint_findings.filter(|finding| !selection.is_off(finding.rule.name));
    judgement.findings.extend(selected.map(|finding| finding_of_lint(survey, finding)));
    judgement.findings.sort_by_key(|finding| (Reverse(finding.severity), finding.rule));

    if !selection.turned_off.is_empty() {
        let rules = list(selection.turned_off.iter().copied(), MAX_RULES_NAMED);
        judgement.notes.push(message!(audit_note_rules_off, rules));
    }
    judgement
}

/// A violation, and the other URLs that have its cause.
struct ViolationSet {
    first: Violation,
    also: Vec<Arc<str>>,
}

fn sets_with_one_cause(rule: &AuditRule, violations: Vec<Violation>) -> Vec<ViolationSet> {
    let mut sets: Vec<ViolationSet> = Vec::new();
    let mut index_by_cause: HashMap<_, usize> = HashMap::new();
    for violation in violations {
        let cause = (violation.cause.clone(), violation.severity);
        let Some(&index) = index_by_cause.get(&cause) else {
            if rule.repeats != Repeats::Listed {
                index_by_cause.insert(cause, sets.len());
            }
            sets.push(ViolationSet { first: violation, also: Vec::new() });
            continue;
        };
        let set = &mut sets[index];
        // A page and its sitemap may both have the mistake.
        if *set.also.last().unwrap_or(&set.first.url) != violation.url {
            set.also.push(violation.url);
        }
    }
    sets
}

fn finding_of(survey: &Survey<'_>, rule: &AuditRule, set: ViolationSet) -> AuditFinding {
    let ViolationSet { first, also } = set;
    let mut finding = AuditFinding {
        rule: rule.name,
        severity: first.severity.unwrap_or(rule.severity),
        url: first.url,
        message: first.message,
        help: first.help,
        from: Vec::new(),
        from_count: 0,
        also,
        key: if rule.repeats == Repeats::MergedLoosely { String::new() } else { first.cause },
        is_new: None,
    };
    add_sources(survey, &mut finding, first.from);
    finding
}

fn add_sources(survey: &Survey<'_>, finding: &mut AuditFinding, mut sources: Vec<PageId>) {
    let pages: Vec<PageId> = finding.urls().filter_map(|url| survey.pages.find(url)).collect();
    if sources.is_empty() {
        sources = survey.referrers.leading_to(&pages);
    }
    let shown = sources.iter().take(MAX_SOURCES);
    finding.from = shown.map(|&id| Arc::clone(&survey.pages[id].url)).collect();
    if sources.is_empty() {
        finding.from.extend(pages.first().and_then(|&id| survey.pages[id].sitemap.clone()));
    }
    finding.from_count = sources.len().max(finding.from.len());
}

fn finding_of_lint(survey: &Survey<'_>, finding: &Finding) -> AuditFinding {
    let excerpt = &finding.excerpt;
    AuditFinding {
        rule: finding.rule.name,
        severity: finding.severity,
        url: survey.robots.url.as_str().into(),
        message: message!(audit_lint_finding, line = finding.line, what = &finding.message),
        help: finding.help.clone(),
        from: Vec::new(),
        from_count: 0,
        also: Vec::new(),
        // Not the number of the line, which any edit above it would change.
        key: format!("{}{}{}", excerpt.before, excerpt.marked, excerpt.after),
        is_new: None,
    }
}
