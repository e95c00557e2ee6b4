//! Finds two directives with only a space between them, such as `noindex nofollow`.

use kapu_author::lint::Severity;
use kapu_messages::{code, message};

use crate::observation::Observation;
use crate::rule::{AuditRule, Repeats, Violation};

pub static RULE: AuditRule = AuditRule {
    name: "missing-comma",
    severity: Severity::Warning,
    summary: message!(missing_comma_summary),
    explanation: message!(missing_comma_explanation),
    repeats: Repeats::Dropped,
    check,
};

fn check(observation: &Observation<'_>) -> Option<Violation> {
    let Observation::Directives(directives) = observation else { return None };
    let statement =
        directives.statements().into_iter().find(|statement| statement.lacks_comma())?;

    let message = message!(missing_comma_message, directive = code(statement.directive()));
    Some(Violation::new(&directives.page.url, message, message!(missing_comma_help)))
}
