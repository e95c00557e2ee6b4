//! Finds a noindex on a page that robots.txt keeps crawlers from reading.

use kapu_author::lint::Severity;
use kapu_messages::message;

use crate::arguments::in_full;
use crate::observation::Observation;
use crate::rule::{AuditRule, Repeats, Violation};

pub static RULE: AuditRule = AuditRule {
    name: "hidden-noindex",
    severity: Severity::Error,
    summary: message!(hidden_noindex_summary),
    explanation: message!(hidden_noindex_explanation),
    repeats: Repeats::Dropped,
    check,
};

fn check(observation: &Observation<'_>) -> Option<Violation> {
    let Observation::Directives(directives) = observation else { return None };
    let noindex = directives.noindex?;
    let obstacle = directives.page.blocked_by.as_ref()?;

    let message = message!(hidden_noindex_message, statement = in_full(noindex), obstacle);
    Some(Violation::new(&directives.page.url, message, message!(hidden_noindex_help)))
}
