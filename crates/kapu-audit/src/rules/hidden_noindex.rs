//! Finds a noindex on a page that robots.txt keeps crawlers from reading.

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Page, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "hidden-noindex",
    severity: Severity::Error,
    summary: message!(hidden_noindex_summary),
    explanation: message!(hidden_noindex_explanation),
    source: sources::NOINDEX,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    survey.pages.audited().filter_map(check_page).collect()
}

fn check_page(page: &Page) -> Option<Violation> {
    let noindex = page.noindex()?;
    let obstacle = page.blocked_by.as_ref()?;

    let message = message!(hidden_noindex_message, statement = in_full(noindex), obstacle);
    Some(Violation::new(&page.url, message, message!(hidden_noindex_help)))
}
