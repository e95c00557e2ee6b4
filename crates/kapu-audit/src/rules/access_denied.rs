//! Finds pages that turn kapu away. Those that do it alike are one finding.

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Answer, Page, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "access-denied",
    severity: Severity::Warning,
    summary: message!(access_denied_summary),
    explanation: message!(access_denied_explanation),
    source: sources::STATUS_CODES,
    repeats: Repeats::Merged,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    survey.pages.audited().filter_map(|page| check_page(survey, page)).collect()
}

fn check_page(survey: &Survey<'_>, page: &Page) -> Option<Violation> {
    let Answer::Denied { status, is_challenge } = page.answer else { return None };
    // A password is what a staging site should have.
    let is_meant = survey.options.scope.is_staging() && status == 401;
    if !page.is_allowed() || is_meant {
        return None;
    }
    let cause = if is_challenge { "challenge".to_owned() } else { status.to_string() };
    let help = match status {
        429 if !is_challenge => message!(access_denied_slow_down_help),
        _ => message!(access_denied_help),
    };
    let message = message!(access_denied_message, cause = page.cause());
    Some(Violation::new(&page.url, message, help).with_cause(cause))
}
