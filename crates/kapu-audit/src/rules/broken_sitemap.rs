//! Reports each fault of a sitemap. One that does not end the reading is only a warning.

use kapu_author::lint::Severity;
use kapu_messages::{id, message};
use kapu_sitemap::Fault;

use super::sources;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::Survey;

pub static RULE: AuditRule = AuditRule {
    name: "broken-sitemap",
    severity: Severity::Error,
    summary: message!(broken_sitemap_summary),
    explanation: message!(broken_sitemap_explanation),
    source: sources::SITEMAPS,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    survey.sitemaps.faults.iter().map(|(sitemap, fault)| violation_for(sitemap, fault)).collect()
}

fn violation_for(sitemap: &str, fault: &Fault) -> Violation {
    let severity = if fault.is_fatal() { Severity::Error } else { Severity::Warning };
    let is_blocked = fault.message().id() == id!(broken_sitemap_blocked);
    let help = if is_blocked {
        message!(broken_sitemap_blocked_help)
    } else {
        message!(broken_sitemap_help)
    };
    let violation = Violation::new(sitemap, fault.message().clone(), help);
    violation.with_severity(severity).with_cause(fault.message().id())
}
