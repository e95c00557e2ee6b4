//! Finds text in a robots meta tag or header that was meant as a directive, such as `no-index`.

use kapu_author::lint::Severity;
use kapu_messages::{code, message};

use crate::observation::Observation;
use crate::rule::{AuditRule, Repeats, Violation};

pub static RULE: AuditRule = AuditRule {
    name: "garbled-directive",
    severity: Severity::Warning,
    summary: message!(garbled_directive_summary),
    explanation: message!(garbled_directive_explanation),
    repeats: Repeats::Dropped,
    check,
};

fn check(observation: &Observation<'_>) -> Option<Violation> {
    let Observation::Directives(directives) = observation else { return None };
    let garbled = directives.tags.garbled_for(directives.agent).next()?;

    let message = message!(garbled_directive_message, text = code(garbled));
    Some(Violation::new(&directives.page.url, message, message!(garbled_directive_help)))
}
