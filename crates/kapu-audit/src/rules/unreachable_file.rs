//! Finds a robots.txt that gives a 429, a 5xx or no answer.

use kapu_author::lint::Severity;
use kapu_messages::message;

use crate::observation::Observation;
use crate::rule::{AuditRule, Repeats, Violation};

pub static RULE: AuditRule = AuditRule {
    name: "unreachable-file",
    severity: Severity::Error,
    summary: message!(unreachable_file_summary),
    explanation: message!(unreachable_file_explanation),
    repeats: Repeats::Dropped,
    check,
};

fn check(observation: &Observation<'_>) -> Option<Violation> {
    let Observation::RobotsFile { url, response } = *observation else { return None };
    if !response.outcome.is_failure() {
        return None;
    }
    let message = message!(unreachable_file_message, cause = &response.summary);
    Some(Violation::new(url, message, message!(unreachable_file_help)))
}
