//! Finds pages that give a 5xx or no answer. Those that fail alike are one finding.

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Page, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "server-error",
    severity: Severity::Error,
    summary: message!(server_error_summary),
    explanation: message!(server_error_explanation),
    source: sources::STATUS_CODES,
    repeats: Repeats::Merged,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    survey.pages.audited().filter_map(check_page).collect()
}

fn check_page(page: &Page) -> Option<Violation> {
    if !page.is_allowed() || !page.answer.is_server_failure() {
        return None;
    }
    let (cause, help) = match page.answer.status() {
        Some(status) => (status.to_string(), message!(server_error_help)),
        None => ("no-answer".to_owned(), message!(server_error_no_answer_help)),
    };
    let message = message!(server_error_message, cause = page.cause());
    Some(Violation::new(&page.url, message, help).with_cause(cause))
}
