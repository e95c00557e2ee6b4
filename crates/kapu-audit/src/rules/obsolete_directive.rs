//! Finds a directive for a feature that search engines have retired, such as `noodp`.

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Page, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "obsolete-directive",
    severity: Severity::Note,
    summary: message!(obsolete_directive_summary),
    explanation: message!(obsolete_directive_explanation),
    source: sources::ROBOTS_TAGS,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    survey.pages.audited().filter_map(|page| check_page(survey, page)).collect()
}

fn check_page(survey: &Survey<'_>, page: &Page) -> Option<Violation> {
    let statements = page.statements_for(survey.options.agent);
    let obsolete = statements.iter().find(|statement| statement.directive().is_obsolete())?;

    let message = message!(obsolete_directive_message, statement = in_full(obsolete));
    Some(Violation::new(&page.url, message, message!(obsolete_directive_help)))
}
