//! Finds a tag or header that permits what another forbids, such as `index` beside `noindex`.

use kapu::tags::{Place, Statement};
use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Page, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "conflicting-directives",
    severity: Severity::Warning,
    summary: message!(conflicting_directives_summary),
    explanation: message!(conflicting_directives_explanation),
    source: sources::ROBOTS_TAGS,
    repeats: Repeats::Listed,
    check,
};

/// Two statements that contradict each other.
struct Conflict<'a> {
    permission: &'a Statement,
    prohibition: &'a Statement,
}

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    survey.pages.audited().filter_map(|page| check_page(survey, page)).collect()
}

fn check_page(survey: &Survey<'_>, page: &Page) -> Option<Violation> {
    let statements = page.statements_for(survey.options.agent);
    let Conflict { permission, prohibition } = first_conflict(&statements)?;

    let message = message!(
        conflicting_directives_message,
        permission = in_full(permission),
        prohibition = in_full(prohibition),
    );
    Some(Violation::new(&page.url, message, message!(conflicting_directives_help)))
}

fn first_conflict<'a>(statements: &[&'a Statement]) -> Option<Conflict<'a>> {
    for permission in statements {
        for prohibition in statements {
            if is_conflict(permission, prohibition) {
                return Some(Conflict { permission, prohibition });
            }
        }
    }
    None
}

fn is_conflict(permission: &Statement, prohibition: &Statement) -> bool {
    if permission.directive().contradicts() != Some(prohibition.directive()) {
        return false;
    }
    // A tag that permits all crawlers, beside a stricter tag for one, is the usual way to make an
    // exception. The same goes for two headers.
    let is_exception = permission.agent() != prohibition.agent()
        && is_header(permission) == is_header(prohibition);
    !is_exception
}

fn is_header(statement: &Statement) -> bool {
    statement.place() == Place::Header
}
