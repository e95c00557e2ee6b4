//! Finds a robots.txt where no crawler looks, on a site that has none at its root.

use kapu_author::lint::Severity;
use kapu_messages::message;

use crate::observation::Observation;
use crate::rule::{AuditRule, Repeats, Violation};

pub static RULE: AuditRule = AuditRule {
    name: "misplaced-file",
    severity: Severity::Error,
    summary: message!(misplaced_file_summary),
    explanation: message!(misplaced_file_explanation),
    repeats: Repeats::Dropped,
    check,
};

fn check(observation: &Observation<'_>) -> Option<Violation> {
    let Observation::StrayRobotsFile { url } = *observation else { return None };
    Some(Violation::new(url, message!(misplaced_file_message), message!(misplaced_file_help)))
}
