//! Finds a directive for a feature that search engines have retired, such as `noodp`.

use kapu_author::lint::Severity;
use kapu_messages::message;

use crate::arguments::in_full;
use crate::observation::Observation;
use crate::rule::{AuditRule, Repeats, Violation};

pub static RULE: AuditRule = AuditRule {
    name: "obsolete-directive",
    severity: Severity::Note,
    summary: message!(obsolete_directive_summary),
    explanation: message!(obsolete_directive_explanation),
    repeats: Repeats::Dropped,
    check,
};

fn check(observation: &Observation<'_>) -> Option<Violation> {
    let Observation::Directives(directives) = observation else { return None };
    let statements = directives.statements();
    let obsolete = statements.iter().find(|statement| statement.directive().is_obsolete())?;

    let message = message!(obsolete_directive_message, statement = in_full(obsolete));
    Some(Violation::new(&directives.page.url, message, message!(obsolete_directive_help)))
}
