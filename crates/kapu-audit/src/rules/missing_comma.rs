//! Finds two directives with only a space between them, such as `noindex nofollow`.

use kapu_author::lint::Severity;
use kapu_messages::{code, message};

use super::sources;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Page, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "missing-comma",
    severity: Severity::Warning,
    summary: message!(missing_comma_summary),
    explanation: message!(missing_comma_explanation),
    source: sources::ROBOTS_TAGS,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    survey.pages.audited().filter_map(|page| check_page(survey, page)).collect()
}

fn check_page(survey: &Survey<'_>, page: &Page) -> Option<Violation> {
    let statements = page.statements_for(survey.options.agent);
    let statement = statements.into_iter().find(|statement| statement.lacks_comma())?;

    let message = message!(missing_comma_message, directive = code(statement.directive()));
    Some(Violation::new(&page.url, message, message!(missing_comma_help)))
}
